//! Making a failing input smaller, without knowing its format. Most edits give an invalid input, and
//! the naive solution turns those away.

use super::edits::{self, Lines};
use std::collections::HashSet;
use std::time::Instant;

/// The simpler of two inputs has the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    tokens: usize,
    lines: usize,
    bytes: usize,
    text: Vec<u8>,
}

pub fn complexity(input: &[u8]) -> Complexity {
    let lines = parse(input);
    let tokens = lines.iter().map(Vec::len).sum();
    Complexity { tokens, lines: lines.len(), bytes: input.len(), text: input.into() }
}

/// Offers ever simpler inputs to `still_fails`, and goes on from each that it accepts.
pub fn shrink(first: &[u8], deadline: Instant, mut still_fails: impl FnMut(&[u8]) -> bool) {
    let mut tried = HashSet::new();
    let mut best = complexity(first);
    let mut lines = parse(first);
    let mut changes = edits::all(&lines);
    let mut next = 0;
    let mut has_improved = false;
    while Instant::now() < deadline {
        let Some(change) = changes.get(next) else {
            if !has_improved {
                break;
            }
            has_improved = false;
            next = 0;
            continue;
        };
        let input = render(&change.apply(lines.clone()));
        if complexity(&input) < best && tried.insert(input.clone()) && still_fails(&input) {
            best = complexity(&input);
            lines = parse(&input);
            changes = edits::all(&lines);
            has_improved = true;
        } else {
            next += 1;
        }
    }
}

fn parse(input: &[u8]) -> Lines {
    String::from_utf8_lossy(input)
        .lines()
        .map(|line| line.split_whitespace().map(String::from).collect())
        .collect()
}

fn render(lines: &Lines) -> Vec<u8> {
    lines.iter().map(|line| line.join(" ") + "\n").collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    fn shrunk(input: &str, fails: impl Fn(&[i64]) -> bool) -> String {
        let mut best = input.to_string();
        let still_fails = |input: &[u8]| {
            let text = String::from_utf8(input.into()).unwrap();
            let numbers: Option<Vec<i64>> =
                text.split_whitespace().map(|word| word.parse().ok()).collect();
            numbers.filter(|numbers| fails(numbers)).map(|_| best = text).is_some()
        };
        super::shrink(input.as_bytes(), Instant::now() + Duration::from_secs(600), still_fails);
        best
    }

    #[test]
    fn a_list_keeps_its_count() {
        let fails = |n: &[i64]| {
            n.len() > 1 && n[0] as usize == n.len() - 1 && n[1..].iter().any(|&value| value >= 37)
        };
        assert_eq!(shrunk("7\n5 1 900 4 4 12 8\n", fails), "1\n37\n");
    }

    #[test]
    fn tests_of_three_lines_shrink_to_one() {
        let test = |index: i64| format!("2\n{index} 1\n5 5\n");
        let fails = |n: &[i64]| {
            let is_valid =
                n.len() as i64 == 1 + 5 * n[0] && n[1..].chunks(5).all(|test| test[0] == 2);
            is_valid && n[1..].chunks(5).any(|test| test[1] == 13)
        };
        let input = format!("20\n{}", String::from_iter((0..20).map(test)));
        assert_eq!(shrunk(&input, |n| !n.is_empty() && fails(n)), "1\n2\n13 0\n0 0\n");
    }

    #[test]
    fn a_grid_loses_rows_and_columns() {
        let fails = |n: &[i64]| {
            n.len() > 2
                && n[0] >= 2
                && n[1] >= 3
                && n[0] * n[1] == n.len() as i64 - 2
                && n[0] <= n[1]
        };
        assert_eq!(
            shrunk(&format!("4 6\n{}", "9 8 7 6 5 4\n".repeat(4)), fails),
            "2 3\n0 0 0\n0 0 0\n"
        );
    }
}
