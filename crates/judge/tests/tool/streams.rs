//! Each standard stream has one owner. The sample never gets as far as the code in question.

use crate::Sandbox;

const NEEDS: &str = "[dependencies]\nfastio.workspace = true\nkit.path = \"../../crates/kit\"";
const KIT: &str = "use std::io::Write;
    pub fn show(n: u8) { writeln!(std::io::BufWriter::new(std::io::stdout().lock()), \"{n}\").unwrap() }";

fn sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::warm(name);
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/src/lib.rs", KIT);
    sandbox.case("echo/a", "1", "1");
    sandbox
}

/// A program that echoes a number, and then runs `rare` if that is 9.
fn short(rare: &str, items: &str) -> String {
    format!(
        "#![allow(unused)] use fastio::short::{{print, println, *}}; use std::io::{{self, Write}};
        fn main() {{ buffered(solve) }}
        fn solve() {{ input! {{ n: u8 }} println!(\"{{}}\", n); if n == 9 {{ {rare} }} }} {items}"
    )
}

fn long(body: &str) -> String {
    format!(
        "#![allow(unused)] fn main() {{ fastio::run(\"\", solve) }}
        fn solve(input: &mut fastio::Reader, output: &mut fastio::Writer) -> fastio::Result {{
            let n: u8 = input.read()?; {body}; Ok(())
        }}"
    )
}

fn with_a_buffer_of_stds(before_the_exit: &str) -> String {
    format!(
        "use std::io::{{self, Write}}; fn main() {{
            let mut output = io::BufWriter::new(io::stdout().lock());
            writeln!(output, \"1\").unwrap();
            if std::env::args().count() == 9 {{ {before_the_exit} std::process::exit(0) }}
        }}"
    )
}

#[track_caller]
fn is_rejected(sandbox: &Sandbox, main: &str, said: &[&str]) {
    sandbox.problem("echo", NEEDS, main);
    sandbox.expect(&["submit", "echo"], 1, &[said, &["Held back"]].concat());
}

#[track_caller]
fn is_ready(sandbox: &Sandbox, main: &str) {
    sandbox.problem("echo", NEEDS, main);
    sandbox.expect(&["submit", "echo"], 0, &["Ready"]);
}

#[test]
fn two_ways_to_print_are_rejected() {
    let sandbox = sandbox("two writers");
    let direct = short("writeln!(io::stdout(), \"x\").unwrap()", "");
    is_rejected(
        &sandbox,
        &direct,
        &["`solve` prints with std's", "use fastio::short::{print, println}"],
    );
    // The second time, the bundle is the one that was kept.
    sandbox.expect(&["submit", "echo"], 1, &["wrong order"]);
    is_rejected(&sandbox, &short("kit::show(n)", ""), &["`kit::show` prints"]);
    let wrapped =
        "macro_rules! say { () => { println!() } } mod helper { pub fn show() { say!() } }";
    is_rejected(&sandbox, &short("helper::show()", wrapped), &["`helper::show` prints"]);
    let mixed = long("output.line(n)?; if n == 9 { println!() }");
    is_rejected(&sandbox, &mixed, &["`solve` prints", "writeln!(output, ..)"]);
}

#[test]
fn two_ways_to_read_are_rejected() {
    let sandbox = sandbox("two readers");
    let lines = short("io::stdin().lines().count();", "");
    is_rejected(&sandbox, &lines, &["`solve` reads std's stdin()", "read everything with input!"]);
    let both_forms = long("output.line(n)?; if n == 9 { fastio::short::read_value!(u8); }");
    is_rejected(&sandbox, &both_forms, &["`solve` uses input!", "input.read()"]);
}

#[test]
fn an_exit_with_unsent_text_is_rejected() {
    let sandbox = sandbox("exits");
    let helper = short("stop()", "fn stop() { use std::process::exit as leave; leave(0) }");
    is_rejected(
        &sandbox,
        &helper,
        &["`stop` can call std::process::exit", "exit() of fastio::short"],
    );
    let in_a_later_test = short("", "")
        .replace("buffered(", "each_test(")
        .replace("input! { n: u8 }", "input! { n: u8 } if n == 8 { std::process::exit(0) }");
    is_rejected(&sandbox, &in_a_later_test, &["`solve` can call std::process::exit"]);
    let advice = ["`solve` can call std::process::exit", "output.flush()"];
    is_rejected(&sandbox, &long("output.line(n)?; if n == 9 { std::process::exit(0) }"), &advice);
    let in_a_loop = "output.flush()?; for round in 0..n { if round == 8 { std::process::exit(0) } output.line(n)? }";
    is_rejected(&sandbox, &long(in_a_loop), &advice);
    is_rejected(&sandbox, &long("output.line(n)?; if n == 9 { fastio::short::exit() }"), &advice);
    is_rejected(&sandbox, &with_a_buffer_of_stds(""), &["`main` can call", "flush the BufWriter"]);
}

#[test]
fn what_is_harmless_passes() {
    let sandbox = sandbox("harmless");
    let rare = "eprintln!(); io::stdout().flush().unwrap(); exit()";
    is_ready(
        &sandbox,
        &short(rare, "fn dump() { std::println!(); kit::show(1); std::process::exit(0) }"),
    );
    is_ready(&sandbox, &long("println!(\"{n}\"); if n == 9 { std::process::exit(0) }"));
    let exits = "if n == 8 { std::process::exit(0) }
        output.line(n)?; output.flush()?; if n == 9 { std::process::exit(0) }";
    is_ready(&sandbox, &long(exits));
    let asks = "fn ask(output: &mut fastio::Writer, n: u8) -> fastio::Result { output.line(n)?; output.flush() }
        ask(output, n)?; if n == 9 { std::process::exit(0) }";
    is_ready(&sandbox, &long(asks));
    is_ready(&sandbox, &with_a_buffer_of_stds("output.flush().unwrap();"));
    let own_streams = "fn main() {
        let n: u8 = fastio::Reader::new(std::io::stdin().lock()).read().unwrap();
        let mut output = fastio::Writer::new(std::io::stdout());
        output.line(n).and_then(|()| output.flush()).unwrap();
    }";
    is_ready(&sandbox, own_streams);
}
