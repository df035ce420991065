//! From a failure to the simplest one of its kind that can be found in a short time.

use super::choices::Shrinker;
use crate::cli::terminal::{note, progress};
use harness::cases::Recipe;
use harness::judging::{Failure, Slack, Stress, Verdict};
use harness::{parallel, Result};
use std::time::{Duration, Instant};

/// The smaller sizes get this many seeds each in turn, so that a slow program does not spend all its
/// time on sizes that are too small to fail.
const SEEDS_PER_TURN: usize = 20;
/// How many turns each size gets, if the generator's choices cannot be shrunk afterwards.
const ROUNDS: usize = 5;
/// How many small failures are shrunk. One may be stuck in a shape that another avoids.
const STARTS: usize = 3;
/// Generating again and shrinking each get the time of this many cases, within the bounds below.
const TRIES: u32 = 1000;
const LEAST_TIME: Duration = Duration::from_secs(10);
const MOST_TIME: Duration = Duration::from_secs(20);

/// A run that takes this many times the slowest that passed, or the least time below, may never end.
const SUSPECT: u32 = 3;
const LEAST_SUSPECT: Duration = Duration::from_millis(50);

/// Never longer than the `first`. `pace` is the time that a case has taken so far, and `slowest` the
/// solution's longest time on one that passed.
pub fn simplest(stress: &Stress, first: Failure, pace: Duration, slowest: Duration) -> Failure {
    let time = (pace * TRIES).clamp(LEAST_TIME, MOST_TIME);
    let short = LEAST_SUSPECT.max(SUSPECT * slowest);
    let is_worth_hurrying = first.judgement.verdict == Verdict::TimeLimit
        && short < stress.judge.settings().limits().time / 2;
    if is_worth_hurrying {
        let hurried =
            Stress { judge: stress.judge.relaxed(Slack::Hurried(short)), ..stress.clone() };
        let Failure { recipe, input, .. } = shrink(&hurried, first.clone(), time);
        if input == first.input {
            return first;
        }
        progress("trying that under the real time limit");
        // It may have been only slow. Then it is shrunk again, with the whole limit for each run.
        if let Some(confirmed) = stress.failure_like(&first, recipe, input) {
            return confirmed;
        }
    }
    shrink(stress, first, time)
}

fn shrink(stress: &Stress, first: Failure, time: Duration) -> Failure {
    let mut starts = regenerate(stress, &first, Instant::now() + time);
    starts.retain(|start| start.input.len() <= first.input.len());
    starts.push(first);
    starts.sort_by_cached_key(complexity);
    starts.dedup_by(|a, b| a.input == b.input);
    if !stress.has_choices {
        return starts.remove(0);
    }
    let deadline = Instant::now() + time;
    starts.truncate(STARTS);
    let shrunk = parallel::map(&starts, |start| Shrinker::shrink(stress, start.clone(), deadline));
    shrunk.into_iter().min_by_key(complexity).expect("the first failure is a start")
}

/// Its tokens, and then its bytes.
fn complexity(failure: &Failure) -> (usize, usize) {
    (String::from_utf8_lossy(&failure.input).split_whitespace().count(), failure.input.len())
}

/// The failures of the same kind at the least sizes that show any.
fn regenerate(stress: &Stress, model: &Failure, deadline: Instant) -> Vec<Failure> {
    let Recipe { seed: first_seed, size: failed_size, .. } = model.recipe;
    let rounds = if stress.has_choices { 1 } else { ROUNDS };
    let mut found = Vec::new();
    let sizes = std::iter::successors(Some(1), |size| Some(size + 1 + size / 8))
        .take_while(|&size| size <= failed_size);
    let mut least_failed = failed_size;
    let turns = std::iter::repeat_n(sizes, rounds).flatten().enumerate();
    for (turn, size) in turns.take_while(|_| Instant::now() < deadline) {
        if size > least_failed {
            continue;
        }
        progress(&format!("generating again at size {size}"));
        // Each turn has seeds of its own, since one seed tends to make the same choices at all.
        let seed =
            |case: usize| first_seed.wrapping_add(((turn + 1) * SEEDS_PER_TURN + case) as u64);
        let attempt = |case: usize| {
            let recipe = Recipe::new(seed(case), size);
            let input = stress.generate(&recipe)?;
            Ok(input.and_then(|input| stress.failure_like(model, recipe, input)))
        };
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
