//! SPOJ PT07A, Play with a Tree: green Hackenbush on a tree with several feet on the ground.
//!
//! An edge on a path between two feet lies on a cycle through the ground, and is worth 1. Any other
//! edge is worth one more than the tree above it. The values combine by XOR.

use green_hackenbush::read::read_tree;
use green_hackenbush::MAX_VERTICES;
use hackenbush::Tree;

const MAX_CASES: usize = 1_000_000;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let mut answers = Vec::new();
        for _ in 0..input.int("the number of cases", 1..=MAX_CASES)? {
            let vertices = input.int("the number of vertices", 1..=MAX_VERTICES)?;
            let flags: Vec<u8> = input.ints_in("a ground flag", vertices as usize, 0..=1)?;
            let mut tree = Tree::new(vertices);
            (1..).zip(&flags).for_each(|(vertex, &flag)| tree.set_grounded(vertex, flag == 1));
            let foot = flags.iter().position(|&flag| flag == 1);
            let value = read_tree(input, tree, vertices, foot.unwrap_or(0) as u32 + 1)?;
            answers.push(foot.is_some() && value != 0);
        }
        answers.into_iter().try_for_each(|first_wins| output.line(first_wins as u8))
    });
}

fn help() -> String {
    format!(
        "Finds the winner when players take turns to cut a tree, some of whose vertices are grounded.

Input:   t, then t cases: N, then N flags (1 for a vertex on the ground), then N - 1 edges \"u v\"
Output:  for each case, 1 if the first player wins, otherwise 0
Limits:  {} cases, N from 1 to {}
Example: 1  2  1 1  1 2  gives  1",
        MAX_CASES, MAX_VERTICES
    )
}
