//! Random lists, trees and graphs. None draws again until it has luck, so any choices will do.

use super::{Part, Place, Rng, Span};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::panic::Location;

impl Rng {
    /// Puts `items` in a random order. Its corners are the order that they had, and the reverse.
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        if self.is_at_its_highest(Location::caller()) {
            items.reverse();
        }
        self.mix(Location::caller(), Part::Order, items);
    }

    /// The numbers from 1 to `n` in a random order. Its corners are ascending and descending.
    #[track_caller]
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut numbers = Vec::from_iter(1..=n);
        self.shuffle(&mut numbers);
        numbers
    }

    /// `count` different numbers within `range`, in any order. Its corners are the lowest ones,
    /// ascending, and the highest, descending.
    ///
    /// # Panics
    /// If the range has fewer.
    #[track_caller]
    pub fn distinct(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let (low, high) = (*range.start(), *range.end());
        let mut deck = Deck::new((i128::from(high) - i128::from(low) + 1).max(0) as u128);
        assert!(count as u128 <= deck.len, "{range:?} does not have {count} numbers");
        let place = Location::caller();
        let from_the_top = self.is_at_its_highest(place);
        deck.zero = if from_the_top { high.into() } else { -i128::from(low) };
        let number = |card| match from_the_top {
            true => high.wrapping_sub_unsigned(card),
            false => low.wrapping_add_unsigned(card),
        };
        (0..count).map(|_| number(deck.draw(self, place))).collect()
    }

    /// `parts` positive numbers that add up to `total`. Its corners are one large part after many of
    /// 1, and parts as equal as can be.
    ///
    /// # Panics
    /// If there are no such numbers.
    #[track_caller]
    pub fn split(&mut self, total: usize, parts: usize) -> Vec<usize> {
        assert!(
            parts <= total && (parts > 0 || total == 0),
            "{total} has no {parts} positive parts"
        );
        let place = Location::caller();
        if self.is_at_its_highest(place) || parts == 0 {
            return (0..parts)
                .map(|part| total / parts + usize::from(part < total % parts))
                .collect();
        }
        let mut deck = Deck::new(total as u128 - 1);
        let mut cuts = Vec::from_iter((1..parts).map(|_| 1 + deck.draw(self, place) as usize));
        cuts.extend([0, total]);
        cuts.sort_unstable();
        cuts.windows(2).map(|ends| ends[1] - ends[0]).collect()
    }

    /// The edges of a tree on the vertices 1 to `n`, in any order and direction. Its shape is
    /// anything from a path to a bush, and its corners are a path and a star.
    #[track_caller]
    pub fn tree(&mut self, n: usize) -> Vec<[usize; 2]> {
        self.graph(n, n.saturating_sub(1))
    }

    /// The `m` edges of a connected graph on the vertices 1 to `n`, with no loops or repeats, in any
    /// order and direction. Its corners are a path and a star, with the other edges close together.
    ///
    /// # Panics
    /// If there is no such graph.
    #[track_caller]
    pub fn graph(&mut self, n: usize, m: usize) -> Vec<[usize; 2]> {
        let mut pairs = Deck::new(n as u128 * n.saturating_sub(1) as u128 / 2);
        assert!(
            m + 1 >= n && m as u128 <= pairs.len,
            "no connected graph has {n} vertices and {m} edges"
        );
        let place = Location::caller();
        let mut edges = self.spanning_tree(place, n);
        if edges.len() < m {
            let in_the_tree: HashSet<_> =
                edges.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            let others = std::iter::repeat_with(|| nth_pair(pairs.draw(self, place)));
            edges.extend(others.filter(|pair| !in_the_tree.contains(pair)).take(m + 1 - n));
        }
        for ends in &mut edges {
            self.mix(place, Part::Direction, ends);
        }
        self.mix(place, Part::Order, &mut edges);
        edges
    }

    fn spanning_tree(&mut self, place: Place, n: usize) -> Vec<[usize; 2]> {
        let is_a_star = self.is_at_its_highest(place);
        let mut labels = Vec::from_iter(1..=n);
        self.mix(place, Part::Label, &mut labels);
        // How far back a vertex may find its parent.
        let reach = [1, 3, n][self.offset(place, Part::Reach, 2) as usize];
        let edge = |child: usize| {
            let back = 1 + self.offset(place, Part::Parent, reach.min(child) as u64 - 1) as usize;
            [labels[child], labels[if is_a_star { 0 } else { child - back }]]
        };
        (1..n).map(edge).collect()
    }

    /// Each item swaps with one that is some way before it, so the lowest choices change nothing.
    fn mix<T>(&mut self, place: Place, part: Part, items: &mut [T]) {
        for last in 1..items.len() {
            let most = last as u64;
            let random = most - self.random(most);
            items.swap(last, last - self.guided(place, part, Span::up_to(most), random) as usize);
        }
    }
}

/// The numbers below `len`, shuffled only as far as they are drawn.
struct Deck {
    len: u128,
    drawn: u64,
    /// The card that stands for 0. The simplest draws are that one, and then those after it.
    zero: i128,
    /// The cards that are not at their own place.
    moved: HashMap<u64, u64>,
}

impl Deck {
    fn new(len: u128) -> Deck {
        Deck { len, drawn: 0, zero: 0, moved: HashMap::new() }
    }

    fn draw(&mut self, rng: &mut Rng, place: Place) -> u64 {
        let top = self.drawn;
        let span = Span::around(self.zero, (self.len - 1) as u64 - top);
        let chosen = top + rng.offset_in(place, Part::Card, span);
        self.drawn += 1;
        let top_card = self.moved.remove(&top).unwrap_or(top);
        if chosen == top {
            return top_card;
        }
        self.moved.insert(chosen, top_card).unwrap_or(chosen)
    }
}

/// Of the pairs `[1, 2]`, `[1, 3]`, `[2, 3]`, `[1, 4]` and so on, counting from 0.
fn nth_pair(index: u64) -> [usize; 2] {
    let larger = (8 * index + 1).isqrt().div_ceil(2);
    [index - larger * (larger - 1) / 2 + 1, larger + 1].map(|vertex| vertex as usize)
}
