//! A command judges the build that it asked for, whatever else Cargo does and wherever it keeps it.

use crate::sandbox::{expect, wait_for, Sandbox};
use crate::verdicts::move_an_old_file;
use std::process::{Command, Stdio};

const KIT: &str = "[dependencies]\nkit.path = \"../../crates/kit\"";

/// Runs `meanwhile` when `stress` has built its programs, but has not run the solution yet.
fn stress_around(sandbox: &Sandbox, mut stress: Command, meanwhile: impl FnOnce()) -> String {
    let generator = "act touch=started await=go argument=1";
    stress.args(["stress", "echo", "--cases", "5", "--naive", "act cat", "--generator", generator]);
    let running = stress.arg("--no-shrink").stdout(Stdio::piped()).spawn().unwrap();
    wait_for("the generator", || sandbox.path("files/started").exists());
    meanwhile();
    sandbox.write("files/go", "\n");
    String::from_utf8(running.wait_with_output().unwrap().stdout).unwrap()
}

/// As in a contest, a plain `cargo run` builds with no debug assertions.
fn without_assertions(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    let manifest = sandbox.read("Cargo.toml");
    sandbox.write(
        "Cargo.toml",
        &manifest.replace("incremental", "debug-assertions = false\nincremental"),
    );
    sandbox
}

#[test]
fn cargo_run_does_not_swap_the_program_of_a_stress() {
    let sandbox = without_assertions("swapped");
    let main = sandbox.read("problems/echo/src/main.rs");
    sandbox.problem("echo", "", &main.replacen('{', "{ debug_assert!(false);", 1));
    let said = stress_around(&sandbox, sandbox.command(&[]), || {
        expect(&mut sandbox.cargo(&["run", "-p", "echo"]), 0, &[]);
    });
    assert!(said.starts_with("RE "), "{said}");
}

