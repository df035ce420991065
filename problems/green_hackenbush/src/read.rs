//! Reading what several formats share.

use fastio::{Reader, Result};
use hackenbush::Tree;

/// Edges are read this many at a time, so that they stay in the cache.
const BATCH: usize = 4096;

/// Reads the edges of `tree`, and returns its Grundy value.
pub fn read_tree(input: &mut Reader, mut tree: Tree, vertices: u32, root: u32) -> Result<u32> {
    for done in (1..vertices as usize).step_by(BATCH) {
        let ends =
            input.ints_in("a vertex", 2 * BATCH.min(vertices as usize - done), 1..=vertices)?;
        ends.chunks_exact(2).for_each(|ends| tree.add_green_edge(ends[0], ends[1]));
    }
    tree.green_value(root).ok_or_else(|| input.error("the edges up to here do not form a tree"))
}
