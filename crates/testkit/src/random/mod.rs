//! Seeded randomness.
//!
//! Every number that is drawn is a *choice*: an offset into its range. The tools shrink an input by
//! replaying choices whose values are nearer to 0, and make a corner by holding each at one end.

mod guide;
mod pieces;
mod span;

pub(crate) use guide::{Guide, Part, Place, CORNERS};
use span::Span;

use std::ops::RangeInclusive;
use std::panic::Location;

/// The SplitMix64 generator: a seed gives the same numbers on every machine, in every release.
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
    pub(crate) guide: Option<Box<Guide>>,
}

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng { state: seed, guide: None }
    }

    /// 64 random bits.
    #[track_caller]
    pub fn bits(&mut self) -> u64 {
        self.offset(Location::caller(), Part::Value, u64::MAX)
    }

    /// A number within `range`.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "no number lies in {range:?}");
        let (low, high) = range.into_inner();
        let span = Span::around(-i128::from(low), high.abs_diff(low));
        low.wrapping_add_unsigned(self.offset_in(Location::caller(), Part::Value, span))
    }

    /// A count or an index within `range`.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn index(&mut self, range: RangeInclusive<usize>) -> usize {
        self.index_for(Part::Value, range)
    }

    /// True once in `n` times.
    #[track_caller]
    pub fn one_in(&mut self, n: usize) -> bool {
        self.index(1..=n) == 1
    }

    /// One of `choices`.
    #[track_caller]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(0..=choices.len() - 1)]
    }

    /// `len` characters out of the ASCII `alphabet`.
    #[track_caller]
    pub fn word(&mut self, alphabet: &str, len: usize) -> String {
        let mut word = String::with_capacity(len);
        // A closure would count as the place that draws.
        for _ in 0..len {
            word.push(self.pick(alphabet.as_bytes()) as char);
        }
        word
    }

    #[track_caller]
    pub(crate) fn index_for(&mut self, part: Part, range: RangeInclusive<usize>) -> usize {
        assert!(!range.is_empty(), "no number lies in {range:?}");
        let (low, high) = range.into_inner();
        low + self.offset(Location::caller(), part, (high - low) as u64) as usize
    }

    /// In a sorted corner, each list starts again here.
    pub(crate) fn begin_a_section(&mut self) {
        if let Some(guide) = &mut self.guide {
            guide.begin_a_section();
        }
    }

    /// A choice from 0 to `most`.
    pub(crate) fn offset(&mut self, place: Place, part: Part, most: u64) -> u64 {
        self.offset_in(place, part, Span::up_to(most))
    }

    fn offset_in(&mut self, place: Place, part: Part, span: Span) -> u64 {
        let random = self.random(span.most);
        self.guided(place, part, span, random)
    }

    /// Whether a piece takes its other extreme shape, which only a corner asks for.
    fn is_at_its_highest(&mut self, place: Place) -> bool {
        self.guided(place, Part::Shape, Span::up_to(1), 0) == 1
    }

    fn guided(&mut self, place: Place, part: Part, span: Span, random: u64) -> u64 {
        self.guide.as_mut().map_or(random, |guide| guide.choose(place, part, span, random))
    }

    fn random(&mut self, most: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * (u128::from(most) + 1)) >> 64) as u64
    }
}
