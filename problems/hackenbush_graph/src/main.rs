//! The value, the winner and the winning cuts of any Hackenbush picture.

mod read;

use fastio::Error;
use hackenbush::notation::{MAX_LABEL, MAX_LENGTH};
use hackenbush::{Budget, Cut, Player, Solver, TooHard};
use hackenbush_graph::{Drawing, MAX_EDGES};
use read::{read_budget, read_drawing};

fn main() {
    let flags = ["--moves", "--dot", "--budget SECONDS"];
    fastio::run_with(help(), flags, |input, output, [moves, dot, _]| {
        let budget = read_budget()?;
        let drawing = read_drawing(input)?;
        let (value, winner, cuts) =
            solve(&drawing, budget, moves || dot).map_err(|why| refuse(&drawing, why))?;

        if dot {
            return output.bytes(hackenbush_graph::dot(&drawing, &value, winner, cuts).as_bytes());
        }
        output.line(("Position value:", value))?;
        output.line(("Winner:", winner))?;
        for (player, cut) in Player::BOTH.iter().zip(cuts).filter(|_| moves) {
            let play = cut.map_or("loses".into(), |cut| format!("cuts {}", drawing.describe(cut)));
            writeln!(output, "{:?} moving first {}", player, play)?;
        }
        Ok(())
    });
}

type Answer = (String, &'static str, [Option<Cut>; 2]);

fn solve(drawing: &Drawing, budget: Budget, wants_cuts: bool) -> Result<Answer, TooHard> {
    let mut solver = Solver::new(budget);
    let solution = solver.solve(drawing.picture())?;
    let winner = solver.outcome(solution.value())?.winner();
    let mut cuts = [None; 2];
    for &player in Player::BOTH.iter().filter(|_| wants_cuts) {
        cuts[player as usize] = solver.winning_cut(&solution, player)?;
    }
    let value = solver.format(solution.value())?;
    match solution.floating_edges() {
        0 => {}
        1 => fastio::warn("1 edge has no path to the ground (vertex 0) and counts for nothing"),
        n => fastio::warn(format!(
            "{} edges have no path to the ground (vertex 0) and count for nothing",
            n
        )),
    }
    Ok((value, winner, cuts))
}

fn refuse(drawing: &Drawing, why: TooHard) -> Error {
    let part = match why.edge() {
        Some(edge) => format!("the part with {}", drawing.describe(Cut::Edge(edge))),
        None => "the sum of all parts".into(),
    };
    let advice = if why.wants_budget() {
        "raise it with --budget SECONDS"
    } else {
        "no --budget lifts that limit"
    };
    Error::new(format!("{} is too hard: {}; {}", part, why, advice))
}

fn help() -> String {
    format!(
        "Finds the exact value and the winner of any Hackenbush picture.

Input:   items up to the end of input, between whitespace or commas; # starts a comment
           BRG    a stalk of blue, red and green edges, from the ground up
           3      a green stalk of that length
           0-1B   an edge between two labels; 0 is the ground, and no letter means green
Output:  the value in canonical form, and the winner
Limits:  {} edges, labels up to {}, lengths up to {},
         {} characters without whitespace, values nested {} levels deep
Flags:   --moves           add each player's winning first cut
         --dot             print the picture for Graphviz instead
         --budget SECONDS  how long a search may take ({}), with {} MB for each second
Example: 0-1B 1-2R 2-0R BR  gives  Position value: -1/2
                                   Winner: Right (Red)",
        MAX_EDGES,
        MAX_LABEL,
        MAX_LENGTH,
        read::MAX_WORD,
        Budget::MAX_DEPTH,
        Budget::DEFAULT_SECONDS,
        Budget::MEGABYTES_PER_SECOND
    )
}
