//! Trees as judges give them: vertices numbered from 1, and a list of edges.
//!
//! No adjacency lists are built. Each vertex keeps its degree and the XOR of its neighbours, which
//! for a leaf is its one neighbour, so leaves can be peeled off until only the root remains.

use crate::{Dyadic, Player};

/// A rooted tree.
pub struct Tree {
    /// Each vertex but the root with its parent, children before parents.
    peeled: Vec<[u32; 2]>,
    root: usize,
}

impl Tree {
    /// The tree whose edges join `ends[0]` to `ends[1]`, `ends[2]` to `ends[3]` and so on, or
    /// `None` if they leave a vertex unconnected.
    ///
    /// # Panics
    /// If `root` or an end is not from 1 to the number of edges plus 1.
    pub fn new(ends: &[u32], root: usize) -> Option<Tree> {
        let edges = ends.len() / 2;
        let mut vertices = vec![(0u32, 0u32); edges + 2];
        for pair in ends.chunks_exact(2) {
            for &(end, other) in &[(pair[0], pair[1]), (pair[1], pair[0])] {
                let (degree, neighbors) = &mut vertices[end as usize];
                *degree += 1;
                *neighbors ^= other;
            }
        }
        // The root is never a leaf.
        vertices[root].0 += 2;
        // A queue of leaves that grows without a branch: a vertex that is none is overwritten.
        let (mut peeled, mut len) = (vec![[0; 2]; edges + 1], 0);
        for (vertex, &(degree, _)) in vertices.iter().enumerate() {
            peeled[len][0] = vertex as u32;
            len += (degree == 1) as usize;
        }
        for next in 0..edges {
            let leaf = peeled[next][0];
            let (degree, parent) = vertices[leaf as usize];
            if next == len || degree != 1 {
                return None;
            }
            peeled[next][1] = parent;
            let (degree, neighbors) = &mut vertices[parent as usize];
            *degree -= 1;
            *neighbors ^= leaf;
            peeled[len][0] = parent;
            len += (*degree == 1) as usize;
        }
        peeled.truncate(edges);
        Some(Tree { peeled, root })
    }

    /// The Grundy value when all edges are green. The root is on the ground, and so is every
    /// vertex that `is_grounded` accepts.
    pub fn green_value(&self, is_grounded: impl Fn(usize) -> bool) -> u32 {
        let mut above: Vec<(u32, bool)> = (0..self.peeled.len() + 2)
            .map(|vertex| (0, vertex > 0 && is_grounded(vertex)))
            .collect();
        for &[vertex, parent] in &self.peeled {
            // An edge between two grounded places lies on a cycle, and fuses into a loop.
            let (value, grounded) = above[vertex as usize];
            let below = &mut above[parent as usize];
            below.0 ^= if grounded { value ^ 1 } else { value + 1 };
            below.1 |= grounded;
        }
        above[self.root].0
    }

    /// The value when edge `i` of `ends`, the list that made this tree, belongs to `owners[i]` and
    /// the root is the ground. Time `O(n log n)`.
    pub fn blue_red_value(&self, ends: &[u32], owners: &[Player]) -> Dyadic {
        // The XOR of the colours at a leaf is again that of its one edge.
        let mut colors = vec![0; self.peeled.len() + 2];
        for (index, &end) in ends.iter().enumerate() {
            colors[end as usize] ^= owners[index / 2] as usize;
        }
        let mut above = vec![Dyadic::default(); colors.len()];
        for &[vertex, parent] in &self.peeled {
            let (vertex, parent) = (vertex as usize, parent as usize);
            colors[parent] ^= colors[vertex];
            let branch = std::mem::take(&mut above[vertex]).on_edge(Player::BOTH[colors[vertex]]);
            above[parent] = std::mem::take(&mut above[parent]) + branch;
        }
        above.swap_remove(self.root)
    }
}
