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

/// `body` has `output`, a buffer of std's that holds nothing yet, and `rare`, which is false.
fn with_std(body: &str) -> String {
    format!(
        "#![allow(unused)] use std::io::{{self, BufWriter, Write}}; use std::process::exit;
        fn main() {{
            let rare = std::env::args().count() == 9;
            let mut output = BufWriter::new(io::stdout());
            {body}
        }}
        fn helper() {{ println!() }}"
    )
}

const ONE: &str = "writeln!(output, \"1\").unwrap();";

#[test]
fn printing_past_a_buffer_is_rejected_only_while_that_holds_text() {
    let sandbox = sandbox("overtaking");
    let order = "while a BufWriter can hold text";
    is_rejected(
        &sandbox,
        &with_std(&format!("{ONE} if rare {{ helper() }}")),
        &["`helper` prints", order],
    );
    let in_a_loop =
        format!("for _ in 0..1 {{ if rare {{ writeln!(io::stdout()).unwrap() }} {ONE} }}");
    is_rejected(&sandbox, &with_std(&in_a_loop), &["`main` prints", order]);
    for other_way in [
        "fn show(mut to: impl Write) { writeln!(to).unwrap() } show(&mut io::stdout())",
        "writeln!(BufWriter::new(&io::stdout())).unwrap()",
    ] {
        is_rejected(&sandbox, &with_std(&format!("{ONE} if rare {{ {other_way} }}")), &[order]);
    }
    is_sure(
        &sandbox,
        &with_std(
            "writeln!(io::LineWriter::new(io::stdout()), \"1\").unwrap(); if rare { helper() }",
        ),
    );
    is_sure(&sandbox, &with_std(&format!("if rare {{ helper() }} {ONE}")));
    is_sure(&sandbox, &with_std(&format!("{ONE} output.flush().unwrap(); if rare {{ helper() }}")));
    is_sure(&sandbox, &with_std(&format!("{ONE} drop(output); if rare {{ helper() }}")));
    is_sure(
        &sandbox,
        &long(
            "if n == 9 { println!() } output.line(n)?; output.flush()?; if n == 8 { println!() }",
        ),
    );
    is_rejected(
        &sandbox,
        &long("writeln!(output, \"{n}\")?; if n == 9 { println!() }"),
        &["`solve` prints"],
    );
}

#[track_caller]
fn is_sure(sandbox: &Sandbox, main: &str) {
    sandbox.problem("echo", NEEDS, main);
    let said = sandbox.expect(&["submit", "echo"], 0, &["Ready"]).output;
    assert!(!said.contains("unsent") && !said.contains("standard streams"), "{said}");
}

#[test]
fn what_rests_on_a_thread_or_a_pointer_is_not_judged() {
    let sandbox = sandbox("pointers");
    let large = "std::thread::Builder::new().stack_size(1 << 26)";
    for body in [
        format!("let mut found = false; if !rare {{ {ONE} found = true }} if !found {{ println!() }}"),
        format!("let mut count = 0; if !rare {{ count += 1; {ONE} }} if count == 0 {{ println!() }}"),
        format!("{ONE} let mut other: Box<dyn Write> = Box::new(io::stdout()); if rare {{ writeln!(other).unwrap() }}"),
        format!("std::thread::spawn(move || {{ {ONE} }}).join().unwrap(); exit(0)"),
        format!("{large}.spawn(move || {{ if rare {{ exit(0) }} {ONE} }}).unwrap().join().unwrap()"),
        format!("fn finish(to: &mut dyn Write) {{ to.flush().unwrap() }} {ONE} finish(&mut output); exit(0)"),
        format!("let finish: fn(&mut BufWriter<io::Stdout>) = |to| to.flush().unwrap(); {ONE} std::hint::black_box(finish)(&mut output); exit(0)"),
    ] {
        sandbox.problem("echo", NEEDS, &with_std(&body));
        sandbox.expect(&["submit", "echo"], 0, &["Ready", "not judged: whether buffered", "`main`"]);
    }
    let in_a_thread = format!(
        "{large}.spawn(move || {{ {ONE} if rare {{ exit(0) }} }}).unwrap().join().unwrap()"
    );
    is_rejected(&sandbox, &with_std(&in_a_thread), &["`main` can call std::process::exit"]);

    let local = "thread_local!(static OUT: std::cell::RefCell<BufWriter<io::Stdout>> = BufWriter::new(io::stdout()).into());
        OUT.with(|output| writeln!(output.borrow_mut(), \"1\").unwrap());";
    let flush = "OUT.with(|output| output.borrow_mut().flush().unwrap());";
    is_ready(&sandbox, &with_std(&format!("{local} {flush} exit(0)")));
    is_rejected(
        &sandbox,
        &with_std(&format!("{local} if rare {{ exit(0) }} {flush}")),
        &["`main` can call"],
    );
}
