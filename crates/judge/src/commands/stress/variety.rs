//! Whether the generator's inputs differ, since agreeing on one input many times shows little.

use harness::Result;
use std::collections::HashSet;
use std::sync::Mutex;
use text::digest;

/// Fewer repeats than this may be chance.
const ENOUGH_REPEATS: usize = 5;

#[derive(Default)]
pub struct Variety {
    /// The size and the digest of each input.
    seen: Mutex<HashSet<(usize, String)>>,
}

impl Variety {
    pub fn note(&self, size: usize, input: &[u8]) {
        self.seen.lock().expect("nothing fails under the lock").insert((size, digest(input)));
    }

    /// What to say of `count` cases if no seed made a difference. If no size did either, an error.
    pub fn doubt(self, count: usize) -> Result<Option<String>> {
        let seen = self.seen.into_inner().expect("nothing fails under the lock");
        let sizes: HashSet<usize> = seen.iter().map(|(size, _)| *size).collect();
        let inputs: HashSet<&String> = seen.iter().map(|(_, input)| input).collect();
        if seen.len() > sizes.len() || count < seen.len() + ENOUGH_REPEATS {
            return Ok(None);
        }
        let advice = "the generator ignores its seed, which is its first argument";
        match inputs.len() {
            // Many generators have only one input of the least size.
            1 if sizes == HashSet::from([1]) => {
                Ok(Some("they were all the same input; try a larger --size or --cases".into()))
            }
            1 => Err(format!("all {count} cases were one input: {advice}")),
            different => Ok(Some(format!("only {different} differ: {advice}"))),
        }
    }
}
