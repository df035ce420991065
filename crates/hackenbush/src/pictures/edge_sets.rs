//! Parts of a small picture as bit sets, and what is connected within them.

use crate::{Color, Edge};

/// The edges at the set bits.
pub(crate) type Edges = u64;
pub(crate) const MAX_EDGES: usize = Edges::BITS as usize;

/// Edges that are all connected to the vertex `root`.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) root: usize,
    pub(crate) edges: Edges,
}

pub(crate) fn members(mut edges: Edges) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let edge = (edges != 0).then(|| edges.trailing_zeros() as usize);
        edges &= edges.wrapping_sub(1);
        edge
    })
}

/// Which edges of a connected picture of at most 64 meet which.
pub(crate) struct Shape {
    ends: Vec<[usize; 2]>,
    /// The edges at each vertex.
    touching: Vec<Edges>,
    /// For each byte of a set and each value of it, the edges that share a vertex with one in it.
    /// A whole set then grows by a step in a few loads.
    near: Vec<[Edges; 256]>,
}

impl Shape {
    pub(crate) fn new(edges: &[Edge]) -> Shape {
        let ends: Vec<[usize; 2]> =
            edges.iter().map(|edge| edge.ends.map(|end| end as usize)).collect();
        let mut touching = vec![0; edges.len() + 1];
        for (index, pair) in ends.iter().enumerate() {
            pair.iter().for_each(|&end| touching[end] |= 1 << index);
        }
        let table = |eight: &[[usize; 2]]| {
            let mut near = [0; 256];
            for byte in 1..1usize << eight.len() {
                let [a, b] = eight[byte.trailing_zeros() as usize];
                near[byte] = near[byte & (byte - 1)] | touching[a] | touching[b];
            }
            near
        };
        let near = ends.chunks(8).map(table).collect();
        Shape { ends, touching, near }
    }

    /// Those of `edges` that have a `wanted` colour.
    pub(crate) fn set(edges: &[Edge], wanted: impl Fn(Color) -> bool) -> Edges {
        edges.iter().rev().fold(0, |set, edge| set << 1 | wanted(edge.color) as u64)
    }

    /// The edges at the root.
    #[inline]
    pub(crate) fn feet(&self, position: Position) -> Edges {
        position.edges & self.touching[position.root]
    }

    /// Those of `edges` that they connect to `root`.
    #[inline]
    pub(crate) fn connected(&self, root: usize, edges: Edges) -> Edges {
        let mut reached = self.touching[root] & edges;
        loop {
            let more = self.near(reached) & edges;
            if more == reached || more == edges {
                return more;
            }
            reached = more;
        }
    }

    /// Takes from `position`, which is not empty, some edges that meet the rest only at the root.
    #[inline]
    pub(crate) fn take_part(&self, position: &mut Position) -> Position {
        let feet = self.feet(*position);
        let foot = feet.trailing_zeros() as usize;
        let start = self.other_end(foot, position.root);
        let edges = if feet.is_power_of_two() {
            position.edges
        } else if start == position.root {
            1 << foot
        } else {
            let above = self.connected(start, position.edges ^ feet);
            above | feet & (self.near(above) | self.touching[start])
        };
        position.edges ^= edges;
        Position { edges, ..*position }
    }

    /// The only edge at the root of `part`, if there is only one, and what stands on it.
    #[inline]
    pub(crate) fn stem(&self, part: Position) -> Option<(Edges, Position)> {
        let stem = self.feet(part);
        let root = self.other_end(stem.trailing_zeros() as usize, part.root);
        stem.is_power_of_two().then(|| (stem, Position { root, edges: part.edges ^ stem }))
    }

    fn other_end(&self, edge: usize, end: usize) -> usize {
        self.ends[edge][0] ^ self.ends[edge][1] ^ end
    }

    #[inline]
    fn near(&self, edges: Edges) -> Edges {
        let bytes = self.near.iter().zip(edges.to_le_bytes());
        bytes.fold(0, |near, (table, byte)| near | table[byte as usize])
    }
}
