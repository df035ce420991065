//! What only Unix has: signals, `ulimit`, symbolic links, scripts and `/proc`.

use crate::limits::{noted, one_case, DEEP};
use crate::packages::check;
use crate::sandbox::{expect, wait_for, Sandbox, RINGSIDE};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

fn signal(name: &str, process: u32) {
    expect(Command::new("sh").args(["-c", "kill -$0 $1", name, &process.to_string()]), 0, &[]);
}

/// The tool, after the shell has run `first`.
fn after(sandbox: &Sandbox, first: &str, arguments: &[&str]) -> Command {
    let line = format!("{first}; exec \"$0\" \"$@\"");
    sandbox.program("sh", &[&["-c", &line, RINGSIDE], arguments].concat())
}

#[test]
fn a_signal_is_named() {
    let check = ["check", "echo", "--command", "echo 1; kill -SEGV $$"];
    one_case("signalled").expect(&check, 1, &["RE ", "SIGSEGV"]);
}

#[test]
fn a_script_that_cannot_start_is_no_wrong_answer() {
    let sandbox = one_case("typo");
    sandbox.write("files/typo", "if then");
    for checker in ["sh absent", "sh typo"] {
        sandbox.expect(
            &["check", "echo", "--command", "act", "--checker", checker],
            2,
            &["error: "],
        );
    }
}

