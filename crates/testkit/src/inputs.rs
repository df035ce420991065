//! The size of an input, and the pieces that it is made of.

use crate::random::{Part, Rng};
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::panic::Location;

/// How large an input to make. Stress tests count up from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub usize);

impl Size {
    /// Asks for the largest input that the judge could send, as `scripts/check --largest` does.
    pub const LARGEST: Size = Size(1_000_000_000);

    /// Whether the largest input is wanted.
    pub fn is_largest(self) -> bool {
        self.0 >= Size::LARGEST.0
    }

    /// A count within `limits`, at most this size above the lower one. For the largest input it is
    /// the upper one.
    #[track_caller]
    pub fn count(self, rng: &mut Rng, limits: RangeInclusive<usize>) -> usize {
        rng.begin_a_section();
        if self.is_largest() {
            return *limits.end();
        }
        rng.index(self.start_of(limits))
    }

    fn start_of(self, limits: RangeInclusive<usize>) -> RangeInclusive<usize> {
        let (low, high) = limits.into_inner();
        low..=high.min(low.saturating_add(self.0))
    }

    /// A smaller size, for a count that costs a naive solution exponential time.
    pub fn divided_by(self, divisor: usize) -> Size {
        if self.is_largest() {
            return self;
        }
        Size(self.0.div_ceil(divisor))
    }
}

/// A count from `counts` on a line, and then that many tests, each made by `test` from its `n`. Every
/// `n` is within `lengths`, and so is their sum, which the largest input reaches. Its corners are the
/// fewest tests and the most. If the statement does not bound the sum, don't use this: take the count and
/// each `n` from [`Size::count`].
///
/// ```
/// use testkit::{tests, words, Rng, Size};
///
/// let test = |rng: &mut Rng, n| format!("{n}\n{}\n", words(rng.permutation(n)));
/// let input = tests(&mut Rng::new(1), Size::LARGEST, 2..=2, 1..=10, test);
/// assert_eq!(input.split_whitespace().count(), 1 + 2 + 10);
/// ```
///
/// # Panics
/// If even the fewest and shortest tests are too long together.
#[track_caller]
pub fn tests(
    rng: &mut Rng,
    size: Size,
    counts: RangeInclusive<usize>,
    lengths: RangeInclusive<usize>,
    mut test: impl FnMut(&mut Rng, usize) -> String,
) -> String {
    let (least, total) = lengths.into_inner();
    let counts = *counts.start().max(&1)
        ..=*counts.end().min(&total.checked_div(least).unwrap_or(usize::MAX));
    let counts = if size.is_largest() { counts } else { size.divided_by(3).start_of(counts) };
    let count = rng.index_for(Part::Tests, counts);
    // What the tests may have beyond their least lengths.
    let mut spare = total - count * least;
    let shares = if size.is_largest() { rng.split(spare + count, count) } else { Vec::new() };
    let mut input = format!("{count}\n");
    for index in 0..count {
        let extra = match shares.get(index) {
            Some(share) => share - 1,
            None => rng.offset(Location::caller(), Part::Length, spare.min(size.0) as u64) as usize,
        };
        spare -= extra;
        rng.begin_a_section();
        input += &test(rng, least + extra);
        if !input.ends_with('\n') {
            input.push('\n');
        }
    }
    input
}

/// The items on one line, with spaces between them and no line feed.
pub fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = each_with(' ', items);
    text.pop();
    text
}

/// Each item on a line of its own.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    each_with('\n', items)
}

fn each_with(end: char, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        write!(text, "{item}{end}").expect("a string takes any text");
    }
    text
}
