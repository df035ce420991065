//! A random input of the largest size, and the corners.

use super::Trial;
use crate::judging::largest::Largest;
use crate::judging::outcome::Outcome;
use harness::cases::LARGEST;
use harness::judging::Judge;
use harness::Result;

pub fn run(trial: &mut Trial, judge: &Judge) -> Result<Outcome> {
    let mut largest = Largest::generate(judge, LARGEST)?;
    let corners = largest.inputs.iter().filter(|input| input.is_a_corner()).count();
    let outcome =
        largest.run(judge, &trial.candidate.program, |input| match input.is_a_corner() {
            true => format!("{corners} corner(s) of the largest input"),
            false => "the largest input, at random".into(),
        })?;
    trial.largest = Some(largest);
    Ok(outcome)
}
