//! Trees as judges give them: vertices numbered from 1, and a list of edges.
//!
//! No adjacency lists are built. Each vertex keeps its degree and the XOR of its edges, which for a
//! leaf is its one edge, so leaves can be peeled off until only the root remains.

use crate::{Dyadic, Player};

#[derive(Clone, Copy, Default)]
struct Vertex {
    degree: u32,
    /// The XOR, over its edges, of twice the far end plus the owner.
    edges: u32,
    /// Twice the green value above it, plus 1 if it is joined to the ground from there.
    green: u32,
}

/// A tree that is being read. Its methods panic on a vertex that it does not have.
///
/// ```
/// let mut tree = hackenbush::Tree::new(3);
/// tree.add_green_edge(1, 2);
/// tree.add_green_edge(3, 2);
/// assert_eq!(tree.green_value(1), Some(2));
/// ```
pub struct Tree {
    vertices: Vec<Vertex>,
}

impl Tree {
    /// The vertices from 1 to `count`, which is below 2^30, and no edges yet.
    pub fn new(count: u32) -> Tree {
        Tree { vertices: vec![Vertex::default(); count as usize + 1] }
    }

    /// Adds an edge for [`blue_red_value`](Self::blue_red_value).
    #[inline]
    pub fn add_edge(&mut self, a: u32, b: u32, owner: Player) {
        for &(end, other) in &[(a, b), (b, a)] {
            let vertex = &mut self.vertices[end as usize];
            vertex.degree += 1;
            vertex.edges ^= other << 1 | owner as u32;
        }
    }

    /// Adds an edge for [`green_value`](Self::green_value).
    #[inline]
    pub fn add_green_edge(&mut self, a: u32, b: u32) {
        self.add_edge(a, b, Player::Left);
    }

    /// Says whether `vertex` is on the ground beside the root, for [`green_value`](Self::green_value).
    #[inline]
    pub fn set_grounded(&mut self, vertex: u32, is_grounded: bool) {
        self.vertices[vertex as usize].green = is_grounded as u32;
    }

    /// The Grundy value with all edges green and `root` on the ground, or `None` if the edges do
    /// not form a tree. Linear time.
    pub fn green_value(mut self, root: u32) -> Option<u32> {
        self.peel(root as usize, |_, leaf, parent| {
            // An edge between two grounded places lies on a cycle, and fuses into a loop.
            let branch = if leaf.green & 1 == 1 { leaf.green ^ 3 } else { leaf.green + 2 };
            parent.green = (parent.green ^ branch) | leaf.green & 1;
        })?;
        Some(self.vertices[root as usize].green >> 1)
    }

    /// The value with only `root` on the ground, or `None` if the edges do not form a tree. Time
    /// `O(n log n)`.
    pub fn blue_red_value(mut self, root: u32) -> Option<Dyadic> {
        let mut above = vec![Dyadic::default(); self.vertices.len()];
        self.peel(root as usize, |index, leaf, _| {
            let (parent, owner) = (leaf.edges as usize / 2, Player::BOTH[leaf.edges as usize % 2]);
            let branch = std::mem::take(&mut above[index]).on_edge(owner);
            above[parent] = std::mem::take(&mut above[parent]) + branch;
        })?;
        Some(above.swap_remove(root as usize))
    }

    /// Calls `fold` with each vertex but the root and its parent, children before parents.
    #[inline]
    fn peel(
        &mut self,
        root: usize,
        mut fold: impl FnMut(usize, Vertex, &mut Vertex),
    ) -> Option<()> {
        let vertices = &mut self.vertices[..];
        // The root is never a leaf.
        vertices[root].degree += 2;
        // The queue of leaves grows without a branch: a vertex that is none is overwritten.
        let mut leaves = vec![0u32; vertices.len()];
        let mut len = 0;
        for (index, vertex) in vertices.iter().enumerate() {
            leaves[len] = index as u32;
            len += (vertex.degree == 1) as usize;
        }
        for next in 0..vertices.len() - 2 {
            let (index, leaf) = (leaves[next], vertices[leaves[next] as usize]);
            if next == len || leaf.degree != 1 {
                return None;
            }
            let parent = &mut vertices[leaf.edges as usize / 2];
            parent.degree -= 1;
            parent.edges ^= index << 1 | leaf.edges & 1;
            fold(index as usize, leaf, parent);
            leaves[len] = leaf.edges / 2;
            len += (parent.degree == 1) as usize;
        }
        (vertices[root].degree == 2).then(|| ())
    }
}
