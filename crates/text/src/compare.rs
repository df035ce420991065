//! Comparing outputs as judges do. By default line ends, a byte-order mark, trailing spaces and
//! trailing blank lines do not count, and all else does.

use crate::{clip, lines, to_utf8, Tolerance};

/// A long line is shown from this many bytes before the difference.
const LEAD: usize = 20;
/// The most characters of a line that are shown.
const WIDTH: usize = 70;

/// How outputs are compared when there is no checker.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Comparison {
    pub spacing: Spacing,
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
    /// Whether it stands for Kattis's default validator, which takes bytes as they are.
    pub is_kattis: bool,
}

impl Comparison {
    /// That of Kattis's default validator, with no flags.
    pub const KATTIS: Comparison = Comparison {
        spacing: Spacing::Tokens,
        ignores_case: true,
        tolerance: None,
        is_kattis: true,
    };
}

/// Which whitespace counts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spacing {
    /// Every byte of it.
    Exact,
    /// All but the style of line ends, and blanks at the end of a line or of the output.
    #[default]
    Lines,
    /// None, as long as it separates the same tokens.
    Tokens,
}

/// A token, or the end of a line or of the output.
#[derive(Clone, Copy)]
struct Piece<'t> {
    line: &'t [u8],
    number: usize,
    /// Where in the line it starts and ends.
    start: usize,
    end: usize,
}

impl<'t> Piece<'t> {
    fn text(self) -> &'t [u8] {
        &self.line[self.start..self.end]
    }
}

/// As in C, this includes the vertical tab.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The tokens and, unless only they count, each blank between them and an empty piece for each end
/// of a line.
fn pieces(text: &[u8], spacing: Spacing) -> impl Iterator<Item = Piece<'_>> {
    let lines: Box<dyn Iterator<Item = &[u8]>> = match spacing {
        Spacing::Exact => Box::new(text.split(|&byte| byte == b'\n')),
        Spacing::Lines | Spacing::Tokens => Box::new(lines(text)),
    };
    let all = (1..).zip(lines).flat_map(|(number, line)| {
        let runs = line.chunk_by(|a, b| !is_space(a) && !is_space(b));
        runs.map(<[u8]>::len).chain([0]).scan(0, move |end, len| {
            *end += len;
            Some(Piece { line, number, start: *end - len, end: *end })
        })
    });
    all.filter(move |piece| spacing != Spacing::Tokens || !piece.text().iter().all(is_space))
}

fn agree(expected: &[u8], actual: &[u8], comparison: Comparison) -> bool {
    expected == actual
        || comparison.ignores_case && expected.eq_ignore_ascii_case(actual)
        || comparison.tolerance.is_some_and(|tolerance| tolerance.accepts(expected, actual))
}

fn first_difference<'t>(
    expected: &'t [u8],
    actual: &'t [u8],
    comparison: Comparison,
) -> Option<[Option<Piece<'t>>; 2]> {
    let mut wanted = pieces(expected, comparison.spacing);
    let mut found = pieces(actual, comparison.spacing);
    loop {
        match [wanted.next(), found.next()] {
            [None, None] => return None,
            [Some(a), Some(b)] if agree(a.text(), b.text(), comparison) => {}
            different => return Some(different),
        }
    }
}

/// Where the outputs first differ, if they do, and which setting would accept the actual one.
pub fn difference(expected: &[u8], actual: &[u8], comparison: Comparison) -> Option<String> {
    if expected == actual {
        return None;
    }
    let decode = if comparison.is_kattis { <[u8]>::to_vec } else { to_utf8 };
    let (expected, actual) = (decode(expected), decode(actual));
    let [wanted, found] = first_difference(&expected, &actual, comparison)?;
    let same = wanted
        .zip(found)
        .map_or(0, |(a, b)| a.text().iter().zip(b.text()).take_while(|(a, b)| a == b).count());
    let place = found.or(wanted)?;
    let column = String::from_utf8_lossy(&place.line[..place.start + same]).chars().count() + 1;
    let (wanted, _) = show(wanted, same);
    let (found, marks) = show(found, same);
    let advice = match comparison.is_kattis {
        true => "add that to the command to override the package's rules",
        false => "if the judge does, set that in the problem's Cargo.toml",
    };
    let hint = remedy(&expected, &actual, comparison)
        .map(|flags| format!("\n    {flags} would accept it; {advice}"));
    Some(format!(
        "line {}, column {column}\n    expected {wanted}\n    found    {found}{marks}{}",
        place.number,
        hint.unwrap_or_default()
    ))
}

/// The line of `piece` around the byte at which it differs, and a line that marks the piece.
fn show(piece: Option<Piece>, same: usize) -> (String, String) {
    let Some(Piece { line, start, end, .. }) = piece else {
        return ("the end of the output".into(), String::new());
    };
    let from = if start + same > WIDTH - LEAD { start + same - LEAD } else { 0 };
    let part = |from: usize, to: usize, width| {
        clip(&String::from_utf8_lossy(&line[from..to.min(from + 4 * WIDTH + 4)]), width)
    };
    let opening = if from > 0 { "\"..." } else { "\"" };
    let start = start.max(from);
    let indent = "    found    ".len() + opening.len() + part(from, start, WIDTH).chars().count();
    let marks =
        "^".repeat(part(start, end, LEAD + 1).trim_end_matches("...").chars().count().max(1));
    (format!("{opening}{}\"", part(from, line.len(), WIDTH)), format!("\n{:indent$}{marks}", ""))
}

