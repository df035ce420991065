//! Other people's crates, here from a git repository of our own.

use crate::sandbox::{expect, temporary, Sandbox};
use std::process::Command;

const SHELF: [(&str, &str); 7] = [
    (
        "Cargo.toml",
        r#"[package]
        name = "shelf-rs"
        version = "1.2.3"
        edition = "2018"
        license = "MIT"
        [lib]
        name = "shelf"
        [features]
        wide = []
        [dependencies]
        base = { package = "plank", path = "plank" }
        sugar = { path = "sugar" }"#,
    ),
    (
        "build.rs",
        r#"fn main() {
        println!("cargo:rustc-cfg=probed");
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "pub fn made() -> u8 { 5 }").unwrap();
    }"#,
    ),
    (
        "src/lib.rs",
        r#"// A remark.
        pub use sugar::*;
        include!(concat!(env!("OUT_DIR"), "/made.rs"));
        #[cfg(all(feature = "wide", probed, not(docsrs)))]
        pub fn width() -> u8 { base::two() }"#,
    ),
    ("plank/Cargo.toml", "[package]\nname = \"plank\"\nversion = \"0.1.0\"\nedition = \"2021\""),
    ("plank/src/lib.rs", "pub fn two() -> u8 { 2 }"),
    (
        "sugar/Cargo.toml",
        "[package]\nname = \"sugar\"\nedition = \"2021\"\n[lib]\nproc-macro = true",
    ),
    (
        "sugar/src/lib.rs",
        "use proc_macro::TokenStream as T;\n#[proc_macro] pub fn same(tokens: T) -> T { tokens }",
    ),
];

/// Commits the files of the shelf, and returns the repository's address.
fn shelve(sandbox: &Sandbox) -> String {
    // A plain path, since it goes into an address.
    let repository = temporary("shelf");
    std::fs::remove_dir_all(&repository).ok();
    for (path, text) in SHELF {
        sandbox.write(repository.join(path).to_str().unwrap(), text);
    }
    for step in ["init -q", "add .", "-c user.name=t -c user.email=t@localhost commit -qm t"] {
        expect(Command::new("git").args(step.split(' ')).current_dir(&repository), 0, &[]);
    }
    format!("file:///{}", repository.to_str().unwrap().replace('\\', "/").trim_start_matches('/'))
}

#[test]
#[cfg_attr(windows, ignore = "it needs git, which Windows may lack")]
fn a_git_dependency_is_bundled_kept_or_refused() {
    let sandbox = Sandbox::new("git");
    let address = shelve(&sandbox);
    let needs =
        format!("[dependencies]\nshelf-rs = {{ git = \"{address}\", features = [\"wide\"] }}");
    let solve = |value: &str| {
        sandbox.problem("echo", &needs, &format!("fn main() {{ println!(\"{{}}\", {value}) }}"))
    };
    sandbox.case("echo/a", "", "2");

    solve("shelf::width()");
    sandbox.expect(&["check", "echo", "--bundled"], 0, &[]);
    let credits = ["// shelf-rs 1.2.3, licence: MIT\n", "// plank 0.1.0, licence: not stated\n"];
    assert!(!sandbox.expect(&["bundle", "echo"], 0, &credits).output.contains("A remark"));
    solve("shelf::made() - 3");
    sandbox.expect(&["check", "echo", "--bundled"], 0, &[]);
    solve("shelf::same!(2)");
    sandbox.expect(&["bundle", "echo"], 2, &["cannot be bundled", "procedural macros of sugar"]);
    sandbox.expect(&["check", "echo", "--bundled", "--keep", "shelf-rs"], 0, &[]);
    assert!(!sandbox
        .expect(&["bundle", "echo", "--keep", "shelf"], 0, &[])
        .output
        .contains("mod shelf"));
    sandbox.expect(&["bundle", "echo", "--keep", "shelve"], 2, &["no crate called \"shelve\""]);
    let setting = format!("{needs}\n[package.metadata.judge]\nkeep = [\"shelf-rs\"]");
    sandbox.package("problems/echo", &setting);
    assert!(!sandbox.expect(&["bundle", "echo"], 0, &[]).output.contains("mod shelf"));
}

#[test]
fn a_kept_crate_is_the_one_built_for_the_solution() {
    let sandbox = Sandbox::new("kept");
    sandbox.package("crates/derive", "[lib]\nproc-macro = true");
    let derive = "#[proc_macro_derive(Nothing)]
        pub fn nothing(_: proc_macro::TokenStream) -> proc_macro::TokenStream { Default::default() }";
    sandbox.write("crates/derive/src/lib.rs", derive);
    sandbox.package(
        "crates/kit",
        "[features]\nhost = []\n[dependencies]\nderive.path = \"../derive\"",
    );
    sandbox.write(
        "crates/kit/src/lib.rs",
        "pub use derive::Nothing; pub const IS_HOST: bool = cfg!(feature = \"host\");",
    );
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"
        [build-dependencies]\nkit = { path = \"../../crates/kit\", features = [\"host\"] }";
    sandbox.problem(
        "echo",
        needs,
        "#[derive(kit::Nothing)] struct S; fn main() { let S = S; print!(\"{}\", kit::IS_HOST) }",
    );
    sandbox.write("problems/echo/build.rs", "fn main() {}");
    sandbox.case("echo/a", "", "false");
    let check = ["check", "echo", "--bundled", "--keep", "kit"];
    sandbox.expect(&check, 0, &["1 passed"]);

    sandbox.write("files/other.rs", "fn main() { println!(\"rustc 1.0\") }");
    expect(&mut sandbox.program("rustc", &["other.rs"]), 0, &[]);
    let with_another = [&check[..], &["--rustc", "./other"]].concat();
    sandbox.expect(&with_another, 2, &["--keep does not go with"]);
}

#[test]
fn generated_code_is_that_made_for_the_solution() {
    let sandbox = Sandbox::new("generated code");
    sandbox.package("crates/kit", "[features]\nhost = []");
    let script = r#"fn main() {
        let is_host = std::env::var("CARGO_FEATURE_HOST").is_ok();
        // The host's run ends last.
        std::thread::sleep(std::time::Duration::from_millis(if is_host { 300 } else { 0 }));
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", is_host.to_string()).unwrap();
    }"#;
    sandbox.write("crates/kit/build.rs", script);
    let library = r#"pub const IS_HOST: bool = include!(concat!(env!("OUT_DIR"), "/made.rs"));"#;
    sandbox.write("crates/kit/src/lib.rs", library);
    let needs = "[dependencies]\nkit.path = \"../../crates/kit\"
        [build-dependencies]\nkit = { path = \"../../crates/kit\", features = [\"host\"] }";
    sandbox.problem("echo", needs, "fn main() { print!(\"{}\", kit::IS_HOST) }");
    sandbox.write("problems/echo/build.rs", "fn main() {}");
    sandbox.case("echo/a", "", "false");
    sandbox.expect(&["check", "echo", "--bundled"], 0, &["1 passed"]);
}
