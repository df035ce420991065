//! Making a failing input smaller, without knowing its format.
//!
//! An edit removes lines, columns, tokens or characters, or lowers numbers. Since formats count
//! their parts, each removal is also tried with each likely count lowered to match. Most results
//! are invalid, and the naive solution turns those away.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

type Lines = Vec<Vec<String>>;

#[derive(Clone)]
enum Edit {
    DropLines(Range<usize>),
    /// Leaves these lines as the only test, below a count of 1.
    KeepOneTest(Range<usize>),
    /// From every line but the first that has this many tokens.
    DropColumns(usize, Range<usize>),
    DropTokens(usize, Range<usize>),
    /// From the token at a line and an index.
    DropCharacters(usize, usize, Range<usize>),
    /// Lowers to this value the larger numbers among some tokens, counted through all lines.
    Lower(Range<usize>, i128),
}

/// The line and index of a number, and how much to take off it.
type Recount = Option<(usize, usize, i128)>;

/// Simpler inputs weigh less.
pub fn weight(input: &[u8]) -> (usize, usize, usize, Vec<u8>) {
    let lines = parse(input);
    (lines.iter().map(Vec::len).sum(), lines.len(), input.len(), input.into())
}

/// Offers ever simpler inputs to `still_fails`, and goes on from each that it accepts.
pub fn shrink(first: &[u8], deadline: Instant, mut still_fails: impl FnMut(&[u8]) -> bool) {
    let (mut tried, mut best) = (HashSet::new(), weight(first));
    let (mut lines, mut next, mut has_improved) = (parse(first), 0, false);
    let mut all = edits(&lines);
    while Instant::now() < deadline {
        let Some((edit, recount)) = all.get(next) else {
            if !std::mem::take(&mut has_improved) {
                break;
            }
            next = 0;
            continue;
        };
        let input = render(&apply(lines.clone(), edit, *recount));
        if weight(&input) < best && tried.insert(input.clone()) && still_fails(&input) {
            (lines, best, has_improved) = (parse(&input), weight(&input), true);
            all = edits(&lines);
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

/// Runs within `0..len`: long ones side by side, then every pair and every single one.
fn runs(len: usize) -> impl Iterator<Item = Range<usize>> {
    let long = std::iter::successors(Some(len.next_power_of_two()), |size| Some(size / 2))
        .take_while(|&size| size > 2);
    long.chain([2, 1]).flat_map(move |size| {
        let starts = (0..len).step_by(if size > 2 { size } else { 1 });
        starts.map(move |start| start..len.min(start + size))
    })
}

/// The lines that could be one test, if the first line counts several: each equal share of the rest,
/// then each line with as many more as one of its numbers says, or with a few.
fn tests(lines: &Lines) -> impl Iterator<Item = Range<usize>> + '_ {
    const FEW: usize = 5;
    let count = match lines.first().map(Vec::as_slice) {
        Some([count]) => count.parse().ok().filter(|count| (2..lines.len()).contains(count)),
        _ => None,
    };
    count.into_iter().flat_map(move |count: usize| {
        let share = (lines.len() - 1) / count;
        let shares = (0..count).map(move |test| 1 + test * share..1 + (test + 1) * share);
        let others = (1..lines.len()).flat_map(move |start| {
            let said = lines[start].iter().take(3).filter_map(|token| token.parse::<u16>().ok());
            let lens = said.flat_map(|more| [0, 1, 2].map(|fixed| usize::from(more) + fixed));
            lens.chain(1..=FEW).map(move |len| start..start + len)
        });
        shares.chain(others).filter(|test| !test.is_empty() && test.end <= lines.len())
    })
}

fn edits(lines: &Lines) -> Vec<(Edit, Recount)> {
    let mut edits = Vec::from_iter(tests(lines).map(|test| (Edit::KeepOneTest(test), None)));
    edits.extend(tests(lines).map(|test| (Edit::DropLines(test), Some((0, 0, 1)))));
    let mut with_recounts = |edit: Edit, line: usize, removed: usize| {
        // A count is on the first line, or on one of the nearest short lines above.
        let near =
            (1..line).rev().filter(|&above| lines[above].len() < lines[line].len().max(2)).take(2);
        let places = near
            .chain([0])
            .flat_map(|above| (0..lines[above].len().min(4)).map(move |index| (above, index)));
        let counts = places.filter(|&(above, index)| {
            lines[above][index].parse::<usize>().is_ok_and(|count| count > 0)
        });
        edits.extend(
            counts.map(|(above, index)| (edit.clone(), Some((above, index, removed as i128)))),
        );
        edits.push((edit, None));
    };
    // Without its line of counts an input may still read as valid tokens, but laid out wrongly.
    let is_header = |first: &Vec<String>| {
        first.len() <= 4 && first.iter().all(|token| token.parse::<i64>().is_ok())
    };
    let body = (lines.len() > 1 && is_header(&lines[0])) as usize;
    for run in runs(lines.len()).filter(|run| run.start >= body) {
        with_recounts(Edit::DropLines(run.clone()), run.start, run.len());
        // Several lines may be one test case.
        with_recounts(Edit::DropLines(run.clone()), run.start, 1);
    }
    let mut widths = HashSet::new();
    for (line, tokens) in lines.iter().enumerate() {
        if line > 0 && tokens.len() > 1 && widths.insert(tokens.len()) {
            runs(tokens.len()).for_each(|run| {
                with_recounts(Edit::DropColumns(tokens.len(), run.clone()), line, run.len())
            });
        }
    }
    for (line, tokens) in lines.iter().enumerate().skip(body) {
        runs(tokens.len())
            .for_each(|run| with_recounts(Edit::DropTokens(line, run.clone()), line, run.len()));
    }
    let tokens = lines.concat();
    edits.extend(
        runs(tokens.len())
            .flat_map(|run| [0, 1].map(|value| (Edit::Lower(run.clone(), value), None))),
    );
    for (index, value) in tokens
        .iter()
        .enumerate()
        .filter_map(|(index, token)| Some((index, token.parse::<i128>().ok()?)))
    {
        let values = [2, 3, value / 10, value / 2, value - value.signum()];
        edits.extend(values.map(|value| (Edit::Lower(index..index + 1, value), None)));
    }
    for (line, tokens) in lines.iter().enumerate() {
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.len() > 1) {
            edits.extend(
                runs(token.chars().count())
                    .map(|run| (Edit::DropCharacters(line, index, run), None)),
            );
        }
    }
    edits
}

fn apply(mut lines: Lines, edit: &Edit, recount: Recount) -> Lines {
    if let Some((line, index, removed)) = recount {
        lines[line][index] = (lines[line][index].parse().unwrap_or(0) - removed).to_string();
    }
    match edit.clone() {
        Edit::DropLines(run) => drop(lines.drain(run)),
        Edit::KeepOneTest(test) => lines = [&[vec!["1".into()]], &lines[test]].concat(),
        Edit::DropColumns(width, run) => lines[1..]
            .iter_mut()
            .filter(|line| line.len() == width)
            .for_each(|line| drop(line.drain(run.clone()))),
        Edit::DropTokens(line, run) => drop(lines[line].drain(run)),
        Edit::DropCharacters(line, index, run) => {
            let kept: String = lines[line][index]
                .chars()
                .enumerate()
                .filter(|(at, _)| !run.contains(at))
                .map(|pair| pair.1)
                .collect();
            let has_leading_zero = kept.len() > 1 && kept.trim_start_matches('-').starts_with('0');
            if !kept.is_empty() && !has_leading_zero {
                lines[line][index] = kept;
            }
        }
        Edit::Lower(run, value) => {
            let tokens = lines.iter_mut().flatten().take(run.end).skip(run.start);
            tokens
                .filter(|token| {
                    token.parse::<i128>().is_ok_and(|old| old.unsigned_abs() > value.unsigned_abs())
                })
                .for_each(|token| *token = value.to_string());
        }
    }
    lines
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
