use crate::Sandbox;
use std::process::{Command, Stdio};

fn one_case(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    // More than a pipe holds, for programs that never read it.
    sandbox.case("echo/a 'b' 한", &"1.5 x\n".repeat(50_000), "1.5\n");
    sandbox
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let sandbox = one_case("verdicts");
    let judged = |command, flags: &[&str], status, texts: &[&str]| {
        let output = sandbox.expect(
            &[&["check", "echo", "--command", command], flags].concat(),
            status,
            texts,
        );
        assert!(output.len() < 2000 && !output.contains('\x1b'), "{output}");
    };
    judged("echo 1.5", &[], 0, &["AC ", "echo/a 'b' 한\n1 passed, 0 failed\n"]);
    judged(
        "echo 1.6",
        &[],
        1,
        &[
            "WA ",
            "line 1, column 3",
            "expected \"1.5\"",
            "found    \"1.6\"",
            "0 passed, 1 failed\n",
        ],
    );
    judged("echo 1.6", &["--tolerance", "0.1"], 0, &["AC "]);
    judged("head -c 9000000 /dev/zero", &[], 1, &["WA "]);
    judged("echo 1.5; echo oops >&2; exit 3", &[], 1, &["RE ", "status: 3", "oops"]);
    judged("echo 1.5; kill -SEGV $$", &[], 1, &["RE ", "SIGSEGV"]);
    judged("yes", &[], 1, &["OLE "]);
    judged("head -c 100000000 /dev/zero >&2; echo 1.5", &[], 0, &["AC "]);
    judged("yes >&2", &["--time-limit", "0.2"], 1, &["TLE "]);
    judged(
        "head -c 60000000 /dev/zero | tail -c 60000000 | wc -c",
        &["--memory-limit", "30"],
        1,
        &["MLE "],
    );
    judged("no-such-program", &[], 2, &["cannot run"]);
    judged("true", &["--time-limit", "-1"], 2, &["--time-limit must be a number"]);
}

#[test]
fn peak_memory_is_not_the_runners() {
    let sandbox = Sandbox::new("memory");
    sandbox.case("echo/1-large", &"x".repeat(40_000_000), &"x".repeat(40_000_000));
    sandbox.case("echo/2-small", "x", "x");
    sandbox.expect(
        &["check", "echo", "--command", "cat", "--memory-limit", "10"],
        0,
        &["2 passed"],
    );
}

#[test]
fn a_checker_accepts_rejects_or_fails_itself() {
    let sandbox = one_case("checker");
    sandbox.write(
        "files/checker",
        "grep -q x \"$1\" && grep -q 1.5 \"$3\" || exit 9; echo because; exit \"$(cat \"$2\")\"",
    );
    for (answer, status, text) in [
        ("echo 0", 0, "AC "),
        ("echo 1", 1, "because"),
        ("echo 2", 1, "WA "),
        ("echo 3", 2, "the checker itself failed"),
    ] {
        sandbox.expect(
            &["check", "echo", "--command", answer, "--checker", "sh checker"],
            status,
            &[text],
        );
    }
}

/// This is the first stored format, and must open in every release.
#[test]
fn settings_are_stored_with_the_problem() {
    let sandbox = one_case("settings");
    let judged = |table: &str, command, status, text| {
        sandbox.package("problems/echo", &format!("[package.metadata.judge]\n{table}"));
        sandbox.expect(&["check", "echo", "--command", command], status, &[text]);
    };
    sandbox.write("problems/echo/checker", "exit 0");
    judged(
        "links = [\"https://example.com/1\"]\ntime-limit = 0.1\nmemory-limit = 256",
        "sleep 9",
        1,
        "TLE ",
    );
    judged(
        "tolerance = 0\n[package.metadata.judge.bin.echo]\ntolerance = 1e-1",
        "echo 1.6",
        0,
        "AC ",
    );
    judged("checker = \"sh checker\"", "echo anything", 0, "AC ");
    judged("time_limit = 1", "true", 2, "\"time_limit\" is not one of");
    judged("bin.other.time-limit = 1", "true", 2, "bin.other names no binary");
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_run() {
    let sandbox = one_case("children");
    let wait_for = |what: &str, holds: &dyn Fn() -> bool| {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
        assert!((0..3000).any(|_| holds() || (pause(), false).1), "waited in vain for {what}");
    };
    let is_noted = |file: &str| {
        std::fs::read_to_string(sandbox.0.join(file)).is_ok_and(|id| id.ends_with('\n'))
    };
    let is_gone = |file: &str| {
        let state = std::fs::read_to_string(format!("/proc/{}/stat", sandbox.read(file).trim()));
        state.ok().is_none_or(|state| state.contains(") Z"))
    };

    sandbox.expect(
        &[
            "check",
            "echo",
            "--time-limit",
            "1",
            "--command",
            "setsid sleep 99 & echo $! > late; wait",
        ],
        1,
        &["TLE "],
    );
    wait_for("a time-out to end a child", &|| is_gone("files/late"));
    sandbox.expect(
        &["check", "echo", "--command", "setsid sleep 99 & echo $! > left; sleep 0.1; echo 1.5"],
        0,
        &["AC "],
    );
    wait_for("an exit to end a child", &|| is_gone("files/left"));

    let arguments =
        ["check", "echo", "--time-limit", "99", "--command", "sleep 99 & echo $! > stopped; wait"];
    let mut tool = sandbox.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
    wait_for("the start", &|| is_noted("files/stopped"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", tool.id())]).status().unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    wait_for("Ctrl-C to end a child", &|| is_gone("files/stopped"));
}

#[test]
fn nothing_is_skipped_in_silence() {
    let sandbox = Sandbox::new("skips");
    sandbox.expect(&["check"], 1, &["no cases to run"]);
    sandbox.expect(&["check", "echo"], 1, &["it has no cases"]);
    sandbox.expect(&["check", "ecko"], 2, &["no binary is called \"ecko\""]);
    sandbox.expect(&["check", "--testdata", "nowhere"], 2, &["cannot read nowhere"]);

    for name in ["echo/plain", "echo/beyond-it", "echo/flagged", "ghost/a", "broken/a"] {
        sandbox.case(name, "1\n", "\u{feff}1 \r\n\r\n");
    }
    sandbox.write("testdata/echo/flagged.args", "$(exit 1) ;");
    sandbox.expect(
        &["check", "echo", "--command", "cat"],
        0,
        &["2 left out", "1 passed, 0 failed"],
    );

    sandbox.write("testdata/echo/lonely.in", "");
    sandbox.write("testdata/echo/notepad.in.txt", "");
    sandbox.problem("broken", "", "fn main() { missing() }");
    let faults = [
        "no .out file",
        "must end in .in",
        "ghost/",
        "CE   broken",
        "cannot find function",
        "3 passed, 4 failed",
    ];
    sandbox.expect(&["check"], 1, &faults);

    sandbox.write("problems/broken/Cargo.toml", "[package]\nname = \"1008\"");
    sandbox.expect(&["check", "echo"], 2, &["problems/broken"]);
}

#[test]
#[cfg(target_os = "linux")]
fn programs_get_the_users_library_path_without_cargos_folders() {
    let sandbox = Sandbox::new("libraries");
    sandbox.case("echo/a", "", "/mine:/also mine\n");
    let tool = std::path::Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name("deps");
    let mut check = sandbox.command(&["check", "echo", "--command", "echo \"$LD_LIBRARY_PATH\""]);
    check.env("LD_LIBRARY_PATH", format!("{}:/x/rustlib/y:/mine:/also mine", tool.display()));
    assert!(check.output().unwrap().status.success());
}
