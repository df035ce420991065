use crate::{wait_for, Sandbox};
use std::fs::File;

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
        let output = sandbox
            .expect(&[&["check", "echo", "--command", command], flags].concat(), status, texts)
            .output;
        assert!(output.len() < 2000 && !output.contains('\x1b'), "{output}");
    };
    judged("act say=1.5", &[], 0, &["AC ", "echo/a 'b' 한\n1 passed, 0 failed\n"]);
    judged(
        "act say=1.6",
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
    judged("act say=1.6", &["--tolerance", "0.1"], 0, &["AC "]);
    judged("act bytes=9000000", &[], 1, &["WA "]);
    judged("act say=1.5 warn=oops exit=3", &[], 1, &["RE ", "status: 3", "oops"]);
    judged("act say=1.5 abort", &[], 1, &["RE "]);
    judged("act flood", &[], 1, &["OLE "]);
    judged("act error-bytes=100000000 say=1.5", &[], 0, &["AC "]);
    judged("act flood-errors", &["--time-limit", "0.2"], 1, &["TLE "]);
    judged("act hog=60", &["--memory-limit", "30"], 1, &["MLE "]);
    judged("no-such-program", &[], 2, &["cannot run"]);
    judged("act", &["--time-limit", "-1"], 2, &["--time-limit must be a number"]);
}

#[test]
fn peak_memory_is_not_the_runners() {
    let sandbox = Sandbox::new("memory");
    sandbox.case("echo/1-large", &"x".repeat(40_000_000), &"x".repeat(40_000_000));
    sandbox.case("echo/2-small", "x", "x");
    let (cat, megabytes) = if cfg!(unix) { ("cat", "10") } else { ("act cat", "30") };
    sandbox.expect(
        &["check", "echo", "--command", cat, "--memory-limit", megabytes],
        0,
        &["2 passed"],
    );
}

