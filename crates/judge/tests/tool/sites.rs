//! What a problem's link says of its judge.

use crate::sandbox::{Sandbox, CHECKOUT};
use harness::workspace::sites::{Site, SITES, UNLIMITED_STACK};

const ATCODER: &str = "https://atcoder.jp/contests/abc1/tasks/abc1_a";
/// Edition 2024 refuses this pattern.
const OLD_PATTERN: &str =
    r#"fn main() { print!("{}", [1].iter().enumerate().filter(|(_, &v)| v > 0).count()) }"#;

fn linked(link: &str, more: &str) -> String {
    format!("[package.metadata.judge]\nlinks = [\"{link}\"]\n{more}")
}

fn row(site: &Site) -> String {
    let editions = site.editions.map(|[oldest, newest]| {
        if oldest == newest {
            oldest.into()
        } else {
            format!("{oldest} to {newest}")
        }
    });
    let stack = site.stack.map(|bytes| {
        if bytes == UNLIMITED_STACK {
            "unlimited".into()
        } else {
            format!("{} MB", bytes >> 20)
        }
    });
    let crates = site.crates().count();
    let cells = [
        Some(site.name.into()),
        site.rust.map(|rust| format!("1.{rust}")),
        editions,
        site.source_limit.map(|bytes| format!("{bytes} bytes")),
        stack,
        site.is_on_windows.then(|| "Windows".into()),
        (crates > 0).then(|| crates.to_string()),
    ];
    String::from_iter(cells.map(|cell| cell.map_or("| ".into(), |cell| format!("| {cell} ")))) + "|"
}

#[test]
fn the_manual_has_the_same_table() {
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/scripts/docs/submitting.md")).unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| judge | Rust |")).skip(2);
    let rows = Vec::from_iter(table.take_while(|line| line.starts_with('|')));
    assert_eq!(rows, Vec::from_iter(SITES.iter().map(row)));
}

#[test]
fn a_file_is_compiled_in_an_edition_that_its_judge_has() {
    let sandbox = Sandbox::new("judge's edition");
    sandbox.case("echo/a", "", "1");
    sandbox.problem("echo", &linked(ATCODER, ""), OLD_PATTERN);
    sandbox.expect(&["submit", "echo"], 1, &["CE ", "in edition 2024", "Held back"]);
    sandbox.expect(&["submit", "echo", "--edition", "2021"], 0, &["Ready", "in edition 2021"]);
    sandbox.package("problems/echo", &linked(ATCODER, "edition = \"2018\""));
    sandbox.expect(&["submit", "echo"], 0, &["Ready", "in edition 2018"]);
    sandbox.problem("echo", &linked(ATCODER, ""), "fn main() { print!(\"1\") }");
    sandbox.expect(&["submit", "echo"], 0, &["Ready", "compiled in edition 2024"]);
}

