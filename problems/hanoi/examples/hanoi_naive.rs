//! The textbook recursions.

use fastio::{Reader, Result, Writer};
use hanoi::limits::{DISCS, LISTED, ONE_MOVE_DISCS, SCATTERED_DISCS};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("hanoi", tower), ("boj_23250", one_move), ("boj_2270", scattered)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn tower(input: &mut Reader, output: &mut Writer) -> Result {
    let discs = input.int("N", DISCS)?;
    output.line((0..discs).fold(0u128, |moves, _| 2 * moves + 1))?;
    transfer(if discs <= LISTED { discs } else { 0 }, 1, 3, output)
}

fn transfer(discs: usize, from: u8, to: u8, output: &mut Writer) -> Result {
    if discs > 0 {
        transfer(discs - 1, from, 6 - from - to, output)?;
        output.line([from, to])?;
        transfer(discs - 1, 6 - from - to, to, output)?;
    }
    Ok(())
}

fn one_move(input: &mut Reader, output: &mut Writer) -> Result {
    let discs = input.int("N", ONE_MOVE_DISCS)?;
    let mut k = input.int("K", 1..=(1u64 << discs) - 1)?;
    let (mut from, mut to, mut middle) = (1, 3, 1 << (discs - 1));
    while k != middle {
        if k < middle {
            to = 6 - from - to;
        } else {
            (from, k) = (6 - from - to, k - middle);
        }
        middle /= 2;
    }
    output.line([from, to])
}

fn scattered(input: &mut Reader, output: &mut Writer) -> Result {
    let discs = input.int("n", SCATTERED_DISCS)?;
    let heights = input.ints_in("a height", 3, 0..=discs)?;
    let mut pegs = vec![0; discs];
    for (peg, height) in (1..).zip(heights) {
        let mut below = discs + 1;
        for _ in 0..height {
            below = input.int("a disc", 1..=below - 1)?;
            pegs[below - 1] += if pegs[below - 1] == 0 { peg } else { 4 };
        }
    }
    if pegs.iter().any(|peg| !(1..=3).contains(peg)) {
        return Err(input.error("every disc must be on one peg"));
    }
    // Try all three pegs. A count is kept as its binary digits, so that it never overflows.
    let count = |mut target: usize| -> Vec<bool> {
        let is_moved = |&peg: &usize| {
            let moves = peg != target;
            target = if moves { 6 - peg - target } else { target };
            moves
        };
        pegs.iter().rev().map(is_moved).collect()
    };
    let (bits, peg) = (1..=3).map(|peg| (count(peg), peg)).min().unwrap();
    output.line(peg)?;
    output.line(bits.iter().fold(0, |moves, &bit| (2 * moves + bit as u32) % 1_000_000))
}