/// The fewest flags under which the outputs agree.
fn remedy(expected: &[u8], actual: &[u8], given: Comparison) -> Option<String> {
    let has_decimals = expected.contains(&b'.') || actual.contains(&b'.');
    let tolerances: &[_] =
        if has_decimals { &[None, Some(1e-9), Some(1e-6), Some(1e-4)] } else { &[None] };
    for &tolerance in tolerances {
        for (by_tokens, ignores_case) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let looser = Comparison {
                spacing: if by_tokens { Spacing::Tokens } else { given.spacing },
                ignores_case: ignores_case || given.ignores_case,
                tolerance: tolerance.map(Tolerance::either).or(given.tolerance),
                ..given
            };
            if looser != given && first_difference(expected, actual, looser).is_none() {
                let flags = [
                    by_tokens.then(|| "--compare tokens".into()),
                    ignores_case.then(|| "--ignore-case".into()),
                    tolerance.map(|eps| format!("--tolerance {eps:e}")),
                ];
                return Some(Vec::<String>::from_iter(flags.into_iter().flatten()).join(" "));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Comparison, Spacing, Tolerance};

    fn difference(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<String> {
        let tolerance = tolerance.map(Tolerance::either);
        super::difference(expected, actual, Comparison { tolerance, ..Comparison::default() })
    }

    #[test]
    fn only_what_judges_ignore_is_ignored() {
        for same in [
            &b"1 2\r\n3\r\n"[..],
            b"1 2\r3",
            b"\xef\xbb\xbf1 2  \n3\n\n \n",
            b"\xff\xfe1\0 \x002\0\n\x003\0",
        ] {
            assert_eq!(difference(same, b"1 2\n3\n", None), None);
        }
        for other in [
            "1  2\n3",
            " 1 2\n3",
            "\n1 2\n3",
            "1 2\n\n3",
            "1 2 3",
            "1 2",
            "1 2\n3\n4",
            "1 2\n03",
            "",
        ] {
            assert!(difference(b"1 2\n3\n", other.as_bytes(), None).is_some(), "{other:?}");
        }
        assert!(difference(b"\xff", b"\xfe", None).is_some());
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        let passes = |expected: &str, actual: &str| {
            difference(expected.as_bytes(), actual.as_bytes(), Some(1e-6)).is_none()
        };
        assert!(passes("0 x", "-0.0000009 x") && passes("1e9", "1000000900.0"));
        assert!(
            !passes("0", "0.000002")
                && !passes("1", "nan")
                && !passes("1.0", "1.0 2")
                && !passes("x", "y")
        );
        assert!(passes("0", "-0") && passes("1000000000", "1000000001") && !passes("100", "101"));
    }

    #[test]
    fn tokens_and_case_can_be_all_that_counts() {
        let loose =
            Comparison { spacing: Spacing::Tokens, ignores_case: true, ..Comparison::default() };
        assert_eq!(super::difference(b"YES\n1 2\n", b"\n Yes 1\t\r\n2", loose), None);
        for other in ["YES 12", "YES 1", "YES 1 2 3", "YES 1\u{a0}2"] {
            assert!(super::difference(b"YES\n1 2\n", other.as_bytes(), loose).is_some(), "{other}");
        }
    }

    #[test]
    fn the_token_that_is_too_far_off_is_marked() {
        let line = |close, far| format!("{}{far} 9", format!("{close} ").repeat(30));
        let shown = difference(
            line("0.5", "2.5").as_bytes(),
            line("0.5000001", "2.7").as_bytes(),
            Some(1e-6),
        );
        let lines = [
            "line 1, column 303",
            "    expected \"...5 0.5 0.5 0.5 0.5 2.5 9\"",
            "    found    \"...5000001 0.5000001 2.7 9\"",
            "                                   ^^^",
        ];
        assert_eq!(shown.unwrap(), lines.join("\n"));
    }

    #[test]
    fn a_near_miss_names_the_setting_that_accepts_it() {
        let hint = |expected: &str, actual: &str| {
            let shown = difference(expected.as_bytes(), actual.as_bytes(), None).unwrap();
            Some(shown.lines().last()?.split_once(" would accept")?.0.trim().to_string())
        };
        assert_eq!(hint("YES", "Yes").unwrap(), "--ignore-case");
        assert_eq!(hint("1 2", "1\n2").unwrap(), "--compare tokens");
        assert_eq!(hint("0.3333333", "0.333333333").unwrap(), "--tolerance 1e-6");
        assert_eq!(hint("1000000000", "1000000001"), None);
    }

    #[test]
    fn a_long_line_is_shown_around_its_difference() {
        let line = |middle| format!("{0}{middle}{0}", "7".repeat(3_000_000));
        let shown = difference(line("A").as_bytes(), line("B").as_bytes(), None).unwrap();
        assert!(
            shown.contains("column 3000001") && shown.contains("7B7") && shown.len() < 300,
            "{shown}"
        );
    }
}
