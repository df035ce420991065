//! Seeded randomness and the pieces that inputs are made of.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

/// The SplitMix64 generator: a seed gives the same numbers on every machine, in every release.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number within `range`.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "no number lies in {range:?}");
        let span = range.end().abs_diff(*range.start()) as u128 + 1;
        range.start().wrapping_add(((self.bits() as u128 * span) >> 64) as i64)
    }

    /// A count or an index within `range`.
    pub fn index(&mut self, range: RangeInclusive<usize>) -> usize {
        self.int(*range.start() as i64..=*range.end() as i64) as usize
    }

    /// True once in `n` times.
    pub fn one_in(&mut self, n: usize) -> bool {
        self.index(1..=n) == 1
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(0..=choices.len() - 1)]
    }

    /// `len` characters out of the ASCII `alphabet`.
    pub fn word(&mut self, alphabet: &str, len: usize) -> String {
        (0..len).map(|_| self.pick(alphabet.as_bytes()) as char).collect()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(0..=last));
        }
    }

    /// The edges of a tree on the vertices 1 to `n`, in any order and direction. Its shape is
    /// anything from a path to a bush.
    pub fn tree(&mut self, n: usize) -> Vec<[usize; 2]> {
        let mut labels: Vec<usize> = (1..=n).collect();
        self.shuffle(&mut labels);
        let reach = self.pick(&[1, 3, n]);
        let mut edges: Vec<[usize; 2]> = (1..n)
            .map(|child| [labels[child], labels[child - self.index(1..=reach.min(child))]])
            .collect();
        edges.iter_mut().for_each(|ends| self.shuffle(ends));
        self.shuffle(&mut edges);
        edges
    }
}

/// How large an input to make. Stress tests count up from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub usize);

impl Size {
    /// Asks for the largest input that the judge could send, as `scripts/check --largest` does.
    pub const LARGEST: Size = Size(harness::cases::LARGEST as usize);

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
    items
        .into_iter()
        .for_each(|item| write!(text, "{item}{end}").expect("a string takes any text"));
    text
}
