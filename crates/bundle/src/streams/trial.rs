//! Trying the check on a compiler, whose private names may have changed since this was written.

use super::owners::{reads_stdin, writes_stdout};
use super::{Finding, Streams};
use crate::llvm::Module;
use crate::plan::Plan;
use crate::rustc::{Compiler, Rustc};
use crate::Error;

/// Each function uses a stream in one of the ways that the check must see.
const PROGRAM: &str = r#"
    use std::io::{stdin, stdout, BufRead, BufWriter, Read, Write};
    fn reads_a_line() { stdin().read_line(&mut String::new()).ok(); }
    fn reads_all() { stdin().read_to_string(&mut String::new()).ok(); }
    fn reads_locked() { stdin().lock().fill_buf().ok(); }
    fn prints() { println!() }
    fn writes() { stdout().write_all(b"1").ok(); }
    fn writes_locked() { stdout().lock().write_all(b"1").ok(); }
    fn exits() {
        let mut output = BufWriter::new(stdout());
        output.write_all(b"1").ok();
        println!();
        std::process::exit(0)
    }
    mod fastio { pub mod core { pub mod writer {
        pub struct Writer;
        impl Writer { pub fn send_if_full(&self) {} }
    } } }
    fn uses_fastio() { fastio::core::writer::Writer.send_if_full() }
    fn main() {
        reads_a_line(); reads_all(); reads_locked(); prints(); writes(); writes_locked();
        exits(); uses_fastio()
    }
"#;

/// Whether the check finds every fault of a small program that `rustc` compiles.
pub fn sees_known_faults(rustc: &Rustc) -> Result<bool, Error> {
    let plan = Plan { edition: "2021".into(), ..Plan::default() };
    let Ok(code) = Compiler::new(rustc, &plan)?.translate(PROGRAM)? else { return Ok(false) };
    let module = Module::new(&code);
    let streams = Streams::new(&module, Some("bundle::fastio::".into()));
    let leads_to = |function: &str, is_wanted: fn(&str) -> bool| {
        let is_another = |name: &str| {
            let own = module.symbol(name).strip_prefix("bundle::");
            own.is_some_and(|own| own != "main" && own != function)
        };
        let reached = module.reach(|name| !is_another(name));
        reached.iter().any(|one| is_wanted(module.symbol(one.name)))
    };
    let is_in_exits =
        |found: &&Finding| matches!(found, Finding::Fault(why) if why.starts_with("`exits`"));
    let readers = ["reads_a_line", "reads_all", "reads_locked"];
    let writers = ["prints", "writes", "writes_locked"];
    Ok(readers.iter().all(|function| leads_to(function, reads_stdin))
        && writers.iter().all(|function| leads_to(function, writes_stdout))
        && streams.user_of(super::WRITE).is_some_and(|name| name == "`uses_fastio`")
        && streams.unsent_text(true).iter().filter(is_in_exits).count() == 2)
}