#[test]
fn a_system_that_gives_less_is_said_to() {
    let sandbox = one_case("capped");
    sandbox.problem("echo", "", DEEP);
    expect(&mut after(&sandbox, "ulimit -s 8192", &["check", "echo"]), 1, &[])
        .notes(&["a stack of 8.0 MB"]);
    // A limit on the size of files stands in for a full disk.
    let check = ["check", "echo", "--command", "act bytes=900000"];
    expect(
        &mut after(&sandbox, "trap '' XFSZ; ulimit -f 100", &check),
        2,
        &["error: cannot write"],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn programs_get_the_users_library_path_without_cargos_folders() {
    let sandbox = Sandbox::new("libraries");
    sandbox.case("echo/a", "", "/mine:/also mine\n");
    let tool = std::path::Path::new(RINGSIDE).with_file_name("deps");
    let mut check =
        sandbox.command(&["check", "echo", "--command", "act variable=LD_LIBRARY_PATH"]);
    check.env("LD_LIBRARY_PATH", format!("{}:/x/rustlib/y:/mine:/also mine", tool.display()));
    expect(&mut check, 0, &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn work_in_a_thread_passes_on_a_busy_machine() {
    let sandbox = Sandbox::alone("thread");
    sandbox.case("echo/a", "", "1\n");
    let main = r#"fn main() {
        let ran = || std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        let work = move || while ran().split(' ').next().unwrap().parse::<u64>().unwrap() < 170_000_000 {};
        std::thread::spawn(work).join().unwrap();
        println!("1");
    }"#;
    sandbox.problem("echo", "", main);
    sandbox.expect(&["check", "echo"], 0, &["AC "]);
    let _crowd = crate::limits::Crowd::of(12 * std::thread::available_parallelism().unwrap().get());
    sandbox.expect(&["check", "echo", "--time-limit", "0.5"], 0, &["AC "]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_in_a_session_of_its_own_outlives_its_run() {
    use crate::limits::{assert_ends, judged};
    let sandbox = one_case("sessions");
    // The program goes on only once its child has left the session.
    let stray =
        |file| format!("setsid sh -c 'echo $$ > {file}; exec sleep 999' & act await={file}");
    judged(&sandbox, &(stray("late") + "; wait"), &["--time-limit", "0.3"], 1, "TLE ");
    assert_ends(&noted(&sandbox, "late"), "a time-out to end a child");
    judged(&sandbox, &(stray("left") + " say=1"), &[], 0, "AC ");
    assert_ends(&noted(&sandbox, "left"), "an exit to end a child");
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_outlives_a_signal_to_the_tool() {
    let sandbox = one_case("signals");
    for (name, status) in
        [("INT", Some(130)), ("HUP", Some(130)), ("TERM", Some(130)), ("QUIT", None)]
    {
        let command = format!("setsid sleep 999 & echo $! > {name}; wait");
        // A shell starts its background jobs with some signals ignored, and so may whoever ran this.
        let mut tool = sandbox.program("env", &["--default-signal", RINGSIDE, "check", "echo"]);
        let mut tool = tool.args(["--time-limit", "999", "--command", &command]).spawn().unwrap();
        let child = noted(&sandbox, name);
        signal(name, tool.id());
        assert_eq!(tool.wait().unwrap().code(), status, "{name}");
        crate::limits::assert_ends(&child, name);
    }
}

#[test]
fn nohup_and_ctrl_z_change_no_verdict() {
    let sandbox = one_case("nohup");
    let mut tool = sandbox.program("nohup", &[RINGSIDE, "check", "echo", "--time-limit", "0.5"]);
    tool.args(["--command", "act touch=started await=stopped say=1"]);
    let mut tool = tool.stdout(Stdio::null()).spawn().unwrap();
    noted(&sandbox, "started");
    signal("HUP", tool.id());
    signal("STOP", tool.id());
    sandbox.write("files/stopped", "\n");
    std::thread::sleep(std::time::Duration::from_secs(2));
    signal("CONT", tool.id());
    assert!(tool.wait().unwrap().success());
}

#[test]
fn a_link_makes_no_case_run_twice() {
    let sandbox = one_case("circle");
    symlink(".", sandbox.path("testdata/echo/again")).unwrap();
    sandbox.expect(&["check", "echo", "--command", "act say=1"], 0, &["1 passed"]);
}

#[test]
fn a_validator_may_be_a_script_and_its_package_behind_a_link() {
    let sandbox = Sandbox::new("scripted validator");
    let script = "cat \"$1\"; read reply; [ \"$reply $4\" = 'ping so' ] && exit 42; exit 43";
    sandbox.write("files/p/output_validators/v/run", script);
    check(&sandbox, "validation: custom interactive\nvalidator_flags: so", "act repeat", 0, "AC ");
    symlink("p/data", sandbox.path("files/link")).unwrap();
    sandbox.expect(
        &["check", "echo", "--testdata", "link", "--command", "act"],
        1,
        &["interactor"],
    );
}

#[test]
fn a_linked_group_is_judged_again_with_its_own_flags() {
    let sandbox = Sandbox::new("linked group");
    sandbox.write(
        "files/p/data/secret/strict/testdata.yaml",
        "output_validator_flags: case_sensitive",
    );
    symlink("../g", sandbox.path("files/p/data/secret/strict/g")).unwrap();
    symlink("..", sandbox.path("files/p/data/secret/strict/loop")).unwrap();
    check(&sandbox, "name: A", "act say=yes say=0.5", 1, "1 passed, 1 failed");
    check(&sandbox, "name: A", "act say=Yes say=0.5", 0, "secret/strict/g/1");
    symlink("p/data", sandbox.path("files/link")).unwrap();
    for folder in ["link", "p/data/secret/strict/..", "../files/p/data"] {
        let flags = ["check", "echo", "--testdata", folder, "--command", "act say=yes say=0.5"];
        sandbox.expect(&flags, 1, &["1 passed, 1 failed"]);
    }
    fs::rename(sandbox.path("files/p/data"), sandbox.path("files/pool")).unwrap();
    symlink("../pool", sandbox.path("files/p/data")).unwrap();
    check(&sandbox, "name: A", "act say=yes say=0.5", 1, "1 passed, 1 failed");
    symlink("../gone", sandbox.path("files/p/data/secret/strict/dangling")).unwrap();
    sandbox.write("files/p/data/secret/strict/from-windows", "../g");
    check(&sandbox, "name: A", "act say=Yes say=0.5", 1, "2 passed, 2 failed");
}

#[test]
fn an_interactor_may_close_its_output_and_wait() {
    let sandbox = Sandbox::new("closed output");
    let script = "echo ping; exec >&-; read reply; [ \"$reply\" = done ] && exit 42; exit 43";
    sandbox.write("files/p/output_validator/run", script);
    check(&sandbox, "type: interactive", "act drain say=done", 0, "AC ");
    check(&sandbox, "type: interactive", "act drain say=no", 1, "WA ");
    sandbox.write("files/p/output_validator/run", &script.replace("read reply", "sleep 0.05"));
    check(&sandbox, "type: interactive", "act drain exit=3", 1, "WA ");
    sandbox.write("files/p/output_validator/run", script);
    sandbox.write("testdata/echo/a.in", "");
    let interactor = ["--interactor", "sh p/output_validator/run", "--protocol", "kattis"];
    let solution = ["check", "echo", "--command", "act drain say=done"];
    sandbox.expect(&[solution, interactor].concat(), 0, &["AC "]);
}

#[test]
fn a_failure_is_saved_whole_or_not_at_all() {
    let sandbox = one_case("half saved");
    // A link to nowhere stands in for a disk that fills up after the answer.
    let input = sandbox.path("testdata/echo/stress-1.in");
    symlink("nowhere", &input).unwrap();
    let programs = ["--generator", "act say=9", "--naive", "act say=1", "--command", "act cat"];
    let stress = [&["stress", "echo", "--no-shrink", "--save"], &programs[..]].concat();
    sandbox.expect(&stress, 2, &["cannot write"]);
    assert!(!input.with_extension("out").exists());
}

#[test]
fn the_clipboard_is_that_of_the_first_program_that_works() {
    let sandbox = Sandbox::new("clipboard");
    for (program, body) in [("wl-copy", "exit 1"), ("xclip", "cat > clipboard")] {
        sandbox.script(&format!("files/bin/{program}"), body);
    }
    sandbox.expect(&["submit", "echo", "--copy", "-o", "a.rs"], 0, &["Copied, with xclip"]);
    assert_eq!(sandbox.read("files/clipboard"), sandbox.read("files/a.rs"));
}

#[test]
fn the_bundler_uses_the_workspaces_toolchain_wherever_it_builds() {
    let sandbox = Sandbox::new("toolchain");
    // As rustup does, this one chooses by the current folder.
    let real = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    let body =
        format!("case $PWD in */elsewhere*) exit 9;; esac; exec '{}' \"$@\"", real.display());
    sandbox.script("files/bin/rustc", &body);
    let mut submit = sandbox.command(&["submit", "echo"]);
    expect(submit.env("CARGO_TARGET_DIR", "elsewhere").env_remove("RUSTC"), 0, &["Written"]);
}

#[test]
fn a_build_that_stays_stale_is_an_error() {
    let sandbox = Sandbox::new("unclean");
    sandbox.case("echo/a", "", "");
    sandbox.expect(&["check", "echo"], 0, &["AC "]);
    crate::verdicts::move_an_old_file(
        &sandbox,
        "problems/echo/src/main.rs",
        "fn main() { panic!() }",
    );
    for (clean, said) in
        [("echo no luck >&2; exit 1", "no luck"), ("exit 0", "outdated build of echo")]
    {
        let body = format!("[ $1 != clean ] || {{ {clean}; }}; exec '{}' \"$@\"", env!("CARGO"));
        sandbox.script("files/bin/other-cargo", &body);
        expect(sandbox.command(&["check", "echo"]).env("CARGO", "other-cargo"), 2, &[said]);
    }
}

/// A limit on the size of files stands in for a full disk. Each size stops another step.
#[test]
fn a_full_disk_is_no_compile_error() {
    let sandbox = one_case("full disk");
    for blocks in [1, 10, 100] {
        for command in ["submit", "check"] {
            let main = format!("fn main() {{ println!(\"1\") }} // {blocks} {command}");
            sandbox.problem("echo", "", &main);
            let limit = format!("trap '' XFSZ; ulimit -f {blocks}");
            let said = expect(&mut after(&sandbox, &limit, &[command, "echo"]), 2, &["error: "]);
            assert!(!said.output.contains("CE"), "{}", said.output);
        }
    }
}

#[test]
fn a_terminal_is_cleared_before_each_check() {
    let sandbox = one_case("cleared");
    let log = fs::File::create(sandbox.path("files/log")).unwrap();
    let watch = "echo $$ > watcher; exec \"$0\" check echo --watch";
    let mut terminal = sandbox.on_a_terminal(&["sh", "-c", watch, RINGSIDE]);
    let mut terminal = terminal.stdin(Stdio::piped()).stdout(log).spawn().unwrap();
    let waits = || sandbox.read("files/log").matches("waiting").count();
    wait_for("the first verdict", || waits() == 1);
    sandbox.write("files/later", "fn main() { print!(\"1\") }");
    fs::rename(sandbox.path("files/later"), sandbox.path("problems/echo/src/main.rs")).unwrap();
    wait_for("the second", || waits() >= 2);
    // Closing its terminal would not end it under `nohup`.
    signal("KILL", sandbox.read("files/watcher").trim().parse().unwrap());
    terminal.wait().unwrap();
    let log = sandbox.read("files/log");
    let screens = Vec::from_iter(log.split("\x1b[2J"));
    assert!(screens[1].contains("0 passed") && screens[2].contains("1 passed"), "{log}");
}
