//! The value, the winner and the winning cuts of any Hackenbush picture.

mod answer;
mod doubts;
mod read;

use hackenbush::notation::{MAX_LABEL, MAX_LENGTH};
use hackenbush::{Budget, Player};
use hackenbush_graph::MAX_EDGES;

fn main() {
    let flags = ["--moves", "--dot", "--winner", "--edges", "--budget SECONDS"];
    fastio::strict::run_with(
        help(),
        flags,
        |input, output, [moves, dot, only_winner, edges, _]| {
            let budget = read::read_budget()?;
            let drawing = read::read_drawing(input, edges)?;
            let answer::Answer { value, winner, cuts } = match only_winner {
                true => answer::winner(&drawing, budget)?,
                false => answer::value(&drawing, budget, moves || dot)?,
            };

            if dot {
                let value = value.as_deref().unwrap_or("not sought");
                return output
                    .bytes(hackenbush_graph::dot(&drawing, value, winner, cuts).as_bytes());
            }
            output.lines(value.map(|value| ("Position value:", value)))?;
            output.line(("Winner:", winner))?;
            for (player, cut) in Player::BOTH.iter().zip(cuts).filter(|_| moves) {
                let play =
                    cut.map_or("loses".into(), |cut| format!("cuts {}", drawing.describe(cut)));
                writeln!(output, "{:?} moving first {}", player, play)?;
            }
            Ok(())
        },
    );
}

fn help() -> String {
    format!(
        "Finds the exact value and the winner of any Hackenbush picture.

Input:   items between whitespace or commas, up to the end of input (Ctrl-D at a terminal);
         # starts a comment
           BRG    a stalk of blue, red and green edges, from the ground up
           3      a green stalk of that length; put all lengths on one line, and write
                  GGG instead if they would be alone on the first of several lines
           0-1B   an edge between two labels; 0 is the ground, and no letter means green
Output:  the value in canonical form, and the winner
Limits:  {} edges, labels up to {}, lengths up to {},
         lines of {} characters, values nested {} levels deep
Flags:   --moves           add each player's winning first cut
         --winner          find only the winner, which reaches much further
         --edges           read one edge a line instead: 0 1 B, 0-1 B or 0,1,blue
         --dot             print the picture for Graphviz instead
         --budget SECONDS  how long a search may take ({})
Memory:  {} MB for the search, or {} for each second of a larger budget, up to {};
         beside that the picture takes up to 250 bytes an edge
Example: 0-1B 1-2R 2-0R BR  gives  Position value: -1/2
                                   Winner: Right (Red)",
        MAX_EDGES,
        MAX_LABEL,
        MAX_LENGTH,
        read::MAX_LINE,
        Budget::MAX_DEPTH,
        Budget::DEFAULT_SECONDS,
        Budget::DEFAULT_SECONDS as usize * Budget::MEGABYTES_PER_SECOND,
        Budget::MEGABYTES_PER_SECOND,
        Budget::MAX_MEGABYTES
    )
}
