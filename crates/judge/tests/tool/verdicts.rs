//! "AC" is about the code on the disk, and one problem's trouble is its own.

use crate::sandbox::{expect, Sandbox, CHECKOUT};
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

/// Moves a file with `text`, a day old, to `path`.
pub fn move_an_old_file(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write("files/old", text);
    let (old, yesterday) =
        (sandbox.path("files/old"), SystemTime::now() - Duration::from_secs(86_400));
    File::options().write(true).open(&old).unwrap().set_modified(yesterday).unwrap();
    fs::rename(old, sandbox.path(path)).unwrap();
}

#[test]
fn an_older_file_moved_into_place_is_built() {
    let sandbox = Sandbox::new("stale");
    let main = |more: u8| format!("fn main() {{ println!(\"{{}}\", kit::ONE + {more}) }}");
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/src/lib.rs", "pub const ONE: u8 = 1;");
    sandbox.problem("echo", "[dependencies]\nkit.path = \"../../crates/kit\"", &main(0));
    sandbox.case("echo/a", "", "1");
    sandbox.expect(&["check", "echo"], 0, &["AC "]);
    move_an_old_file(&sandbox, "problems/echo/src/main.rs", &main(1));
    sandbox.expect(&["check", "echo"], 1, &["found    \"2\""]);
    move_an_old_file(&sandbox, "crates/kit/src/lib.rs", "pub const ONE: u8 = 7;");
    sandbox.expect(&["check", "echo"], 1, &["found    \"8\""]);

    // Cargo builds another version behind the tool's back, and then the first returns.
    sandbox.write("problems/echo/src/main.rs", &main(2));
    expect(&mut sandbox.cargo(&["build", "-p", "echo"]), 0, &[]);
    move_an_old_file(&sandbox, "problems/echo/src/main.rs", &main(1));
    sandbox.write("files/echo/Cargo.toml", &sandbox.read("problems/echo/Cargo.toml"));
    sandbox.write("files/echo/src/main.rs", &main(3));
    sandbox.expect(&["check", "echo"], 1, &["found    \"8\""]);
    fs::remove_dir_all(sandbox.path("problems/echo")).unwrap();
    fs::rename(sandbox.path("files/echo"), sandbox.path("problems/echo")).unwrap();
    sandbox.expect(&["check", "echo"], 1, &["found    \"10\""]);
}

#[test]
fn no_setting_of_cargos_keeps_an_older_build() {
    let sandbox = Sandbox::new("stale by settings");
    let host = expect(&mut sandbox.program("rustc", &["--print=host-tuple"]), 0, &[]).output;
    sandbox.case("echo/a", "", "1");
    for setting in [format!("target = \"{}\"", host.trim()), "dep-info-basedir = \"..\"".into()] {
        sandbox.write(".cargo/config.toml", &format!("[build]\n{setting}"));
        sandbox.write("problems/echo/src/main.rs", "fn main() { print!(\"1\") }");
        sandbox.expect(&["check", "echo"], 0, &["AC "]);
        move_an_old_file(&sandbox, "problems/echo/src/main.rs", "fn main() { print!(\"2\") }");
        sandbox.expect(&["check", "echo"], 1, &["found    \"2\""]);
    }
}

#[test]
fn each_binary_is_its_own_and_so_is_its_trouble() {
    let sandbox = Sandbox::new("own");
    let bin = |name: &str| format!("[[bin]]\nname = \"{name}\"\npath = \"src/main.rs\"\n");
    sandbox.problem(
        "twins",
        &(bin("left") + &bin("right")),
        "fn main() { print!(env!(\"CARGO_BIN_NAME\")) }",
    );
    sandbox.problem(
        "gated",
        &(bin("gated") + "required-features = [\"x\"]\n[features]\nx = []"),
        "fn main() {}",
    );
    sandbox.problem("scripted", "", "fn main() {}");
    sandbox.write("problems/scripted/build.rs", "fn main() { panic!(\"no luck\") }");
    for name in ["left", "right", "gated", "scripted"] {
        sandbox.case(&format!("{name}/a"), "", name);
    }
    let said =
        ["CE   gated", "requires the features", "CE   scripted", "no luck", "2 passed, 2 failed"];
    sandbox.expect(&["check"], 1, &said);
    sandbox.expect(&["check", "left", "right", "--bundled"], 0, &["2 passed"]);
    sandbox.expect(
        &["check", "left", "--bundled", "--source-limit", "10"],
        1,
        &["source limit of 10"],
    );
}

