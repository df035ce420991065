//! Reading a picture and a budget.

use crate::doubts::{Doubts, Heading};
use fastio::{Error, Reader, Result};
use hackenbush::notation::{edge_line, hint_about_braces, items, without_comment, Flaw, Item};
use hackenbush::Budget;
use hackenbush_graph::{Drawing, MAX_EDGES};
use std::ops::Range;

const ITEM: &str = "a stalk (BRG), a length (3) or an edge (0-1B)";
const EDGE: &str = "two labels and perhaps a colour (0 1 B), with no count above them";
/// The most bytes in a line, which is room for every edge with the longest labels.
pub const MAX_LINE: usize = 25 * MAX_EDGES;

/// An error says where a line is wrong, and what was expected there.
type Added = std::result::Result<(), (Range<usize>, String)>;

pub fn read_drawing(input: &mut Reader, is_edge_list: bool) -> Result<Drawing> {
    let mut drawing = Drawing::default();
    let (mut doubts, mut heading) = (Doubts::default(), Heading::default());
    // While it is empty, the end of input is an error.
    while !input.at_end()? || drawing.is_empty() {
        let line = without_comment(input.line("a line of the picture", MAX_LINE)?);
        let added = match is_edge_list {
            true => add_edge(line, &mut drawing, &mut heading),
            false => add_items(line, &mut drawing, &mut doubts),
        };
        if let Err((span, what)) = added {
            return Err(input.expected_at(span, what));
        }
    }
    if heading.could_be_sizes() {
        return Err(Error::new(
            "the first line could count what follows; delete it, or write that edge with a hyphen \
            or a colour, as 3-2G",
        ));
    }
    if !drawing.touches_the_ground() {
        return Err(Error::new("no edge touches the ground; give the ground the label 0"));
    }
    Ok(drawing)
}

fn add_edge(line: &[u8], drawing: &mut Drawing, heading: &mut Heading) -> Added {
    let span = 0..line.len();
    let edge = match edge_line(line) {
        None => return Ok(()),
        Some(edge) => {
            edge.map_err(|flaw| (span.clone(), flaw.expected(EDGE) + hint_about_braces(line)))?
        }
    };
    heading.note(&edge, line);
    add(drawing, span, edge)
}

fn add_items(line: &[u8], drawing: &mut Drawing, doubts: &mut Doubts) -> Added {
    doubts.start_line();
    items(line).try_for_each(|(span, item)| {
        let item = item.map_err(|flaw| (span.clone(), expected_instead(line, flaw)))?;
        match doubts.about(&item, &line[span.clone()]) {
            Some(remedy) => Err((span, remedy.into())),
            None => add(drawing, span, item),
        }
    })
}

fn expected_instead(line: &[u8], flaw: Flaw) -> String {
    let is_an_edge = matches!(edge_line(line), Some(Ok(_)));
    flaw.expected(ITEM)
        + if is_an_edge { " (an edge list needs --edges)" } else { hint_about_braces(line) }
}

fn add(drawing: &mut Drawing, span: Range<usize>, item: Item) -> Added {
    match drawing.push(item) {
        true => Ok(()),
        false => Err((span, format!("at most {} edges in all", MAX_EDGES))),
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
