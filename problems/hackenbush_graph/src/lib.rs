//! # Any Hackenbush picture
//!
//! The `hackenbush` library does the solving; the README beside this crate outlines how. This crate
//! remembers what the user called each edge, so that cuts are told and drawn in their terms.

mod dot;
pub mod limits;

pub use dot::dot;

use hackenbush::notation::Item;
use hackenbush::{Cut, Picture};
use std::ops::Range;

/// The most edges, counting a stalk that is given by its length as one.
pub const MAX_EDGES: usize = 10_000_000;

/// What an edge was given as.
#[derive(Clone, Copy)]
enum Name {
    /// The stalk's number and the edge's height, both from 1.
    InStalk(u32, u32),
    Between(u32, u32),
}

/// A picture with the names of its parts.
#[derive(Default)]
pub struct Drawing {
    picture: Picture,
    /// The labels of each edge that was given by them.
    labels: Vec<(u32, u32)>,
    /// For each stalk of letters: its number, its edges, and how many `labels` come before it.
    lettered_stalks: Vec<(u32, Range<u32>, u32)>,
    /// The number and the length of each stalk that was given by its length.
    green_stalks: Vec<(u32, u64)>,
    stalks: u32,
}

impl Drawing {
    /// Adds `item` and returns true, unless that would pass [`MAX_EDGES`].
    pub fn push(&mut self, item: Item) -> bool {
        let edges = if let Item::Stalk(colors) = &item { colors.len() } else { 1 };
        if self.len() + edges > MAX_EDGES {
            return false;
        }
        match item {
            Item::Stalk(colors) => {
                self.stalks += 1;
                let first = self.picture.edges().len() as u32;
                self.picture.add_stalk(&colors);
                self.lettered_stalks.push((
                    self.stalks,
                    first..first + edges as u32,
                    self.labels.len() as u32,
                ));
            }
            Item::Length(length) => {
                self.stalks += 1;
                self.picture.add_green_stalk(length);
                self.green_stalks.push((self.stalks, length));
            }
            Item::Edge(from, to, color) => {
                self.picture.add_edge(from, to, color);
                self.labels.push((from, to));
            }
        }
        true
    }

    /// Whether it has no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether anything stands on the ground.
    pub fn touches_the_ground(&self) -> bool {
        self.stalks > 0 || self.labels.iter().any(|&(from, to)| from == 0 || to == 0)
    }

    fn len(&self) -> usize {
        self.picture.edges().len() + self.green_stalks.len()
    }

    fn name(&self, edge: usize) -> Name {
        let edge = edge as u32;
        let before =
            &self.lettered_stalks[..self.lettered_stalks.partition_point(|s| s.1.start <= edge)];
        let index = match before.last() {
            Some((stalk, edges, _)) if edges.contains(&edge) => {
                return Name::InStalk(*stalk, edge - edges.start + 1)
            }
            Some((_, edges, labelled)) => labelled + edge - edges.end,
            None => edge,
        };
        let (from, to) = self.labels[index as usize];
        Name::Between(from, to)
    }

    /// What there is to solve.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// `edge 2 of stalk 1`, or `4-10R`.
    pub fn describe(&self, cut: Cut) -> String {
        let in_stalk = |stalk: u32, height: u64| format!("edge {} of stalk {}", height, stalk);
        match cut {
            Cut::GreenStalk { index, kept } => in_stalk(self.green_stalks[index].0, kept + 1),
            Cut::Edge(edge) => match self.name(edge) {
                Name::InStalk(stalk, height) => in_stalk(stalk, height.into()),
                Name::Between(from, to) => {
                    format!("{}-{}{}", from, to, self.picture.edges()[edge].color.letter())
                }
            },
        }
    }
}
