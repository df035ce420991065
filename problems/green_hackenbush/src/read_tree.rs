//! Reading the edges of a tree, for both tree formats.

use hackenbush::Tree;

pub fn read_tree(input: &mut fastio::Reader, vertices: u32, root: usize) -> fastio::Result<Tree> {
    let ends = input.ints_in("a vertex", 2 * (vertices as usize - 1), 1..=vertices)?;
    Tree::new(&ends, root).ok_or_else(|| input.error("the edges up to here do not form a tree"))
}
