//! Tests of both forms of a submission. Cargo cannot build those here, since testkit turns fastio's
//! default features back on.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let said =
        || String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{}", said());
    output
}

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// fastio, built with some of its features.
struct Layers {
    folder: PathBuf,
    features: &'static [&'static str],
}

impl Layers {
    fn build(features: &'static [&'static str], level: u8) -> Layers {
        let name = format!("fastio-{}", features.join("-"));
        let layers = Layers { folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), features };
        let library = ["--crate-type=lib", "--crate-name=fastio", "src/lib.rs"];
        succeed(layers.rustc().arg(format!("-Copt-level={level}")).args(library));
        layers
    }

    fn rustc(&self) -> Command {
        let mut rustc = rustc();
        rustc.args(["--edition=2021", "-Cdebug-assertions"]);
        rustc.args(self.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
        rustc.arg("--out-dir").arg(&self.folder).arg("-L").arg(&self.folder);
        rustc
    }

    fn pass_the_model(&self) {
        let model = ["--test", "--crate-name=model", "--extern=fastio", "tests/model/main.rs"];
        succeed(self.rustc().args(model));
        succeed(&mut Command::new(self.folder.join("model")));
    }

    fn print_as_std_does(&self) {
        succeed(self.rustc().args(["--extern=fastio", "tests/programs/printing.rs"]));
        let printed = succeed(&mut Command::new(self.folder.join("printing")));
        let [ours, stds] =
            [printed.stdout, printed.stderr].map(|it| String::from_utf8(it).unwrap());
        for (ours, stds) in ours.lines().zip(stds.lines()) {
            assert_eq!(ours, stds);
        }
        assert!(ours.len() == stds.len() && ours.len() > 1_000_000);
    }

    /// Whether a `main` with this `body` compiles in edition 2024.
    fn accept(&self, body: &str) -> bool {
        let file = self.folder.join("call.rs");
        std::fs::write(&file, format!("fn main() {{ {body} }}")).unwrap();
        let mut rustc = rustc();
        rustc.args(["--edition=2024", "--emit=metadata", "--extern=fastio", "-L.", "call.rs"]);
        rustc.current_dir(&self.folder).output().unwrap().status.success()
    }
}

#[test]
fn the_core_alone_passes_the_model_and_prints_as_std_does() {
    let layers = Layers::build(&[], 1);
    layers.pass_the_model();
    layers.print_as_std_does();
}

#[test]
fn so_does_the_tuned_layer_without_the_local_one() {
    let layers = Layers::build(&["tuned"], 1);
    layers.pass_the_model();
    layers.print_as_std_does();
}

#[test]
fn all_layers_print_and_refuse_as_std_does() {
    let layers = Layers::build(&["local", "tuned"], 0);
    layers.print_as_std_does();
    for (call, compiles) in [
        (r#"println!("{}", const { 1 })"#, true),
        (r#"println!("{}", todo!())"#, true),
        (r#"const value: u8 = 1; static erased: u8 = 1; println!("{:?}", value)"#, true),
        (r#"println!("{}", 1, 2)"#, false),
        (r#"println!("{} {}", 1)"#, false),
        (r#"println!("none", 1)"#, false),
        (r#"println!("{} {}", a = 1, 2)"#, false),
        (r#"println!("{}", vec![1])"#, false),
        (r#"println!("{} {}", 1, (1, 2))"#, false),
        (r#"println!("{}", "ab"[1..])"#, false),
        (r#"println!("{:x}", 0.5)"#, false),
        (r#"let format = "{}"; println!(format, 1)"#, false),
        (r#"let mut a = 1; println!("{} {}", a, { a += 1; a })"#, false),
        (r#"#[repr(packed)] struct P(u8, u32); println!("{}", P(0, 0).1)"#, false),
        (r#"static mut N: u8 = 0; unsafe { println!("{}", N) }"#, false),
        (r#"println!("{}", *std::ptr::null::<u8>())"#, false),
    ] {
        assert_eq!(layers.accept(call), compiles, "std's {call}");
        assert_eq!(
            layers.accept(&format!("use fastio::short::println; {call}")),
            compiles,
            "{call}"
        );
    }
}
