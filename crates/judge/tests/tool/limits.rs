//! Time, stack, memory and what is left running.

use crate::sandbox::{expect, wait_for, Sandbox, CHECKOUT, PROGRAMS};
use harness::process::is_running;
use std::process::{Child, Command};

/// Needs about 50 MB of stack.
pub const DEEP: &str = r#"use std::hint::black_box;
    fn down(depth: u32) -> u8 {
        let mut frame = [1; 1000];
        black_box(&mut frame);
        if depth == 0 { 1 } else { down(depth - 1) & black_box(&frame)[0] }
    }
    fn main() { println!("{}", down(50_000)) }"#;

/// Wine loses the status of a program that overflows its stack, so on Windows its last words count.
const OVERFLOW: &str = if cfg!(windows) { "has overflowed its stack" } else { "RE " };

pub fn one_case(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.case("echo/a", "", "1\n");
    sandbox
}

/// Processes that spin until this is dropped.
pub struct Crowd(Vec<Child>);

impl Crowd {
    pub fn of(count: usize) -> Crowd {
        let spinner = |_| Command::new(PROGRAMS.join("act")).arg("spin").spawn().unwrap();
        Crowd((0..count).map(spinner).collect())
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        for child in &mut self.0 {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

#[track_caller]
pub fn judged(sandbox: &Sandbox, command: &str, flags: &[&str], status: i32, said: &str) {
    sandbox.expect(&[&["check", "echo", "--command", command], flags].concat(), status, &[said]);
}

#[test]
fn each_limit_holds_on_an_idle_machine_and_on_a_busy_one() {
    let sandbox = Sandbox::alone("busy");
    sandbox.case("echo/a", "", "1\n");
    let brief = ["--time-limit", "0.3"];
    for spinners in [0, 8] {
        let _crowd = Crowd::of(spinners);
        let stalled = if cfg!(unix) { "stopped by the wall clock" } else { "TLE " };
        judged(&sandbox, "act sleep=99", &brief, 1, stalled);
        judged(&sandbox, "act spin", &brief, 1, "past the time limit");
        judged(&sandbox, "act spin-in-children", &brief, 1, "past the time limit");
        judged(&sandbox, "act flood", &["--time-limit", "60"], 1, "OLE ");
        judged(&sandbox, "act hog=60 say=1", &["--memory-limit", "30"], 1, "MLE ");
        // Only Linux tells how long others kept a program from the processors.
        if cfg!(target_os = "linux") {
            judged(&sandbox, "act sleep=0.4 say=1", &brief, 0, "AC ");
        }
    }
}

#[test]
fn a_solution_of_900_megabytes_is_past_a_limit_of_256() {
    let sandbox = one_case("heavy");
    let main = "fn main() { println!(\"{}\", std::hint::black_box(vec![1_u8; 900 << 20])[7]) }";
    sandbox.problem("echo", "", main);
    sandbox.expect(&["check", "echo", "--memory-limit", "256"], 1, &["MLE "]);
    sandbox.expect(&["check", "echo", "--memory-limit", "1024"], 0, &["AC "]);
}

#[test]
fn stress_sees_the_memory_of_a_short_run() {
    let sandbox = one_case("short");
    let programs = ["--generator", "act", "--naive", "act", "--command", "act hog=1"];
    let flags = ["--cases", "1", "--size", "1", "--memory-limit", "0.1", "--no-shrink"];
    sandbox.expect(&[&["stress", "echo"], &programs[..], &flags].concat(), 1, &["MLE "]);
}

#[test]
fn the_stack_is_as_deep_as_the_memory_limit() {
    let sandbox = one_case("stack");
    sandbox.problem("echo", "", DEEP);
    for form in [&["check", "echo"][..], &["check", "echo", "--bundled"]] {
        let check =
            |flags: &[&str], status, said| sandbox.expect(&[form, flags].concat(), status, &[said]);
        check(&["--memory-limit", "256"], 0, "AC ");
        check(&["--memory-limit", "20"], 1, "0 passed");
        check(&["--memory-limit", "256", "--stack-limit", "20"], 1, OVERFLOW);
    }
    let settings = format!("{CHECKOUT}/.cargo/config.toml");
    let mut run = sandbox.cargo(&["run", "-p", "echo", "--config", &settings]);
    assert_eq!(expect(&mut run, 0, &[]).output, "1\n");
}

#[test]
fn codeforces_has_a_stack_of_its_own() {
    let sandbox = one_case("codeforces");
    for (host, kilobytes, status, said) in
        [("codeforces.com", "262144", 1, OVERFLOW), ("cses.fi", "524288", 0, "AC ")]
    {
        let keys = format!("links = [\"https://{host}/codeforces\"]\nmemory-limit = 512");
        let deeper = DEEP.replace("50_000", "300_000");
        sandbox.problem("echo", &format!("[package.metadata.judge]\n{keys}"), &deeper);
        sandbox.expect(&["check", "echo"], status, &[said]);
        if cfg!(unix) {
            sandbox.case("echo/a", "", kilobytes);
            judged(&sandbox, "ulimit -s", &[], 0, "AC ");
            sandbox.case("echo/a", "", "1\n");
        }
    }
}

/// The line that a program writes to `file` when it has started.
pub fn noted(sandbox: &Sandbox, file: &str) -> String {
    let read = || std::fs::read_to_string(sandbox.path("files").join(file)).unwrap_or_default();
    wait_for("the start", || read().ends_with('\n'));
    read().trim().into()
}

pub fn assert_ends(process: &str, why: &str) {
    wait_for(why, || !is_running(process.parse().unwrap()));
}

#[test]
fn no_child_outlives_its_run() {
    let sandbox = one_case("children");
    judged(
        &sandbox,
        "act stray=late spin",
        &["--time-limit", if cfg!(windows) { "2" } else { "0.3" }],
        1,
        "TLE ",
    );
    assert_ends(&noted(&sandbox, "late"), "a time-out to end a child");
    judged(&sandbox, "act stray=left say=1", &[], 0, "AC ");
    assert_ends(&noted(&sandbox, "left"), "an exit to end a child");
}

#[test]
fn no_child_outlives_a_tool_that_is_killed() {
    let sandbox = one_case("killed");
    let check = ["check", "echo", "--time-limit", "999", "--command", "act stray=id sleep=999"];
    let mut tool = sandbox.command(&check).spawn().unwrap();
    let child = noted(&sandbox, "id");
    assert!(is_running(child.parse().unwrap()));
    tool.kill().and_then(|()| tool.wait()).unwrap();
    assert_ends(&child, "the tool's end to end a child");
}

/// Only these systems let us stop a program for its memory while it runs.
#[test]
#[cfg(any(target_os = "linux", windows))]
fn nothing_may_take_the_whole_machine() {
    let sandbox = Sandbox::alone("runaway");
    sandbox.case("echo/a", "1", "1");
    let (hog, past) = ("act hog=2300 sleep=1 cat", "past the memory limit of 2 GB");
    sandbox.expect(
        &["check", "echo", "--command", hog],
        1,
        &["MLE ", past, "the default", "memory-limit"],
    );
    for (flag, who) in [("--checker", "the checker"), ("--interactor", "the interactor")] {
        sandbox.expect(&["check", "echo", flag, hog], 2, &[who, past]);
    }
    sandbox.expect(&["check", "echo", "--checker", hog, "--memory-limit", "2500"], 0, &["AC "]);
    for (generator, naive, said) in [
        (hog, "act cat", ["the generator", past]),
        ("act say=1", hog, ["the naive solution", past]),
        ("act flood", "act cat", ["the generator", "past 1 GB of output"]),
    ] {
        let stress = ["stress", "echo", "--cases", "1", "--generator", generator, "--naive", naive];
        sandbox.expect(&stress, 2, &said);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_is_mostly_stack_is_said_to_be() {
    let sandbox = one_case("mostly stack");
    let endless =
        "fn down(n: u64) -> u64 { 1 + std::hint::black_box(down(std::hint::black_box(n))) }
        fn main() { down(0); }";
    sandbox.problem("echo", "", endless);
    sandbox.expect(
        &["check", "echo", "--memory-limit", "256"],
        1,
        &["MLE ", "recursing too deeply"],
    );
    let heap = ["check", "echo", "--memory-limit", "30", "--command", "act hog=60 sleep=1"];
    let said = sandbox.expect(&heap, 1, &["past the memory limit of 30 MB"]).output;
    assert!(!said.contains("recursing") && !said.contains("default"), "{said}");
}
