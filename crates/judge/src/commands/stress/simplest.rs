//! From a failure to the simplest one of its kind that can be found in a short time.

use super::shrink::{complexity, shrink};
use crate::cli::terminal::{note, progress};
use harness::judging::{Failure, Stress};
use harness::{parallel, Result};
use std::time::{Duration, Instant};

/// The smaller sizes get this many seeds each in turn, for some rounds, so that a slow program
/// does not spend all its time on sizes that are too small to fail.
const SEEDS_PER_TURN: usize = 20;
const ROUNDS: usize = 5;
/// How many small failures are edited. One may be stuck in a shape that another avoids.
const STARTS: usize = 4;
/// Generating again and editing each get the time of this many cases, within the bounds below.
const TRIES: u32 = 500;
const LEAST_TIME: Duration = Duration::from_secs(5);
const MOST_TIME: Duration = Duration::from_secs(20);

/// `pace` is the time that a case has taken so far.
pub fn simplest(
    stress: &Stress,
    first: Failure,
    first_seed: u64,
    failed_size: usize,
    pace: Duration,
) -> Failure {
    let time = (pace * TRIES).clamp(LEAST_TIME, MOST_TIME);
    let mut starts = regenerate(stress, &first, first_seed, failed_size, Instant::now() + time);
    starts.push(first);
    starts.sort_by_cached_key(|failure| complexity(&failure.input));
    starts.dedup_by(|a, b| a.input == b.input);
    // Only a naive solution can tell whether an edited input is still valid.
    if stress.naive.is_none() {
        return starts.remove(0);
    }
    starts.truncate(STARTS);
    let deadline = Instant::now() + time;
    let edited = starts.into_iter().map(|start| edit(stress, start, deadline));
    edited.min_by_key(|failure| complexity(&failure.input)).expect("the first failure is a start")
}

/// The failures of the same kind at the least sizes that show any.
fn regenerate(
    stress: &Stress,
    model: &Failure,
    first_seed: u64,
    failed_size: usize,
    deadline: Instant,
) -> Vec<Failure> {
    let mut found = Vec::new();
    let sizes = std::iter::successors(Some(1), |size| Some(size + 1 + size / 8))
        .take_while(|&size| size <= failed_size);
    let mut least_failed = failed_size;
    let turns = std::iter::repeat_n(sizes, ROUNDS).flatten().enumerate();
    for (turn, size) in turns.take_while(|_| Instant::now() < deadline) {
        if size > least_failed {
            continue;
        }
        progress(&format!("generating again at size {size}"));
        // Each turn has seeds of its own, since one seed tends to make the same choices at all.
        let seed =
            |case: usize| first_seed.wrapping_add(((turn + 1) * SEEDS_PER_TURN + case) as u64);
        let attempt =
            |case: usize| Ok(stress.failure_like(model, &stress.generate(seed(case), size)?));
        let is_last = |result: &Result<_>| result.is_err() || Instant::now() > deadline;
        for result in parallel::run(SEEDS_PER_TURN, attempt, is_last) {
            match result {
                Ok(None) => {}
                Ok(Some(failure)) => {
                    found.push(failure);
                    least_failed = size;
                }
                Err(why) => {
                    note!("warning: while shrinking, {why}");
                    return found;
                }
            }
        }
    }
    found
}

fn edit(stress: &Stress, mut best: Failure, deadline: Instant) -> Failure {
    shrink(&best.input.clone(), deadline, |input| {
        progress(&format!("shrinking from {} bytes", best.input.len()));
        let Some(smaller) = stress.failure_like(&best, input) else { return false };
        best = smaller;
        true
    });
    best
}