/// A `cargo run` that waits for our build would replace a shared program before we could copy it.
#[test]
fn cargo_run_beside_a_build_changes_no_verdict() {
    let sandbox = without_assertions("raced");
    sandbox.case("echo/a", "", "");
    for round in 0..3 {
        sandbox.problem("echo", "", &format!("fn main() {{ debug_assert!(false) }} // {round}"));
        let cargo_run = || drop(sandbox.cargo(&["run", "-p", "echo"]).output().unwrap());
        cargo_run();
        let mut check = sandbox.command(&["check", "echo"]).stdout(Stdio::null()).spawn().unwrap();
        while check.try_wait().unwrap().is_none() {
            cargo_run();
        }
        assert_eq!(check.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_check_of_an_edit_does_not_disturb_a_stress() {
    let sandbox = Sandbox::new("edited meanwhile");
    sandbox.case("echo/a", "", "old");
    let said = stress_around(&sandbox, sandbox.command(&[]), || {
        move_an_old_file(&sandbox, "problems/echo/src/main.rs", "fn main() { print!(\"old\") }");
        sandbox.expect(&["check", "echo"], 0, &["1 passed"]);
        expect(&mut sandbox.cargo(&["clean", "-p", "echo"]), 0, &[]);
    });
    assert!(said.contains("5 cases agree"), "{said}");
}

#[test]
fn workspaces_with_one_target_folder_run_their_own_programs() {
    let (first, second) = (Sandbox::new("shared target"), Sandbox::beside("its neighbour"));
    second.problem("echo", "", "fn main() { print!(\"second\") }");
    first.case("echo/a", "first", "first");
    second.case("echo/a", "", "second");
    let in_one_folder = |sandbox: &Sandbox, arguments: &[&str]| {
        let mut command = sandbox.command(arguments);
        command.env("CARGO_TARGET_DIR", first.path("files/target"));
        command
    };
    let check = |sandbox| drop(expect(&mut in_one_folder(sandbox, &["check"]), 0, &["1 passed"]));
    let said = stress_around(&first, in_one_folder(&first, &[]), || check(&second));
    assert!(said.contains("5 cases agree"), "{said}");
    for _ in 0..3 {
        let mut other = in_one_folder(&second, &["check"]).stdout(Stdio::null()).spawn().unwrap();
        check(&first);
        assert!(other.wait().unwrap().success());
    }
}

#[test]
fn two_programs_of_one_name_are_not_taken_for_each_other() {
    let sandbox = Sandbox::new("namesakes");
    sandbox.problem("other", "[[bin]]\nname = \"echo\"\npath = \"src/main.rs\"", "fn main() {}");
    for (package, role) in
        [("echo", "naive"), ("echo", "generate"), ("other", "naive"), ("other", "generate")]
    {
        sandbox.write(&format!("problems/{package}/examples/{package}_{role}.rs"), "fn main() {}");
    }
    sandbox.expect(&["stress"], 2, &["both echo and other have a program called echo"]);
}

#[test]
fn what_a_build_script_reads_counts_whatever_its_date() {
    let sandbox = Sandbox::new("watched");
    sandbox.package("crates/kit", "");
    sandbox.problem("echo", KIT, "fn main() { print!(\"{}\", kit::N) }");
    sandbox.write("crates/kit/src/lib.rs", r#"include!(concat!(env!("OUT_DIR"), "/n.rs"));"#);
    // A file of its package, one elsewhere, a folder, and a script that names nothing.
    for (file, watched) in [
        ("n", "n"),
        ("../../files/n", "../../files/n"),
        ("../../files/all/n", "../../files/all"),
        ("m", ""),
    ] {
        let script = format!(
            r#"fn main() {{
                if !{watched:?}.is_empty() {{ println!("cargo::rerun-if-changed={watched}") }}
                let code = format!("pub const N: u8 = {{}};", std::fs::read_to_string({file:?}).unwrap());
                std::fs::write(std::env::var("OUT_DIR").unwrap() + "/n.rs", code).unwrap();
            }}"#
        );
        sandbox.write("crates/kit/build.rs", &script);
        let file = format!("crates/kit/{file}");
        sandbox.write(&file, "1");
        for (number, command) in [("1", "check"), ("1", "submit"), ("2", "check"), ("3", "submit")]
        {
            move_an_old_file(&sandbox, &file, number);
            sandbox.case("echo/a", "", number);
            sandbox.expect(&[command, "echo"], 0, &["1 passed"]);
        }
        for (number, status) in [("3x", 1), ("3", 0)] {
            move_an_old_file(&sandbox, &file, number);
            sandbox.expect(&["check", "echo"], status, &[]);
        }
    }
}

#[test]
fn a_librarys_build_script_counts_in_the_file() {
    let sandbox = Sandbox::new("script results");
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/build.rs", "fn main() { println!(\"cargo::rustc-cfg=wide\") }");
    sandbox.write("crates/kit/src/lib.rs", "pub const IS_WIDE: bool = cfg!(wide);");
    sandbox.problem("echo", KIT, "fn main() { print!(\"{}\", kit::IS_WIDE) }");
    sandbox.case("echo/a", "", "true");
    sandbox.expect(&["submit", "echo"], 0, &["Ready"]);
}

#[test]
fn an_old_date_blocks_nothing_with_a_build_folder_apart() {
    let sandbox = Sandbox::new("build folder");
    for number in ["1", "2"] {
        let main = format!("fn main() {{ print!(\"{number}\") }}");
        move_an_old_file(&sandbox, "problems/echo/src/main.rs", &main);
        sandbox.case("echo/a", "", number);
        for command in ["submit", "check"] {
            let mut command = sandbox.command(&[command, "echo"]);
            command.env("CARGO_BUILD_BUILD_DIR", "apart/{workspace-path-hash}");
            expect(&mut command, 0, &["1 passed"]);
        }
    }
}

#[test]
fn a_file_that_is_not_utf8_or_does_not_link_is_a_compile_error() {
    let sandbox = Sandbox::new("no place");
    sandbox.case("echo/a", "", "");
    let unlinked = b"extern \"C\" { fn absent(); } fn main() { unsafe { absent() } }";
    // It stands for static arrays of gigabytes, which would take rustc a minute.
    let too_far = br#"std::arch::global_asm!(".lcomm NEAR, 3000000000", ".lcomm FAR, 8");
        fn main() { unsafe { std::arch::asm!("lea rax, [rip + FAR]", out("rax") _) } }"#;
    for main in [&b"// \xc7\xd1\nfn main() {}"[..], unlinked, too_far] {
        std::fs::write(sandbox.path("problems/echo/src/main.rs"), main).unwrap();
        for command in ["check", "submit"] {
            sandbox.expect(&[command, "echo"], 1, &["CE "]);
        }
    }
    let script = "fn main() { panic!(\"{}\", std::fs::read(\"absent\").unwrap_err()) }";
    sandbox.write("problems/echo/build.rs", script);
    sandbox.expect(&["check", "echo"], 1, &["CE ", "(os error 2)"]);
}
