//! The model test on both forms of a submission. Cargo cannot build those here, since testkit turns
//! fastio's default features back on.

use std::path::Path;
use std::process::Command;

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
}

fn passes_the_model(name: &str, features: &[&str]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let rustc = || {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2021", "-Cdebug-assertions"]);
        rustc.args(features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
        rustc.arg("--out-dir").arg(&folder).arg("-L").arg(&folder);
        rustc
    };
    succeed(rustc().args([
        "-Copt-level=1",
        "--crate-type=lib",
        "--crate-name=fastio",
        "src/lib.rs",
    ]));
    succeed(rustc().args([
        "--test",
        "--crate-name=model",
        "--extern=fastio",
        "tests/model/main.rs",
    ]));
    succeed(&mut Command::new(folder.join("model")));
}

#[test]
fn the_core_alone_passes_the_model() {
    passes_the_model("fastio-core", &[]);
}

#[test]
fn the_tuned_layer_without_the_local_one_passes_the_model() {
    passes_the_model("fastio-tuned", &["tuned"]);
}
