//! What later releases of Rust change, played by this one. CI also runs other tests with Cargo's newer
//! layout of folders.

use crate::sandbox::{expect, Sandbox};
use crate::verdicts::move_an_old_file;

const EXITS: &str = "use std::io::{self, Write}; fn main() {
    let mut output = io::BufWriter::new(io::stdout().lock());
    writeln!(output, \"1\").unwrap();
    if std::env::args().count() == 9 { std::process::exit(0) }
}";

#[test]
fn the_stream_check_follows_a_moved_item_and_admits_a_renamed_one() {
    let sandbox = Sandbox::new("moved names");
    sandbox.case("echo/a", "", "1");
    sandbox.problem("echo", "", EXITS);
    let unchecked = "not judged: the use of the standard streams";
    for (from, to, status, said) in [
        ("std::io::buffered", "alloc::io::buffered", 1, "flush the BufWriter"),
        ("std::io::stdio", "core::io::terminal", 1, "flush the BufWriter"),
        ("::BufWriter", "::Buffered", 0, unchecked),
        ("::_print", "::_show", 1, "flush the BufWriter"),
    ] {
        let rename = format!("sed '/^;/s/{from}/{to}/g' bundle.ll > new && mv new bundle.ll");
        // Other calls of rustc run in the same folder at the same time, and must leave the file alone.
        let script = format!("rustc \"$@\" || exit\ncase \"$*\" in *llvm-ir*) {rename} ;; esac");
        sandbox.script("files/newer", &script);
        let mut submit = sandbox.command(&["submit", "echo"]);
        expect(submit.env("RUSTC", sandbox.path("files/newer")), status, &[said]);
    }
    sandbox.problem("echo", "", "fn main() { println!(\"1\") }");
    let mut submit = sandbox.command(&["submit", "echo"]);
    expect(submit.env("RUSTC", sandbox.path("files/newer")), 0, &[unchecked]);
    assert!(!sandbox.expect(&["submit", "echo"], 0, &["Ready"]).output.contains(unchecked));
}

#[test]
fn a_crate_is_left_to_the_judge_with_its_metadata_apart() {
    let sandbox = Sandbox::new("metadata apart");
    sandbox.package("crates/kit", "");
    sandbox.write("crates/kit/src/lib.rs", "pub fn one() -> u8 { 1 }");
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"";
    sandbox.problem("echo", needs, "fn main() { print!(\"{}\", kit::one()) }");
    sandbox.write("problems/echo/wrong/two.rs", "// WA echo: two\nfn main() { kit::one(); }");
    sandbox.case("echo/a", "", "1");
    for arguments in [&["submit", "echo", "--keep", "kit"][..], &["check", "echo", "--wrong"]] {
        let mut command = sandbox.command(arguments);
        command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true");
        expect(&mut command, 0, &["1 passed"]);
    }
}

#[test]
fn a_target_folder_with_no_tag_is_cleaned() {
    let sandbox = Sandbox::new("no tag");
    let refusing = format!(
        "case \"$*\" in clean*--target-dir*) exit 101 ;; esac\nexec '{}' \"$@\"",
        env!("CARGO")
    );
    sandbox.script("files/newer", &refusing);
    sandbox.write("files/global/mine", "");
    for number in ["1", "2"] {
        let main = format!("fn main() {{ print!(\"{number}\") }}");
        move_an_old_file(&sandbox, "problems/echo/src/main.rs", &main);
        sandbox.case("echo/a", "", number);
        let mut check = sandbox.command(&["check", "echo"]);
        check.env("CARGO", sandbox.path("files/newer")).env("CARGO_TARGET_DIR", "global");
        expect(&mut check, 0, &["1 passed"]);
    }
    assert_eq!(sandbox.read("files/global/mine"), "");
}
