//! From a failure to the simplest one of its kind that can be found in a few seconds.

use super::shrink::{shrink, weight};
use super::trial::{Failure, Trial};
use crate::cli::terminal::{note, progress};
use crate::judging::parallel;
use harness::Result;
use std::time::{Duration, Instant};

/// How many seeds each smaller size gets.
const SEEDS_PER_SIZE: usize = 100;
/// How many small failures are edited. One may be stuck in a shape that another avoids.
const STARTS: usize = 4;
const REGENERATING: Duration = Duration::from_secs(4);
const EDITING: Duration = Duration::from_secs(6);

pub fn simplest(trial: &Trial, first: Failure, first_seed: u64, failed_size: usize) -> Failure {
    let mut starts = regenerate(trial, &first, first_seed, failed_size);
    starts.push(first);
    starts.sort_by_cached_key(|failure| weight(&failure.input));
    starts.dedup_by(|a, b| a.input == b.input);
    // Only a naive solution can tell whether an edited input is still valid.
    starts.truncate(if trial.naive.is_some() { STARTS } else { 1 });
    let deadline = Instant::now() + if trial.naive.is_some() { EDITING } else { Duration::ZERO };
    let edited = starts.into_iter().map(|start| edit(trial, start, deadline));
    edited.min_by_key(|failure| weight(&failure.input)).expect("the first failure is a start")
}

/// The failures of the same kind at the least sizes that show a few.
fn regenerate(trial: &Trial, model: &Failure, first_seed: u64, failed_size: usize) -> Vec<Failure> {
    let (deadline, mut found) = (Instant::now() + REGENERATING, Vec::new());
    let sizes = std::iter::successors(Some(1), |size| Some(size + 1 + size / 8))
        .take_while(|&size| size <= failed_size);
    for size in sizes.take_while(|_| Instant::now() < deadline) {
        progress(&format!("generating again at size {size}"));
        // Each size has seeds of its own, since one seed tends to make the same choices at all.
        let seed = |case: usize| first_seed.wrapping_add((size * SEEDS_PER_SIZE + case) as u64);
        let attempt =
            |case: usize| Ok(trial.failure_like(model, &trial.generate(seed(case), size)?));
        for result in parallel::run(SEEDS_PER_SIZE, attempt, |result: &Result<_>| {
            result.is_err() || Instant::now() > deadline
        }) {
            match result {
                Ok(failure) => found.extend(failure),
                Err(why) => {
                    note!("warning: while shrinking, {why}");
                    return found;
                }
            }
        }
        if found.len() >= STARTS {
            break;
        }
    }
    found
}

fn edit(trial: &Trial, mut best: Failure, deadline: Instant) -> Failure {
    shrink(&best.input.clone(), deadline, |input| {
        progress(&format!("shrinking from {} bytes", best.input.len()));
        trial.failure_like(&best, input).map(|smaller| best = smaller).is_some()
    });
    best
}
