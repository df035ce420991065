//! Kattis's default validator, against a plain model of its rules.

use crate::Sandbox;
use harness::cases::{Referee, Rules};
use testkit::Rng;

const SPACES: [char; 6] = [' ', '\t', '\n', '\x0b', '\x0c', '\r'];
const GAPS: [&str; 9] = [" ", "\n", "  ", " \n", "\n\n", "\r\n", "\t", "\x0b", "\x0c"];
/// Every difference of these numbers is exact in an `f64`.
const TOKENS: [&str; 20] = [
    "yes",
    "YES",
    "é",
    "É",
    "0",
    "-0",
    "1",
    "+1",
    "1.0",
    "1.25",
    "1.5",
    "2",
    "8",
    "1e1",
    "1E1",
    "10",
    "nan",
    "NaN",
    "\u{feff}1",
    "1\u{a0}2",
];

struct Model {
    is_case_sensitive: bool,
    is_space_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Model {
    fn flags(&self) -> String {
        let flags = [
            self.is_case_sensitive.then(|| "case_sensitive".into()),
            self.is_space_sensitive.then(|| "space_change_sensitive".into()),
            self.absolute.map(|eps| format!("float_absolute_tolerance {eps}")),
            self.relative.map(|eps| format!("float_relative_tolerance {eps}")),
        ];
        testkit::words(flags.into_iter().flatten())
    }

    fn accepts(&self, answer: &str, output: &str) -> bool {
        let (answer_gap, answer_token, answer_rest) = next_token(answer);
        let (output_gap, output_token, output_rest) = next_token(output);
        if self.is_space_sensitive && answer_gap != output_gap {
            return false;
        }
        if answer_token.is_empty() || output_token.is_empty() {
            return answer_token == output_token;
        }
        self.accepts_token(answer_token, output_token) && self.accepts(answer_rest, output_rest)
    }

    fn accepts_token(&self, answer: &str, output: &str) -> bool {
        let number = |token: &str| token.parse().ok().filter(|value: &f64| value.is_finite());
        match number(answer) {
            Some(a) if self.absolute.or(self.relative).is_some() => {
                number(output).is_some_and(|b| {
                    self.absolute.is_some_and(|eps| (a - b).abs() <= eps)
                        || self.relative.is_some_and(|eps| (a - b).abs() <= eps * a.abs())
                })
            }
            _ if self.is_case_sensitive => answer == output,
            _ => answer.eq_ignore_ascii_case(output),
        }
    }
}

/// The whitespace at the start of `text`, the token after it, and the rest.
fn next_token(text: &str) -> (&str, &str, &str) {
    let (gap, text) = text.split_at(text.len() - text.trim_start_matches(SPACES).len());
    let (token, rest) = text.split_at(text.find(SPACES).unwrap_or(text.len()));
    (gap, token, rest)
}

#[test]
fn random_outputs_get_the_models_verdict() {
    let sandbox = Sandbox::new("modelled validator");
    let rng = &mut Rng::new(1);
    let mut counts = [0, 0];
    for _ in 0..200 {
        let [absolute, relative] = [(); 2].map(|()| rng.pick(&[None, None, Some(0.0), Some(0.25)]));
        let [is_case_sensitive, is_space_sensitive] = [(); 2].map(|()| rng.one_in(2));
        let model = Model { is_case_sensitive, is_space_sensitive, absolute, relative };
        sandbox.write("p/problem.yaml", &format!("validator_flags: {}", model.flags()));
        let rules = Rules::of_a_package(&sandbox.path("p")).unwrap().unwrap();

        for _ in 0..200 {
            let choices = |place: usize| [&TOKENS[..], &GAPS[..]][place % 2];
            let places = rng.index(0..=1)..rng.index(1..=6);
            let (mut answer, mut output) = (String::new(), String::new());
            for place in places {
                let piece = rng.pick(choices(place));
                let other = if rng.one_in(4) { "" } else { rng.pick(choices(place)) };
                answer += piece;
                output += if rng.one_in(3) { other } else { piece };
            }
            let Referee::Comparison(comparison) = rules.referee else { panic!("a validator") };
            let passes =
                text::difference(answer.as_bytes(), output.as_bytes(), comparison).is_none();
            assert_eq!(
                passes,
                model.accepts(&answer, &output),
                "{} {answer:?} {output:?}",
                model.flags()
            );
            counts[usize::from(passes)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10_000), "{counts:?}");
}
