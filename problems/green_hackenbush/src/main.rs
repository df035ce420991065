//! The Grundy value and the winner of green Hackenbush stalks.

use fastio::{Reader, Result};
use green_hackenbush::{grundy_value, winning_cut, MAX_LINE};
use hackenbush::notation::{hint_about_braces, items, Flaw, Item, MAX_LENGTH};
use std::ops::Range;

const LENGTH: &str = "the length of a stalk";
const GROUPS: &str = "this could be one number with its digits in groups, or several numbers. \
    Write one number as 3500200, and several as [3, 500, 200]";

fn main() {
    let flags = ["--flat", "--moves", "--trace"];
    fastio::strict::run_with(help(), flags, |input, output, [flat, moves, trace]| {
        let lengths = read_lengths(input)?;
        input.expect_end("all lengths on one line, with no count before them")?;
        if trace {
            fastio::trace(green_hackenbush::trace(&lengths, flat))?;
        }

        let value = grundy_value(&lengths, flat);
        writeln!(output, "Grundy value: {}", value)?;
        output.line(if value == 0 { "Second player wins" } else { "First player wins" })?;
        if let Some((stalk, below)) = moves.then(|| winning_cut(&lengths, flat)).flatten() {
            writeln!(output, "First player cuts edge {} of stalk {}", below + 1, stalk + 1)?;
        }
        Ok(())
    });
}

fn read_lengths(input: &mut Reader) -> Result<Vec<u64>> {
    let mut line = input.line("a line of stalks", MAX_LINE)?.to_vec();
    let is_list = line[0] == b'[';
    if is_list {
        if line.pop() != Some(b']') {
            return Err(input.expected("a list that ends with ]"));
        }
        // Within brackets a comma separates as a space does.
        line[0] = b' ';
        line.iter_mut().filter(|byte| **byte == b',').for_each(|byte| *byte = b' ');
    }
    let elsewhere = format!("{} (hackenbush_graph takes colours and single edges)", LENGTH);
    let length = |(span, item): (Range<usize>, _)| match item {
        Ok(Item::Length(length)) => Ok(length),
        Ok(_) | Err(Flaw::LargeLabel) => Err(input.expected_at(span, &elsewhere)),
        Err(Flaw::DigitsInGroups) => Err(input.position().after(&line[..span.start]).error(GROUPS)),
        Err(flaw) => {
            Err(input.expected_at(span, Flaw::expected(flaw, LENGTH) + hint_about_braces(&line)))
        }
    };
    let lengths: Vec<u64> = items(&line).map(length).collect::<Result<_>>()?;
    Some(lengths).filter(|all| is_list || !all.is_empty()).ok_or_else(|| input.expected(LENGTH))
}

fn help() -> String {
    format!(
        "Finds the Grundy value and the winner of green Hackenbush stalks.

Input:   one line of lengths, as 3 5 2 or [3, 5, 2]
Output:  the Grundy value, and the winner
Limits:  lengths up to {}, a line of {} characters
Flags:   --moves  add a winning cut, if there is one
         --flat   lay every edge on the ground, so that only parity counts;
                  this is the method of some tutorials
         --trace  show the XOR in binary, on standard error
Example: 3 5 2  gives  Grundy value: 4
                       First player wins",
        MAX_LENGTH, MAX_LINE
    )
}
