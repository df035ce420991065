//! Runs a crate's real binaries from its tests.

use crate::{Generator, Naive, Rng, Size};
use fastio::{Reader, Writer};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// Asserts that every binary in `solutions` gives exactly the stored output for each of its cases
/// in `testdata`, and that its naive twin does too unless the case has flags or is named
/// `beyond-…` or `large-…`. `default_binary` is the path of the crate's default binary.
pub fn check_cases(default_binary: &str, solutions: &[(&str, Naive)]) {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata");
    for &(name, naive) in solutions {
        let entries =
            fs::read_dir(testdata.join(name)).expect("every binary has a folder of cases");
        let mut inputs: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        assert!(!inputs.is_empty(), "{name} has no cases");
        for path in inputs {
            let input = fs::read(&path).unwrap();
            let expected = fs::read_to_string(path.with_extension("out")).unwrap();
            let flags = fs::read_to_string(path.with_extension("args")).unwrap_or_default();
            assert_eq!(run(default_binary, name, &flags, &input), expected, "{path:?}");
            // The others are too large for a naive solution, or outside what it accepts.
            let case = path.file_name().unwrap().to_string_lossy();
            if flags.is_empty() && !case.starts_with("beyond-") && !case.starts_with("large-") {
                assert_eq!(run_naive(naive, &input), expected, "the naive twin on {path:?}");
            }
        }
    }
}

/// Asserts that every binary agrees with its naive twin on 150 seeded inputs of growing size.
pub fn compare(
    default_binary: &str,
    generators: &[(&str, Generator)],
    solutions: &[(&str, Naive)],
) {
    assert_eq!(generators.len(), solutions.len());
    for (&(name, generator), &(twin, naive)) in generators.iter().zip(solutions) {
        assert_eq!(name, twin, "generators and naive solutions are listed in one order");
        for seed in 0..150 {
            let input = generator(&mut Rng::new(seed), Size(1 + seed as usize / 6));
            let actual = run(default_binary, name, "", input.as_bytes());
            assert_eq!(actual, run_naive(naive, input.as_bytes()), "{name} on\n{input}");
        }
    }
}

/// The standard output of a run that must succeed.
pub(crate) fn run(default_binary: &str, name: &str, flags: &str, input: &[u8]) -> String {
    let output = attempt(default_binary, name, flags, input);
    let (input, errors) = (String::from_utf8_lossy(input), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{name} failed on\n{input}\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn attempt(default_binary: &str, name: &str, flags: &str, input: &[u8]) -> Output {
    let mut child = Command::new(sibling(default_binary, name))
        .args(flags.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A binary that stops reading early is judged by its status and output.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

/// The path of the binary `name`, which was built beside `default_binary`.
pub fn sibling(default_binary: &str, name: &str) -> PathBuf {
    Path::new(default_binary).with_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

fn run_naive(naive: Naive, input: &[u8]) -> String {
    let mut text = Vec::new();
    let (mut reader, mut writer) = (Reader::new(input), Writer::new(&mut text));
    let result = naive(&mut reader, &mut writer)
        .and_then(|()| reader.expect_end("the end of input"))
        .and_then(|()| writer.flush());
    if let Err(error) = result {
        panic!("the naive twin refused\n{}\n{error}", String::from_utf8_lossy(input));
    }
    drop(writer);
    String::from_utf8(text).unwrap()
}