#[test]
fn our_profile_checks_assertions_names_lines_and_optimises_every_library() {
    let sandbox = Sandbox::new("profile");
    sandbox.write(
        "Cargo.toml",
        &fs::read_to_string(format!("{CHECKOUT}/Cargo.toml"))
            .unwrap()
            .replace("\ndefault-members", "\nexclude = [\"files\"]\nmetadata.unused"),
    );
    sandbox.package("files/kit", "");
    sandbox.write("files/kit/build.rs", "fn main() { println!(\"cargo:rustc-env=LEVEL={}\", std::env::var(\"OPT_LEVEL\").unwrap()) }");
    sandbox.write("files/kit/src/lib.rs", "pub const LEVEL: &str = env!(\"LEVEL\");");
    let main =
        "#[inline(never)] fn inner(n: usize) { debug_assert!(n == 0, \"level {}\", kit::LEVEL); }
        fn main() {
            let unused = inner(std::env::args().count());
            println!();
        }";
    sandbox.problem("echo", "[dependencies]\nkit.path = \"../../files/kit\"", main);
    sandbox.case("echo/a", "", "");
    sandbox
        .expect(&["check", "echo", "--case", "a"], 1, &["RE ", "level 3"])
        .notes(&["unused variable"]);
    // Wine cannot read the lines.
    if cfg!(unix) {
        expect(
            sandbox.command(&["check", "echo"]).env("RUST_BACKTRACE", "1"),
            1,
            &["src/main.rs:3:"],
        );
    }
}

#[test]
fn a_case_in_doubt_is_named() {
    let sandbox = Sandbox::new("doubts");
    let check = |status, said: &[&str]| {
        sandbox.expect(&["check", "echo", "--command", "act cat"], status, said)
    };
    sandbox.case("echo/a", "\u{feff}1\u{a0}2", "1 2");
    sandbox.write("testdata/echo/a.ans", "1 2\r\n");
    sandbox.write("testdata/echo/notes.txt", "");
    sandbox.case("echo/data/sample/1", "1", "mine");
    sandbox.write("testdata/echo/data/sample/1.ans", "1");
    check(0, &["2 passed"]);
    sandbox.write("testdata/echo/a.ans", "3");
    sandbox.write("testdata/echo/input2.txt", "");
    sandbox.write("testdata/echo/output2.txt", "");
    check(
        1,
        &["a.ans and a.out differ", "echo/input2.txt", "echo/output2.txt", "1 passed, 3 failed"],
    );
    for eps in ["1", "6", "1e6"] {
        sandbox.expect(&["check", "echo", "--tolerance", eps], 2, &["below 1"]);
    }
}

#[test]
fn a_helper_is_at_fault_by_what_it_does_and_not_by_its_words() {
    let sandbox = Sandbox::new("helpers");
    sandbox.case("echo/a", "1\n", "1\n");
    let check = |role, helper, status, said| {
        sandbox.expect(&["check", "echo", "--command", "act say=2", role, helper], status, &[said]);
    };
    check("--checker", "act warn=Traceback exit=1", 2, "the checker itself failed");
    check("--interactor", "act warn=Traceback exit=1", 2, "the interactor itself failed");
    check("--checker", "act accept-the-answer \"say=Syntax error: cannot open\" exit=1", 1, "WA ");

    let flags = [
        "--interactor",
        "act say=ping read",
        "--command",
        "act read say=pong \"warn=warning: hm\"",
    ];
    let said = ["interactor: ping\n    solution:   pong", "warning: hm"];
    sandbox.expect(&[&["check", "echo", "--case", "a"], &flags[..]].concat(), 0, &said);
}

#[test]
fn a_tolerance_sees_every_digit() {
    let sandbox = Sandbox::new("long numbers");
    sandbox.case("echo/differs", "9007199254740992", "9007199254740993");
    sandbox.case("echo/equal", "9007199254740993.0", "9007199254740993");
    sandbox.expect(&["check", "echo", "--tolerance", "0"], 1, &["1 passed, 1 failed"]);
}
