//! Time, stack, memory and what is left running.
#![cfg(target_os = "linux")]

use crate::{wait_for, Sandbox};
use std::process::{Child, Command, Stdio};

fn one_case(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.case("echo/a", "", "1\n");
    sandbox
}

fn signal(name: &str, process: impl ToString) {
    assert!(Command::new("sh")
        .args(["-c", "kill -$0 $1", name, &process.to_string()])
        .status()
        .unwrap()
        .success());
}

/// Processes that spin until this is dropped.
struct Crowd(Vec<Child>);

impl Drop for Crowd {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|child| drop(child.kill().and_then(|()| child.wait())));
    }
}

#[test]
fn verdicts_hold_on_a_busy_machine() {
    let sandbox = one_case("busy");
    let spin = "while :; do :; done";
    let judged = |command: &str, flags: &[&str], status, said: &str| {
        sandbox.expect(
            &[&["check", "echo", "--command", command, "--time-limit", "0.5"], flags].concat(),
            status,
            &[said],
        );
    };
    for spinners in [0, 8] {
        let _crowd = Crowd(
            (0..spinners).map(|_| Command::new("sh").args(["-c", spin]).spawn().unwrap()).collect(),
        );
        judged("sleep 0.7; echo 1", &[], 0, "AC ");
        judged("sleep 99", &[], 1, "stopped by the wall clock");
        judged(spin, &[], 1, "past the time limit");
        judged(&format!("({spin}) & ({spin}) & wait"), &[], 1, "past the time limit");
        judged("yes", &[], 1, "OLE ");
        judged(
            "head -c 60000000 /dev/zero | tail -c 60000000",
            &["--memory-limit", "30", "--time-limit", "5"],
            1,
            "MLE ",
        );
    }
}

#[test]
fn stress_sees_the_memory_of_a_short_run() {
    let sandbox = one_case("short");
    let flags = [
        "--generator",
        "echo",
        "--naive",
        "cat",
        "--command",
        "cat",
        "--cases",
        "1",
        "--size",
        "1",
    ];
    sandbox.expect(
        &[&["stress", "echo", "--memory-limit", "0.1"], &flags[..]].concat(),
        1,
        &["MLE "],
    );
}

#[test]
fn the_stack_is_as_deep_as_the_memory_limit() {
    let sandbox = one_case("stack");
    let main = "fn down(depth: u32) -> u8 { let frame = std::hint::black_box([1; 1000]); if depth == 0 { 1 } else { down(depth - 1) & std::hint::black_box(&frame)[0] } }
        fn main() { println!(\"{}\", down(50_000)) }";
    sandbox.problem("echo", "", main);
    sandbox.expect(&["check", "echo", "--memory-limit", "256"], 0, &["AC "]);
    sandbox.expect(&["check", "echo", "--memory-limit", "20"], 1, &["0 passed"]);
    sandbox.expect(&["check", "echo", "--memory-limit", "256", "--stack-limit", "20"], 1, &["RE "]);
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -s 8192; exec \"$0\" check echo", env!("CARGO_BIN_EXE_ringside")]);
    let said =
        capped.current_dir(&sandbox.0).env_remove("CARGO_MANIFEST_DIR").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("gives a stack of 8.0 MB"));
    let settings = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.cargo/config.toml");
    let mut run = Command::new("sh");
    run.args(["-c", "ulimit -S -s 8192; cargo run -q --config \"$0\" -p echo", settings]);
    assert_eq!(
        run.current_dir(&sandbox.0).env_remove("CARGO_TARGET_DIR").output().unwrap().stdout,
        b"1\n"
    );
}

#[test]
fn codeforces_has_a_stack_of_its_own() {
    let sandbox = one_case("codeforces");
    for (host, kilobytes) in [("codeforces.com", "262144"), ("cses.fi", "524288")] {
        let keys = format!("links = [\"https://{host}/codeforces\"]\nmemory-limit = 512");
        sandbox.package("problems/echo", &format!("[package.metadata.judge]\n{keys}"));
        sandbox.case("echo/a", "", kilobytes);
        sandbox.expect(&["check", "echo", "--command", "ulimit -s"], 0, &["AC "]);
    }
}

