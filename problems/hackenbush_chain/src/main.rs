//! The value and the winner of Blue-Red Hackenbush stalks.

use fastio::{Reader, Result};
use hackenbush::notation::{hint_about_braces, items, Flaw, Item};
use hackenbush::Player;
use hackenbush_chain::{Position, Trace, MAX_EDGES};

const STALK: &str = "a stalk of B and R";

fn main() {
    let flags = ["--flat", "--moves", "--trace"];
    fastio::strict::run_with(help(), flags, |input, output, [flat, moves, trace]| {
        let mut position = Position::new(flat);
        let mut steps = Trace::default();
        read_stalks(input, |stalk| {
            position.push(stalk);
            if trace {
                steps.push(stalk, flat);
            }
        })?;
        input.expect_end("all stalks on one line")?;
        steps.lines.iter().try_for_each(fastio::trace)?;

        let value = position.value();
        writeln!(output, "Position value: {}", value.to_fraction())?;
        writeln!(output, "Winner: {}", value.outcome().winner())?;
        for &player in Player::BOTH.iter().filter(|_| moves) {
            write!(output, "{:?} moving first ", player)?;
            match position.winning_cut(player) {
                Some((stalk, edge)) => {
                    writeln!(output, "cuts edge {} of stalk {}", edge + 1, stalk + 1)?
                }
                None => output.line("loses")?,
            }
        }
        Ok(())
    });
}

fn read_stalks(input: &mut Reader, mut add: impl FnMut(&[Player])) -> Result {
    let line = input.line("a line of stalks", 4 * MAX_EDGES)?.to_vec();
    let mut edges = 0;
    for (span, item) in items(&line) {
        let owners: Option<Vec<Player>> = match item {
            Ok(Item::Stalk(colors)) => colors.iter().map(|color| color.owner()).collect(),
            Err(Flaw::Unknown) => {
                return Err(
                    input.expected_at(span, format!("{}{}", STALK, hint_about_braces(&line)))
                )
            }
            _ => None,
        };
        let elsewhere = || format!("{} (hackenbush_graph takes green and single edges)", STALK);
        let owners = owners.ok_or_else(|| input.expected_at(span.clone(), elsewhere()))?;
        edges += owners.len();
        if edges > MAX_EDGES {
            return Err(input.expected_at(span, format!("at most {} edges in all", MAX_EDGES)));
        }
        add(&owners);
    }
    if edges == 0 {
        return Err(input.expected(STALK));
    }
    Ok(())
}

fn help() -> String {
    format!(
        "Finds the exact value and the winner of Blue-Red Hackenbush stalks.

Input:   one line of stalks, each a word of B and R from the ground up (BBR or B-B-R),
         with spaces or commas between them
Output:  the value as a fraction, and the winner
Limits:  {} edges
Flags:   --moves  add each player's winning first cut
         --flat   lay every edge on the ground, so that each counts +1 or -1;
                  this is the method of some tutorials
         --trace  show each edge's weight and the running sum, on standard error
Example: BBR  gives  Position value: 3/2
                     Winner: Left (Blue)",
        MAX_EDGES
    )
}
