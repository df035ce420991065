//! The ways to make an input simpler.
//!
//! An edit removes lines, columns, tokens or characters, or lowers numbers. Since formats count
//! their parts, each removal is also tried with each likely count lowered to match.

use std::collections::HashSet;
use std::ops::Range;

/// The tokens of each line.
pub type Lines = Vec<Vec<String>>;

/// A header has no more numbers than this.
const LONGEST_HEADER: usize = 4;

#[derive(Clone)]
enum Edit {
    DropLines(Range<usize>),
    /// Leaves these lines as the only test, below a count of 1.
    KeepOneTest(Range<usize>),
    /// From every line but the first that has `width` tokens.
    DropColumns {
        width: usize,
        run: Range<usize>,
    },
    DropTokens {
        line: usize,
        run: Range<usize>,
    },
    DropCharacters {
        line: usize,
        index: usize,
        run: Range<usize>,
    },
    /// Lowers to `value` the larger numbers among some tokens, counted through all lines.
    Lower {
        run: Range<usize>,
        value: i128,
    },
}

/// A count that is lowered, since so many of what it counts were `removed`.
#[derive(Clone, Copy)]
struct Recount {
    line: usize,
    index: usize,
    removed: usize,
}

pub struct Change {
    edit: Edit,
    recount: Option<Recount>,
}

impl From<Edit> for Change {
    fn from(edit: Edit) -> Change {
        Change { edit, recount: None }
    }
}

/// From the boldest to the finest.
pub fn all(lines: &Lines) -> Vec<Change> {
    let mut changes = Vec::from_iter(tests(lines).map(|test| Edit::KeepOneTest(test).into()));
    let recount = Some(Recount { line: 0, index: 0, removed: 1 });
    changes.extend(tests(lines).map(|test| Change { edit: Edit::DropLines(test), recount }));
    changes.extend(removals(lines));
    changes.extend(lowerings(lines).into_iter().map(Change::from));
    for (line, tokens) in lines.iter().enumerate() {
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.len() > 1) {
            let runs = runs(token.chars().count());
            changes.extend(runs.map(|run| Edit::DropCharacters { line, index, run }.into()));
        }
    }
    changes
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

/// Of lines, of columns and of tokens.
fn removals(lines: &Lines) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut add = |edit: Edit, line: usize, removed: usize| {
        for (line, index) in likely_counts(lines, line) {
            changes.push(Change {
                edit: edit.clone(),
                recount: Some(Recount { line, index, removed }),
            });
        }
        changes.push(edit.into());
    };
    // Without its line of counts an input may still read as valid tokens, but laid out wrongly.
    let is_header = |first: &Vec<String>| {
        first.len() <= LONGEST_HEADER && first.iter().all(|token| token.parse::<i64>().is_ok())
    };
    let body = if lines.len() > 1 && is_header(&lines[0]) { 1 } else { 0 };
    for run in runs(lines.len()).filter(|run| run.start >= body) {
        add(Edit::DropLines(run.clone()), run.start, run.len());
        // Several lines may be one test case.
        add(Edit::DropLines(run.clone()), run.start, 1);
    }
    let mut widths = HashSet::new();
    for (line, width) in lines.iter().map(Vec::len).enumerate().skip(1) {
        if width > 1 && widths.insert(width) {
            for run in runs(width) {
                add(Edit::DropColumns { width, run: run.clone() }, line, run.len());
            }
        }
    }
    for (line, tokens) in lines.iter().enumerate().skip(body) {
        for run in runs(tokens.len()) {
            add(Edit::DropTokens { line, run: run.clone() }, line, run.len());
        }
    }
    changes
}

/// The line and the index of each number that may count what is on `line`. It is on the first line,
/// or on one of the nearest short lines above.
fn likely_counts(lines: &Lines, line: usize) -> Vec<(usize, usize)> {
    let is_short = |&above: &usize| lines[above].len() < lines[line].len().max(2);
    let mut counts = Vec::new();
    for above in (1..line).rev().filter(is_short).take(2).chain([0]) {
        for (index, token) in lines[above].iter().enumerate().take(LONGEST_HEADER) {
            if token.parse::<usize>().is_ok_and(|count| count > 0) {
                counts.push((above, index));
            }
        }
    }
    counts
}

/// Runs of numbers to 0 and to 1, and then each number by itself to something smaller.
fn lowerings(lines: &Lines) -> Vec<Edit> {
    let tokens = lines.concat();
    let mut edits = Vec::new();
    for run in runs(tokens.len()) {
        edits.extend([0, 1].map(|value| Edit::Lower { run: run.clone(), value }));
    }
    for (index, token) in tokens.iter().enumerate() {
        let Ok(old) = token.parse::<i128>() else { continue };
        let values = [2, 3, old / 10, old / 2, old - old.signum()];
        edits.extend(values.map(|value| Edit::Lower { run: index..index + 1, value }));
    }
    edits
}

impl Change {
    pub fn apply(&self, mut lines: Lines) -> Lines {
        if let Some(Recount { line, index, removed }) = self.recount {
            let count: i128 = lines[line][index].parse().unwrap_or(0);
            lines[line][index] = (count - removed as i128).to_string();
        }
        match self.edit.clone() {
            Edit::DropLines(run) => drop(lines.drain(run)),
            Edit::KeepOneTest(test) => lines = [&[vec!["1".into()]], &lines[test]].concat(),
            Edit::DropColumns { width, run } => {
                for line in lines[1..].iter_mut().filter(|line| line.len() == width) {
                    line.drain(run.clone());
                }
            }
            Edit::DropTokens { line, run } => drop(lines[line].drain(run)),
            Edit::DropCharacters { line, index, run } => {
                let mut letters = Vec::from_iter(lines[line][index].chars());
                letters.drain(run);
                let kept = String::from_iter(letters);
                let has_leading_zero =
                    kept.len() > 1 && kept.trim_start_matches('-').starts_with('0');
                if !kept.is_empty() && !has_leading_zero {
                    lines[line][index] = kept;
                }
            }
            Edit::Lower { run, value } => {
                for token in lines.iter_mut().flatten().take(run.end).skip(run.start) {
                    if token
                        .parse::<i128>()
                        .is_ok_and(|old| old.unsigned_abs() > value.unsigned_abs())
                    {
                        *token = value.to_string();
                    }
                }
            }
        }
        lines
    }
}