#[test]
fn a_checker_accepts_rejects_or_fails_itself() {
    let sandbox = one_case("checker");
    let checker = "act require=1:x require=3:1.5 say=because accept-the-answer obey";
    for (answer, status, text) in [
        ("act say=0", 0, "AC "),
        ("act say=1", 1, "because"),
        ("act say=2", 1, "WA "),
        ("act say=7", 2, "its score is not a number"),
        ("act say=3", 2, "the checker itself failed"),
    ] {
        sandbox.expect(
            &["check", "echo", "--command", answer, "--checker", checker],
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
    sandbox.write("problems/echo/beside-the-manifest", "");
    judged(
        "links = [\"https://example.com/1\"]\ntime-limit = 0.1\nmemory-limit = 256",
        "act sleep=9",
        1,
        "TLE ",
    );
    judged(
        "tolerance = 0\n[package.metadata.judge.bin.echo]\ntolerance = 1e-1",
        "act say=1.6",
        0,
        "AC ",
    );
    judged("checker = \"act show=beside-the-manifest\"", "act say=anything", 0, "AC ");
    judged("time_limit = 1", "act", 2, "\"time_limit\" is not one of");
    judged("bin.other.time-limit = 1", "act", 2, "bin.other names no binary");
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
        &["check", "echo", "--command", "act cat"],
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
fn a_checker_that_cannot_start_is_no_wrong_answer() {
    let sandbox = one_case("unstarted");
    for checker in ["./absent", "absent -x", "../files", "act exit=1", "act exit=2"] {
        sandbox.expect(
            &["check", "echo", "--command", "act say=1", "--checker", checker],
            2,
            &["error: "],
        );
    }
    // Here there is no expected output on which to try it.
    let stress = ["stress", "echo", "--generator", "act argument=1", "--command", "act cat"];
    for role in ["--checker", "--interactor"] {
        sandbox.expect(&[&stress[..], &[role, "absent"]].concat(), 2, &["cannot run \"absent\""]);
    }
}

#[test]
fn a_kattis_validator_runs_unchanged() {
    let sandbox = one_case("kattis");
    for (answer, status, said) in
        [("act say=42", 0, "AC "), ("act say=43", 1, "    why"), ("act say=0", 2, "itself failed")]
    {
        let flags = [
            "--command",
            answer,
            "--checker",
            "act require=2:1.5 obey-kattis",
            "--protocol",
            "kattis",
        ];
        sandbox.expect(&[&["check", "echo"], &flags[..]].concat(), status, &[said]);
    }
}

#[test]
fn packages_are_taken_as_they_come() {
    let sandbox = Sandbox::new("packages");
    let files = [
        "kattis/problem.yaml",
        "kattis/data/sample/1.in",
        "kattis/data/sample/1.ans",
        "kattis/data/secret/group/2.in",
        "kattis/data/secret/group/2.ans",
        "kattis/data/invalid_input/3.in",
        "library/info.toml",
        "library/gen/example.in",
        "library/in/a.in",
        "library/out/a.out",
        "loose/b.in",
        "loose/b.ans",
    ];
    files.iter().for_each(|file| sandbox.write(&format!("files/{file}"), "same: text\n"));
    for (folder, said) in
        [("kattis", "2 passed, 0"), ("library", "1 passed, 0"), ("loose", "1 passed, 0")]
    {
        sandbox.expect(&["check", "echo", "--testdata", folder], 0, &[said]);
    }
}

#[test]
fn named_files_are_in_a_folder_of_their_own() {
    let sandbox = Sandbox::new("named");
    sandbox.case("echo/a", "1\n", "1\n");
    sandbox.case("echo/b", "2\n", "2\n");
    sandbox.write("files/beside", "");
    sandbox.write("files/out.txt", "mine");
    let check = |command, status, said| {
        let flags = ["--input-file", "in.txt", "--output-file", "out.txt", "--command", command];
        sandbox.expect(&[&["check", "echo"], &flags[..]].concat(), status, &[said]);
    };
    check("act show=beside append=in.txt:out.txt", 0, "2 passed");
    check("act show=in.txt", 1, "nothing was written to out.txt");
    assert_eq!(sandbox.read("files/out.txt"), "mine");
    sandbox.write("files/ANSWER.TXT", "1");
    let flags = ["--case", "a", "--output-file", "answer.txt", "--command", "act"];
    sandbox.expect(&[&["check", "echo"], &flags[..]].concat(), 1, &["nothing was written"]);
    sandbox.expect(&["check", "echo", "--input-file", "../in.txt"], 2, &["with no folder"]);
}

#[test]
fn a_failure_shows_all_that_there_is_to_see() {
    let sandbox = Sandbox::warm("shown");
    sandbox.case("echo/a", &"7\n".repeat(50), "YES\n");
    let shown = "  input:\n    7\n";
    let rest = "    ... (100 bytes in all)\n  expected:\n    YES\n  found:\n    \
         Yes\n  standard error:\n    hm\n";
    let command = ["check", "echo", "--command", "act say=Yes warn=hm"];
    sandbox.expect(&command, 1, &[shown, rest, "--ignore-case would accept it"]);
    sandbox.expect(
        &[&command[..], &["--ignore-case", "--case", "a"]].concat(),
        0,
        &[&"    7\n".repeat(50)],
    );

    let main =
        r#"fn main() { fastio::run("", |_, output| { output.line("so far")?; panic!("oh") }) }"#;
    sandbox.problem("echo", "[dependencies]\nfastio.workspace = true", main);
    sandbox.expect(&["check", "echo"], 1, &["RE ", "    oh\n", "found:\n    so far"]);
    std::fs::remove_file(sandbox.path("testdata/echo/a.out")).unwrap();
    sandbox.expect(&command, 1, &["no .out file", "found:\n    Yes"]);
}

#[test]
fn cases_come_in_natural_order_and_only_the_first_failure_is_shown_whole() {
    let sandbox = Sandbox::new("order");
    for name in ["10", "2", "1", "group-10/1", "group-9/1"] {
        sandbox.case(&format!("echo/{name}"), "yes", "no");
    }
    let output = sandbox.expect(&["check", "echo"], 1, &[]).output;
    let labels = Vec::from_iter(output.lines().filter_map(|line| line.split("echo/").nth(1)));
    let later = ["2", "10", "group-9/1", "group-10/1"]
        .map(|name| format!("{name}: line 1, column 1; expected \"no\"; found \"yes\""));
    assert!(labels[0] == "1" && labels[1..] == later, "{output}");
    assert_eq!(output.matches("input:").count(), 1);
    assert_eq!(output.lines().skip_while(|line| !line.contains("echo/2")).count(), 5);
}

#[test]
fn our_own_trouble_is_status_2_or_none() {
    let sandbox = Sandbox::new("trouble");
    sandbox.case("echo/a", "1", "1");
    sandbox.write("problems/.idea/workspace.xml", "");
    sandbox.expect(&["check", "echo"], 0, &["1 passed"]);
    if let Ok(full) = File::create("/dev/full") {
        assert_eq!(
            sandbox.command(&["check", "echo"]).stdout(full).output().unwrap().status.code(),
            Some(2)
        );
    }
    assert!(sandbox
        .command(&["check", "echo"])
        .env("CARGO_TARGET_DIR", "built")
        .output()
        .unwrap()
        .status
        .success());
    assert!(sandbox.path("files/built").exists() && !sandbox.path("built").exists());
}

#[test]
fn each_save_is_checked_again() {
    let sandbox = Sandbox::new("watch");
    sandbox.case("echo/a", "1\n", "2\n");
    let log = File::create(sandbox.path("files/log")).unwrap();
    let mut tool = sandbox
        .command(&["check", "echo", "--watch"])
        .stdout(log.try_clone().unwrap())
        .stderr(log)
        .spawn()
        .unwrap();
    wait_for("the first verdict", || sandbox.read("files/log").contains("Watching"));
    sandbox.write("problems/echo/src/main.rs", "fn main() { println!(\"2\") }");
    wait_for("the second", || sandbox.read("files/log").contains("1 passed, 0 failed"));
    tool.kill().and_then(|()| tool.wait()).unwrap();
    assert!(sandbox.read("files/log").starts_with("WA "));
    assert!(!sandbox.read("files/log").contains('\x1b'));
}

#[test]
fn a_librarys_warnings_are_counted_and_the_problems_are_shown() {
    let sandbox = Sandbox::new("noisy library");
    sandbox.package("crates/kit", "");
    sandbox
        .write("crates/kit/src/lib.rs", "pub fn one() { let (first, second, third) = (1, 2, 3); }");
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"";
    sandbox.problem("echo", needs, "fn main() { let own = kit::one(); }");
    sandbox.case("echo/a", "", "");
    for command in ["check", "submit"] {
        let count = "the library kit has 3 warning(s); to see them: cargo check -p kit";
        let said = sandbox.expect(&[command, "echo"], 0, &["1 passed"]).notes(&[count, "`own`"]);
        assert_eq!(said.errors.matches("warning:").count(), 2, "{}", said.errors);
    }
}