#[test]
fn an_import_starts_in_an_edition_that_its_judge_has() {
    let sandbox = Sandbox::warm("import's edition");
    for (name, link, edition) in [
        ("new", ATCODER, "\nedition = \"2024\"\n"),
        ("usual", "https://codeforces.com/1", "\nedition.workspace"),
    ] {
        let sample = r#"[{"input": "2 3 4", "output": "7"}]"#;
        sandbox.write(
            "files/a.json",
            &format!(r#"{{"name": "A", "url": "{link}", "tests": {sample}}}"#),
        );
        sandbox.expect(&["new", name, "--from", "a.json"], 0, &[]);
        assert!(sandbox.read(&format!("problems/{name}/Cargo.toml")).contains(edition));
    }
    sandbox.expect(&["submit", "new"], 0, &["Ready", "compiled in edition 2024"]);
}

#[test]
fn the_judge_gives_the_source_limit_and_its_older_rust_is_named() {
    let sandbox = Sandbox::new("judge's limits");
    let main = format!("fn main() {{}} // {}", "x".repeat(60_000));
    sandbox.problem("echo", &linked("https://codeforces.com/1", ""), &main);
    sandbox.expect(&["submit", "echo"], 0, &["Written"]);
    sandbox.package("problems/echo", &linked("https://www.spoj.com/problems/A", ""));
    sandbox.expect(&["submit", "echo"], 1, &["source limit of 50000"]);
    let submit = ["submit", "echo", "--source-limit", "70000"];
    sandbox.expect(&submit, 0, &["not judged: on SPOJ's Rust 1.56"]);
}

#[test]
fn a_crate_that_the_judge_has_is_left_out() {
    let sandbox = Sandbox::new("judge's crates");
    // Our own crates stand in for those of crates.io.
    let vendored =
        "[source.crates-io]\nreplace-with = \"own\"\n[source.own]\ndirectory = \"files/vendored\"";
    sandbox.write(".cargo/config.toml", vendored);
    for (folder, name, version, more, source) in [
        (
            "a",
            "proconio",
            "0.5.1",
            "[dependencies]\nsugar = \"1\"\n[features]\nderive = []\nodd = []",
            "pub use sugar::*; pub const N: u8 = 1;",
        ),
        ("b", "proconio", "0.4.0", "", "pub const N: u8 = 1;"),
        (
            "c",
            "sugar",
            "1.0.0",
            "[lib]\nproc-macro = true",
            "use proc_macro::TokenStream as T;
            #[proc_macro_attribute] pub fn fastout(_: T, item: T) -> T { item }",
        ),
    ] {
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"{version}\"\nedition = \"2021\"\n{more}"
        );
        sandbox.write(&format!("files/vendored/{folder}/Cargo.toml"), &manifest);
        sandbox.write(&format!("files/vendored/{folder}/src/lib.rs"), source);
        sandbox.write(&format!("files/vendored/{folder}/.cargo-checksum.json"), r#"{"files": {}}"#);
    }
    sandbox.case("echo/a", "", "1");
    let is_bundled = |needs: &str, keys: &str, attribute: &str| {
        let manifest = format!("[dependencies]\nproconio = {needs}\n{}", linked(ATCODER, keys));
        sandbox.problem(
            "echo",
            &manifest,
            &format!("{attribute} fn main() {{ print!(\"{{}}\", proconio::N) }}"),
        );
        let said = sandbox.expect(&["submit", "echo"], 0, &["Ready"]).output;
        let is_bundled = sandbox.read("target/submit/echo.rs").contains("mod proconio");
        assert_eq!(said.contains("since the judge has them: proconio"), !is_bundled);
        assert_eq!(
            said.contains("not judged: with AtCoder's proconio 0.5.0, as 0.5.1"),
            !is_bundled
        );
        is_bundled
    };
    assert!(!is_bundled(
        r#"{ version = "0.5", features = ["derive"] }"#,
        "",
        "#[proconio::fastout]"
    ));
    assert!(is_bundled(r#""0.4""#, "", ""), "another version");
    assert!(is_bundled(r#"{ version = "0.5", features = ["odd"] }"#, "", ""), "another feature");
    assert!(is_bundled(r#""0.5""#, "keep = []", ""), "the key wins");
}

#[test]
#[cfg(unix)]
fn what_windows_lacks_does_not_go_to_codeforces() {
    let sandbox = Sandbox::new("judge's system");
    sandbox.case("echo/a", "", "");
    let submit = |link, items: &str, status, said: &str| {
        sandbox.problem("echo", &linked(link, ""), &format!("{items}\nfn main() {{}}"));
        sandbox.expect(&["submit", "echo"], status, &[said]).output
    };
    let (codeforces, import) = ("https://codeforces.com/1", "use std::os::unix::io::FromRawFd;");
    submit(codeforces, import, 1, "Codeforces compiles on Windows");
    submit(ATCODER, import, 0, "Ready");
    assert!(!submit(codeforces, &format!("#[cfg(unix)] {import}"), 0, "Ready").contains("Windows"));
    submit(
        codeforces,
        "extern \"C\" { fn getchar(); }",
        0,
        "not judged: whether this compiles on Windows",
    );
}

#[test]
fn a_sites_table_must_match_a_link_and_have_known_keys() {
    let sandbox = Sandbox::new("site typo");
    sandbox.case("echo/a", "", "");
    let cses = "https://cses.fi/problemset/task/1094";
    for (table, said) in [
        (
            "site.cses_1049.time-limit = 1",
            "site.cses_1049 matches none of its links, whose names are: cses_1094",
        ),
        ("site.cses_1094.time_limit = 1", "site.cses_1094: \"time_limit\" is not one of"),
    ] {
        sandbox.package("problems/echo", &linked(cses, table));
        sandbox.expect(&["check", "echo"], 2, &[said]);
        sandbox.expect(&["check", "cses_1094"], 2, &[said]);
    }
    // An earlier `new --like` left such a table.
    sandbox
        .package("problems/echo", "[package.metadata.judge]\nlinks = []\nsite.boj_1.at-most = [1]");
    sandbox.expect(&["check", "echo"], 0, &["1 passed"]);
}
