//! A generated case: a few lines that stand for a large input and its answer.
//!
//! ```text
//! shape path
//! seed 1
//! input siphash:6c62272e07bb0142
//! output siphash:af63bd4c8601b7df
//! ```

use crate::files::{self, Result};
use std::path::Path;
use text::{digest, normalized, weak_digest};

/// The size that asks a generator for the largest input that its judge could send.
pub const LARGEST: u64 = 1_000_000_000;

/// How many corners a generator on `testkit` has.
pub const CORNERS: usize = 12;

#[derive(Clone)]
pub struct Recipe {
    pub seed: u64,
    pub size: u64,
    /// Which of the generator's named inputs it is, if it is not the usual one.
    pub shape: Option<String>,
    /// The digests of the input and of the expected output.
    pub input: Option<Digest>,
    pub output: Option<Digest>,
}

/// As it stands in a recipe, in lower case. One with no mark is of format 2 to 4.
#[derive(Clone, PartialEq)]
pub struct Digest(String);

impl Digest {
    const MARK: &str = "siphash:";

    pub fn of(text: &[u8]) -> Digest {
        Digest(format!("{}{}", Digest::MARK, digest(text)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a text that differs by an ordinary edit may fit it too.
    pub fn is_weak(&self) -> bool {
        !self.0.starts_with(Digest::MARK)
    }

    pub fn fits(&self, text: &[u8]) -> bool {
        *self == if self.is_weak() { Digest(weak_digest(text)) } else { Digest::of(text) }
    }

    /// The same, but for all that the default comparison ignores.
    pub fn fits_output(&self, output: &[u8]) -> bool {
        self.fits(output) || self.fits(&normalized(output))
    }
}

impl Recipe {
    pub fn new(seed: u64, size: u64) -> Recipe {
        Recipe { seed, size, shape: None, input: None, output: None }
    }

    /// `index` counts from 0.
    pub fn corner(seed: u64, size: u64, index: usize) -> Recipe {
        Recipe { shape: Some(format!("corner-{}", index + 1)), ..Recipe::new(seed, size) }
    }

    pub fn read(file: &Path) -> Result<Recipe> {
        let mut recipe = Recipe::new(1, LARGEST);
        for line in files::read_text(file)?.split(['\r', '\n']) {
            let fault = || {
                format!("expected seed, size, shape, input or output and its value, found {line:?}")
            };
            let uncommented = line.split('#').next().unwrap_or_default();
            match Vec::from_iter(uncommented.split_whitespace())[..] {
                [] | ["\x1a"] => {}
                ["seed", seed] => recipe.seed = seed.parse().map_err(|_| fault())?,
                ["size", size] => recipe.size = size.parse().map_err(|_| fault())?,
                ["shape", shape] => recipe.shape = Some(shape.into()),
                ["input", digest] => recipe.input = Some(Digest(digest.to_lowercase())),
                ["output", digest] => recipe.output = Some(Digest(digest.to_lowercase())),
                _ => return Err(fault()),
            }
        }
        Ok(recipe)
    }

    pub fn has_a_weak_digest(&self) -> bool {
        self.input.iter().chain(&self.output).any(Digest::is_weak)
    }

    /// Those with which the generator makes the input.
    pub fn arguments(&self) -> Vec<String> {
        [self.seed.to_string(), self.size.to_string()]
            .into_iter()
            .chain(self.shape.clone())
            .collect()
    }
}
