//! The size of an input, and the pieces that it is made of.

use crate::random::Rng;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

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
    pub fn count(self, rng: &mut Rng, limits: RangeInclusive<usize>) -> usize {
        let (low, high) = limits.into_inner();
        if self.is_largest() {
            return high;
        }
        rng.index(low..=high.min(low + self.0))
    }

    /// A smaller size, for a count that costs a naive solution exponential time.
    pub fn divided_by(self, divisor: usize) -> Size {
        if self.is_largest() {
            return self;
        }
        Size(self.0.div_ceil(divisor))
    }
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
