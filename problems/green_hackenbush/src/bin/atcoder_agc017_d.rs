//! AtCoder AGC017 D, Game on Tree: green Hackenbush on a tree.
//!
//! A vertex is worth the XOR, over its children, of the child's value plus one.

use green_hackenbush::read::read_tree;
use green_hackenbush::MAX_VERTICES;
use hackenbush::Tree;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let vertices = input.int("the number of vertices", 1..=MAX_VERTICES)?;
        let value = read_tree(input, Tree::new(vertices), vertices, 1)?;
        output.line(if value != 0 { "Alice" } else { "Bob" })
    });
}

fn help() -> String {
    format!(
        "Finds the winner when players take turns to cut branches off a tree rooted at vertex 1.

Input:   N, then N - 1 edges \"x y\"
Output:  Alice if the first player wins, otherwise Bob
Limits:  N from 1 to {}
Example: 3  1 2  1 3  gives  Bob",
        MAX_VERTICES
    )
}
