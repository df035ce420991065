//! Reading a picture and a budget.

use fastio::{Error, Reader, Result};
use hackenbush::notation::items;
use hackenbush::Budget;
use hackenbush_graph::{Drawing, MAX_EDGES};

const ITEM: &str = "a stalk (BRG), a length (3) or an edge (0-1B)";
/// The most bytes between one whitespace and the next.
pub const MAX_WORD: usize = 50_000_000;

pub fn read_drawing(input: &mut Reader) -> Result<Drawing> {
    let mut drawing = Drawing::default();
    let mut word = Vec::new();
    // While it is empty, the end of input is an error.
    while drawing.is_empty() || !input.at_end()? {
        word.clear();
        word.extend(input.word(ITEM, MAX_WORD)?);
        let comment = word.iter().position(|&byte| byte == b'#');
        for (span, item) in items(&word[..comment.unwrap_or(word.len())]) {
            let item = item.map_err(|flaw| input.expected_at(span.clone(), flaw.expected(ITEM)))?;
            if !drawing.push(item) {
                return Err(input.expected_at(span, format!("at most {} edges in all", MAX_EDGES)));
            }
        }
        if comment.is_some() {
            input.skip_line()?;
        }
    }
    Ok(drawing)
}

pub fn read_budget() -> Result<Budget> {
    let budget = match fastio::flag_value("--budget").map(|text| text.parse()) {
        None => Budget::default(),
        Some(Ok(seconds)) if seconds > 0 => Budget::new(seconds),
        Some(_) => return Err(Error::new("--budget takes a whole number of seconds, from 1 up")),
    };
    Ok(budget.with_progress(|seconds| {
        fastio::trace(format!("still searching after {} seconds", seconds)).ok();
    }))
}
