//! Seeded randomness.

use std::ops::RangeInclusive;

/// The SplitMix64 generator: a seed gives the same numbers on every machine, in every release.
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng { state: seed }
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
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