#[test]
fn work_in_a_thread_passes_on_a_busy_machine() {
    let sandbox = one_case("thread");
    let main = r#"fn main() {
        let ran = || std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        let work = move || while ran().split(' ').next().unwrap().parse::<u64>().unwrap() < 170_000_000 {};
        std::thread::spawn(work).join().unwrap();
        println!("1");
    }"#;
    sandbox.problem("echo", "", main);
    sandbox.expect(&["check", "echo"], 0, &["AC "]);
    let spinner = |_| Command::new("sh").args(["-c", "while :; do :; done"]).spawn().unwrap();
    let _crowd =
        Crowd((0..12 * std::thread::available_parallelism().unwrap().get()).map(spinner).collect());
    sandbox.expect(&["check", "echo", "--time-limit", "0.5"], 0, &["AC "]);
}

fn noted(sandbox: &Sandbox, file: &str) -> String {
    let read = || std::fs::read_to_string(sandbox.0.join("files").join(file)).unwrap_or_default();
    wait_for("the start", || read().ends_with('\n'));
    read().trim().into()
}

fn assert_ends(process: &str, why: &str) {
    wait_for(why, || {
        std::fs::read_to_string(format!("/proc/{process}/stat"))
            .ok()
            .is_none_or(|state| state.contains(") Z"))
    });
}

#[test]
fn no_child_outlives_its_run() {
    let sandbox = one_case("children");
    sandbox.expect(
        &[
            "check",
            "echo",
            "--time-limit",
            "0.3",
            "--command",
            "setsid sleep 999 & echo $! > late; wait",
        ],
        1,
        &["TLE "],
    );
    assert_ends(&noted(&sandbox, "late"), "a time-out to end a child");
    sandbox.expect(
        &["check", "echo", "--command", "setsid sleep 999 & echo $! > left; sleep 0.1; echo 1"],
        0,
        &["AC "],
    );
    assert_ends(&noted(&sandbox, "left"), "an exit to end a child");
}

#[test]
fn no_child_outlives_the_tool() {
    let sandbox = one_case("signals");
    for (name, status) in [
        ("INT", Some(130)),
        ("HUP", Some(130)),
        ("TERM", Some(130)),
        ("QUIT", None),
        ("KILL", None),
    ] {
        let command = format!("setsid sleep 999 & echo $! > {name}; wait");
        // A shell starts its background jobs with some signals ignored, and so may whoever ran this.
        let mut tool = Command::new("env");
        tool.args([
            "--default-signal",
            env!("CARGO_BIN_EXE_ringside"),
            "check",
            "echo",
            "--time-limit",
            "999",
            "--command",
            &command,
        ]);
        let mut tool = tool
            .current_dir(sandbox.0.join("files"))
            .env_remove("CARGO_MANIFEST_DIR")
            .spawn()
            .unwrap();
        let child = noted(&sandbox, name);
        signal(name, tool.id());
        assert_eq!(tool.wait().unwrap().code(), status, "{name}");
        assert_ends(&child, name);
    }
}

#[test]
fn nohup_and_ctrl_z_change_no_verdict() {
    let sandbox = one_case("nohup");
    let mut tool = Command::new("nohup");
    tool.args([env!("CARGO_BIN_EXE_ringside"), "check", "echo", "--time-limit", "0.5"]);
    tool.args(["--command", "echo > started; sleep 0.3; echo 1"])
        .current_dir(sandbox.0.join("files"));
    let mut tool = tool.env_remove("CARGO_MANIFEST_DIR").stdout(Stdio::null()).spawn().unwrap();
    noted(&sandbox, "started");
    ["HUP", "STOP"].into_iter().for_each(|name| signal(name, tool.id()));
    std::thread::sleep(std::time::Duration::from_secs(2));
    signal("CONT", tool.id());
    assert!(tool.wait().unwrap().success());
}
