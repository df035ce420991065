//! Asking the solver, and what the user is told when it gives up.

use fastio::{Error, Result};
use hackenbush::{Budget, Cut, Player, Solver, TooHard};
use hackenbush_graph::Drawing;

pub struct Answer {
    pub value: Option<String>,
    pub winner: &'static str,
    pub cuts: [Option<Cut>; 2],
}

pub fn winner(drawing: &Drawing, budget: Budget) -> Result<Answer> {
    let found = Solver::new(budget).winner(drawing.picture());
    let found = found.map_err(|why| Error::new(refusal(drawing, &why)))?;
    warn_of_floating(found.floating_edges());
    let cuts = Player::BOTH.map(|player| found.winning_cut(player));
    Ok(Answer { value: None, winner: found.outcome().winner(), cuts })
}

/// A refusal names the winner, if that takes no more than a second.
pub fn value(drawing: &Drawing, budget: Budget, wants_cuts: bool) -> Result<Answer> {
    solve(drawing, budget, wants_cuts).map_err(|why| {
        let advice = match Solver::new(Budget::new(1)).winner(drawing.picture()) {
            Ok(found) => {
                format!("The winner is {}: --winner prints only that", found.outcome().winner())
            }
            Err(why) if why.wants_budget() => "--winner needs no value, and may get further".into(),
            Err(_) => "The winner is out of reach too".into(),
        };
        Error::new(format!("{}. {}", refusal(drawing, &why), advice))
    })
}

fn solve(
    drawing: &Drawing,
    budget: Budget,
    wants_cuts: bool,
) -> std::result::Result<Answer, TooHard> {
    let mut solver = Solver::new(budget);
    let solution = solver.solve(drawing.picture())?;
    let value = solver.format(solution.value())?;
    let winner = solver.outcome(solution.value())?.winner();
    let mut cuts = [None; 2];
    for &player in Player::BOTH.iter().filter(|_| wants_cuts) {
        cuts[player as usize] = solver.winning_cut(&solution, player)?;
    }
    warn_of_floating(solution.floating_edges());
    Ok(Answer { value: Some(value), winner, cuts })
}

fn warn_of_floating(edges: usize) {
    let (have, count) = if edges == 1 { ("edge has", "counts") } else { ("edges have", "count") };
    if edges > 0 {
        fastio::warn(format!(
            "{} {} no path to the ground (vertex 0) and {} for nothing",
            edges, have, count
        ));
    }
}

fn refusal(drawing: &Drawing, why: &TooHard) -> String {
    let part = match why.edge() {
        Some(edge) => format!("the part with {}", drawing.describe(Cut::Edge(edge))),
        None if why.is_of_text() => return why.to_string(),
        None => "the sum of all parts".into(),
    };
    let advice = if why.wants_budget() { "; raise it with --budget SECONDS" } else { "" };
    format!("{} is too hard: {}{}", part, why, advice)
}
