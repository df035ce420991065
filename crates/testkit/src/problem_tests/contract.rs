//! The rules of input, errors and exit status that every binary shares.

use super::subject::{Problem, Subject};
use crate::{lines, Rng, Size};
use harness::process::Run;

const ESCAPE: u8 = 0x1b;

/// Asserts that each binary keeps those rules.
pub fn check_contract(problem: &'static Problem) {
    let workspace = problem.workspace();
    for &(name, generator) in problem.generators {
        let subject = Subject::new(problem, &workspace, name);
        let rng = &mut Rng::new(1);
        let clean = generator(rng, Size(6));
        let answer = subject.answer(&[], clean.as_bytes());
        for (form, input) in forms(&clean) {
            let run = subject.run(&[], &input);
            assert!(run.output == answer.as_bytes() && run.errors.is_empty(), "{name}: {form}");
        }

        let help = subject.answer(&["--help"], b"");
        assert!(["Input:", "Output:", "Limits:"].iter().all(|part| help.contains(part)));
        let (input, output) = example(&help);
        assert_eq!(subject.answer(&[], input.as_bytes()), output, "the example of {name}");
        // What is drawn is each problem's own test, against a worked trace.
        if help.contains("--trace") {
            assert_eq!(subject.answer(&["--trace"], clean.as_bytes()), answer, "{name}");
        }
        assert_refused(name, &subject.run(&["--no-such-flag"], clean.as_bytes()));
        for input in
            [String::new(), " \n".into(), format!("Sample input:\n{clean}"), "\0".repeat(9)]
        {
            assert_refused(name, &subject.run(&[], input.as_bytes()));
        }
        for input in slips(&clean) {
            assert_refused(name, &subject.run(&[], input.as_bytes()));
        }
        for _ in 0..60 {
            check_damaged(&subject, name, &damage(&clean, rng));
        }
    }
}

/// Damage may leave another valid input, whose answer must then be the naive solution's. If that
/// refuses it, it may still be one beyond the judge's limits, but not with a control character.
fn check_damaged(subject: &Subject, name: &str, input: &[u8]) {
    let run = subject.run(&[], input);
    let what = format!("{name} on {:?}", String::from_utf8_lossy(input));
    if !run.succeeded() {
        return assert_refused(&what, &run);
    }
    assert!(!input.contains(&ESCAPE), "{what}: junk passed");
    if let Some(expected) = subject.naive_answer(input) {
        subject.assert_accepts(input, &expected);
    }
}

/// The two columns of the example in `help`, left and right of the word "gives".
fn example(help: &str) -> (String, String) {
    let block = help[help.find("Example:").expect("an example")..].replace("Example:", "        ");
    let middle = block.find("gives").expect("an answer");
    let rows = || block.lines().take_while(|row| !row.is_empty());
    let input = rows().map(|row| row.get(..middle).unwrap_or(row));
    (lines(input), lines(rows().filter_map(|row| row.get(middle + "gives  ".len()..))))
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    vec![
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("a BOM and CRLF", windows.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines and padding", format!("\n {}", clean.replace('\n', " \t\n\n")).into()),
        ("tabs", clean.replace(' ', "\t ").into()),
        ("no-break spaces", clean.replace(' ', "\u{a0}").into()),
        ("a final Ctrl-Z", format!("{clean}\x1a").into()),
    ]
}

/// Inputs with text after their end, however far after.
fn slips(clean: &str) -> [String; 2] {
    let far = "\n".repeat(200_000);
    [format!("{clean}0 0 B\n"), format!("{clean}{far}0 0 B")]
}

pub(super) fn damage(clean: &str, rng: &mut Rng) -> Vec<u8> {
    let huge = "9".repeat(45);
    let junk: [&[u8]; 12] =
        [b"", b"0", b"1", b"-1", b"-", b" ", b",", b":", b"x", b"\xff", &[ESCAPE], huge.as_bytes()];
    let mut input = clean.as_bytes().to_vec();
    let start = rng.index(0..=input.len() - 1);
    let end = if rng.one_in(8) { input.len() } else { start + rng.index(0..=1) };
    input.splice(start..end, rng.pick(&junk).iter().copied());
    input
}

#[track_caller]
fn assert_refused(what: &str, run: &Run) {
    let error = String::from_utf8_lossy(&run.errors);
    let is_one_line = error.starts_with("error: ") && !error.trim_end().contains(char::is_control);
    assert!(run.end.code() == Some(2) && run.output.is_empty() && is_one_line, "{what}: {error}");
}
