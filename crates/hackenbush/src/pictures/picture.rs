//! Pictures of any shape and colours.

use crate::hash::Map;
use crate::Color;
use std::ops::Range;

/// Labels below this index a table, which is quicker than hashing them.
const SMALL_LABELS: u32 = 1 << 22;
/// A Blue-Red stalk of this many edges is valued as it stands, without a search for its blocks.
const LONG_STALK: usize = 64;

/// An edge between two vertices. Vertex 0 is the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Its vertices, numbered in the order in which the picture met them.
    pub ends: [u32; 2],
    /// Who may cut it.
    pub color: Color,
}

/// A move in a [`Picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The edge at this index of [`Picture::edges`].
    Edge(usize),
    /// An edge of a stalk from [`Picture::add_green_stalk`].
    GreenStalk {
        /// How many such stalks were added before it.
        index: usize,
        /// How many of its edges stay.
        kept: u64,
    },
}

/// Edges and stalks, fewer than 2^30 in all. Loops, parallel edges and floating parts are allowed.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    edges: Vec<Edge>,
    pub(crate) green_stalks: Vec<u64>,
    /// The edges of each long Blue-Red stalk.
    pub(crate) long_stalks: Vec<Range<usize>>,
    /// The vertex of each small label, and 0 for one that has not been met.
    small_labels: Vec<u32>,
    large_labels: Map<u32, u32>,
    last_vertex: u32,
}

impl Picture {
    /// Only the ground.
    pub fn new() -> Picture {
        Picture::default()
    }

    /// Adds an edge between the vertices with these labels. Label 0 is the ground.
    pub fn add_edge(&mut self, from: u32, to: u32, color: Color) {
        let ends = [self.vertex(from), self.vertex(to)];
        self.edges.push(Edge { ends, color });
    }

    /// Adds the edges of a stalk from the ground up, on vertices that have no labels.
    pub fn add_stalk(&mut self, colors: &[Color]) {
        if colors.len() >= LONG_STALK && !colors.contains(&Color::Green) {
            self.long_stalks.push(self.edges.len()..self.edges.len() + colors.len());
        }
        let mut below = 0;
        for &color in colors {
            self.last_vertex += 1;
            self.edges.push(Edge { ends: [below, self.last_vertex], color });
            below = self.last_vertex;
        }
    }

    /// Adds a green stalk of any length, without listing its edges.
    pub fn add_green_stalk(&mut self, length: u64) {
        self.green_stalks.push(length);
    }

    /// The edges, in the order in which they were added.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.last_vertex as usize + 1
    }

    pub(crate) fn long_stalk_edges(&self) -> usize {
        self.long_stalks.iter().map(Range::len).sum()
    }

    /// The edges outside the long stalks, with their indices.
    pub(crate) fn tangled_edges(&self) -> impl Iterator<Item = (usize, Edge)> + Clone + '_ {
        let starts = Some(0).into_iter().chain(self.long_stalks.iter().map(|stalk| stalk.end));
        let ends = self.long_stalks.iter().map(|stalk| stalk.start).chain(Some(self.edges.len()));
        starts
            .zip(ends)
            .flat_map(|(start, end)| start..end)
            .map(move |index| (index, self.edges[index]))
    }

    #[inline]
    fn vertex(&mut self, label: u32) -> u32 {
        let vertex = if label < SMALL_LABELS {
            self.small_labels.resize(self.small_labels.len().max(label as usize + 1), 0);
            &mut self.small_labels[label as usize]
        } else {
            self.large_labels.entry(label).or_insert(0)
        };
        // With no branch to mispredict, reading goes on while the table's entry is fetched.
        let is_new = ((*vertex == 0) & (label != 0)) as u32;
        self.last_vertex += is_new;
        *vertex |= self.last_vertex * is_new;
        *vertex
    }
}
