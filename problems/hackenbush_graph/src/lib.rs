//! # Any Hackenbush picture
//!
//! The `hackenbush` library does the solving; the README beside this crate outlines how. This crate
//! remembers what the user called each edge, so that cuts are told and drawn in their terms.

mod dot;
pub mod limits;

pub use dot::dot;

use hackenbush::notation::Item;
use hackenbush::{Cut, Picture};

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
    names: Vec<Name>,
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
                self.picture.add_stalk(&colors);
                let stalk = self.stalks;
                self.names.extend((1..=edges as u32).map(|height| Name::InStalk(stalk, height)));
            }
            Item::Length(length) => {
                self.stalks += 1;
                self.picture.add_green_stalk(length);
                self.green_stalks.push((self.stalks, length));
            }
            Item::Edge(from, to, color) => {
                self.picture.add_edge(from, to, color);
                self.names.push(Name::Between(from, to));
            }
        }
        true
    }

    /// Whether it has no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn len(&self) -> usize {
        self.names.len() + self.green_stalks.len()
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
            Cut::Edge(edge) => match self.names[edge] {
                Name::InStalk(stalk, height) => in_stalk(stalk, height.into()),
                Name::Between(from, to) => {
                    format!("{}-{}{}", from, to, self.picture.edges()[edge].color.letter())
                }
            },
        }
    }
}
