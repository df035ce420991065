//! Reading a picture and a budget.

use fastio::{Error, Reader, Result};
use hackenbush::notation::{edge_line, items, Flaw, Item};
use hackenbush::Budget;
use hackenbush_graph::{Drawing, MAX_EDGES};
use std::ops::Range;

const ITEM: &str = "a stalk (BRG), a length (3) or an edge (0-1B)";
const EDGE: &str = "two labels and perhaps a colour (0 1 B)";
/// The most bytes in a line, which is room for every edge with the longest labels.
pub const MAX_LINE: usize = 25 * MAX_EDGES;

const SAMPLED_LINES: usize = 1000;

/// Where a line is wrong, and what was expected there.
type Fault = (Range<usize>, String);

pub fn read_drawing(input: &mut Reader, is_edge_list: bool) -> Result<Drawing> {
    let (mut drawing, mut likeness) = (Drawing::default(), Likeness::default());
    // While it is empty, the end of input is an error.
    while drawing.is_empty() || !input.at_end()? {
        let line = input.line("a line of the picture", MAX_LINE)?;
        let line = line.split(|&byte| byte == b'#').next().unwrap_or(line);
        let added = if is_edge_list {
            edge_line(line).map_or(Ok(()), |edge| add(&mut drawing, (0..line.len(), edge), EDGE))
        } else {
            likeness.note(line);
            items(line).try_for_each(|item| add(&mut drawing, item, ITEM))
        };
        if let Err((span, what)) = added {
            let hint = if likeness.is_misread() { " (an edge list needs --edges)" } else { "" };
            return Err(input.expected_at(span, what + hint));
        }
    }
    if likeness.is_misread() && likeness.has_ground {
        fastio::warn(
            "this looks like an edge list, but each word was read as an item of \
             its own; --edges reads one edge a line",
        );
    }
    Ok(drawing)
}

fn add(
    drawing: &mut Drawing,
    (span, item): (Range<usize>, std::result::Result<Item, Flaw>),
    expected: &str,
) -> std::result::Result<(), Fault> {
    match item.map(|item| drawing.push(item)) {
        Ok(true) => Ok(()),
        Ok(false) => Err((span, format!("at most {} edges in all", MAX_EDGES))),
        Err(flaw) => Err((span, flaw.expected(expected))),
    }
}

/// How far the first lines look like an edge list.
#[derive(Default)]
struct Likeness {
    lines: usize,
    has_other_line: bool,
    has_split_edge: bool,
    has_ground: bool,
}

impl Likeness {
    fn note(&mut self, line: &[u8]) {
        self.lines += 1;
        if self.lines > SAMPLED_LINES || self.has_other_line {
            return;
        }
        match edge_line(line) {
            None => {}
            Some(Ok(Item::Edge(from, to, _))) => {
                self.has_ground |= from.min(to) == 0;
                self.has_split_edge |= !matches!(items(line).next(), Some((_, Ok(Item::Edge(..)))))
                    || items(line).count() > 1;
            }
            _ => self.has_other_line = true,
        }
    }

    fn is_misread(&self) -> bool {
        self.has_split_edge && !self.has_other_line
    }
}

pub fn read_budget() -> Result<Budget> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let given = arguments.windows(2).rfind(|pair| pair[0] == "--budget");
    let budget = match given.map(|pair| pair[1].to_string_lossy().parse()) {
        None => Budget::default(),
        Some(Ok(seconds)) if seconds > 0 => Budget::new(seconds),
        Some(_) => return Err(Error::new("--budget takes a whole number of seconds, from 1 up")),
    };
    Ok(budget.with_progress(|seconds| {
        fastio::trace(format!("still searching after {} seconds", seconds)).ok();
    }))
}
