//! Whether the generator's seed decides its input. Agreeing on one input many times shows little, and
//! a run can be repeated only if each seed gives its input again.

use harness::cases::Recipe;
use harness::judging::Stress;
use harness::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};
use text::digest;

/// Fewer repeats than this may be chance.
const ENOUGH_REPEATS: usize = 5;
/// A generator that is seeded from the clock may give one input for this long.
const TICK: Duration = Duration::from_secs(1);

const IGNORES_ITS_SEED: &str = "the generator ignores its seed, which is its first argument";
pub const IS_UNSTEADY: &str = "the generator gives other inputs for one seed, which is its first \
    argument; it must not use the clock, or the order of a hash table";

/// An input that the generator made.
pub struct Sample {
    recipe: Recipe,
    digest: String,
    made_at: Instant,
}

impl Sample {
    pub fn new(recipe: &Recipe, input: &[u8]) -> Sample {
        Sample { recipe: recipe.clone(), digest: digest(input), made_at: Instant::now() }
    }

    /// Whether its recipe gives it again, and again. A generator on testkit is seeded for it.
    pub fn repeats(&self, stress: &Stress) -> Result<bool> {
        if !stress.has_choices {
            std::thread::sleep(TICK.saturating_sub(self.made_at.elapsed()));
        }
        for _ in 0..ENOUGH_REPEATS {
            if stress.generate(&self.recipe)?.is_none_or(|input| digest(&input) != self.digest) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// What to say of the inputs of a run, if few of them differ. If all are one, an error.
pub fn doubt(stress: &Stress, samples: &[Sample]) -> Result<Option<String>> {
    let sizes = HashSet::<_>::from_iter(samples.iter().map(|it| it.recipe.size));
    let inputs = HashSet::<_>::from_iter(samples.iter().map(|it| &it.digest));
    let pairs = HashSet::<_>::from_iter(samples.iter().map(|it| (it.recipe.size, &it.digest)));
    let (count, different) = (samples.len(), inputs.len());
    let is_seedless = pairs.len() == sizes.len() && count >= pairs.len() + ENOUGH_REPEATS;
    let largest = samples.iter().max_by_key(|it| it.recipe.size);
    Ok(Some(match (is_seedless, different) {
        // Many generators have only one input of the least size.
        (true, 1) if sizes == HashSet::from([1]) => {
            "they were all the same input; try a larger --size or --cases".into()
        }
        (true, 1) => return Err(format!("all {count} cases were one input: {IGNORES_ITS_SEED}")),
        (true, _) => format!("only {different} differ: {IGNORES_ITS_SEED}"),
        _ if 2 * different > count || count < different + ENOUGH_REPEATS => return Ok(None),
        _ if largest.map_or(Ok(true), |it| it.repeats(stress))? => {
            format!("only {different} differ")
        }
        _ => format!("only {different} differ: {IS_UNSTEADY}"),
    }))
}
