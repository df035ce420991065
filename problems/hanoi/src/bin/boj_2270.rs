//! BOJ 2270: gather scattered discs on one peg.

use hanoi::{gather, Peg};

const MAX_DISCS: usize = 10_000_000;
const MODULUS: u32 = 1_000_000;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let discs = input.int("the number of discs", 1..=MAX_DISCS)?;
        let a = input.int("the height of peg 1", 0..=discs)?;
        let b = input.int("the height of peg 2", 0..=discs - a)?;
        let c = input.int("the height of peg 3", discs - a - b..=discs - a - b)?;

        let mut pegs = Vec::new();
        for (&peg, &height) in Peg::ALL.iter().zip(&[a, b, c]) {
            let mut below = discs + 1;
            for above in (0..height).rev() {
                below = input.int("the next disc up the peg", above + 1..=below - 1)?;
                pegs.resize(pegs.len().max(below), None);
                if pegs[below - 1].replace(peg).is_some() {
                    return Err(input.expected("a disc that is on no other peg"));
                }
            }
        }
        let (peg, moves) = gather(&pegs.into_iter().flatten().collect::<Vec<_>>(), MODULUS);
        output.line(peg.number())?;
        output.line(moves)
    });
}

fn help() -> String {
    format!(
        "Gathers scattered discs on one peg in the fewest moves.

Input:   n, the heights of the three pegs, then each peg's discs from the bottom up
Output:  the peg, then the number of moves modulo {}
Limits:  n from 1 to {}
Example: 3  1 1 1  3  2  1  gives  1
                                   2",
        MODULUS, MAX_DISCS
    )
}
