//! What a run read and printed, as every command shows it.

use crate::cli::terminal::say;
use harness::judging::{Judgement, Verdict};
use text::{ending, excerpt, whole};

#[derive(Clone, Copy, PartialEq)]
pub enum Listing<'t> {
    /// The first lines of each text, below a verdict.
    Brief,
    Whole,
    /// On its own, after a title for the input that says how it came about.
    Titled {
        title: &'t str,
        has_whole_input: bool,
    },
}

impl Listing<'_> {
    /// The input, both outputs and standard error.
    pub fn show(self, input: &[u8], judgement: &Judgement) {
        let Some(run) = &judgement.run else { return };
        let (titles, lines) = match self {
            Listing::Titled { title, .. } => ([title, "Expected", "Found", "Standard error"], 40),
            _ => (["  input", "  expected", "  found", "  standard error"], 8),
        };
        let show = |title: &str, text: &[u8], is_whole: bool| match text {
            [] => say!("{title}: nothing"),
            _ if is_whole || self == Listing::Whole => say!("{title}:\n{}", whole(text)),
            _ if is_small(text) => say!("{title}:\n{}", whole(text.trim_ascii_end())),
            _ => say!("{title}:\n{}", excerpt(text, lines)),
        };
        let [of_input, of_expected, of_found, of_errors] = titles;
        show(of_input, input, matches!(self, Listing::Titled { has_whole_input: true, .. }));
        if run.interactor.is_none() {
            if let Some(expected) = &judgement.expected {
                show(of_expected, expected, false);
            }
            show(of_found, &run.output, false);
        }
        // The reason for any other verdict has the end of it already.
        let is_untold = matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::Unanswered);
        if !run.errors.is_empty() && self == Listing::Whole {
            show(of_errors, &run.errors, true);
        } else if !run.errors.is_empty() && is_untold {
            say!("{of_errors}:\n{}", ending(&run.errors, lines));
        }
    }
}

/// Whether it fits on a screen, and so is worth showing whole.
fn is_small(text: &[u8]) -> bool {
    text.len() <= 200 && text.iter().filter(|&&byte| byte == b'\n').count() <= 32
}
