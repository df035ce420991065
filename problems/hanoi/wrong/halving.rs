//! One move by halving, and scattered discs from the largest down.
//!
//! - AC boj_23250: with no mistake.
//! - WA boj_23250 narrow: keeps K in 32 bits.
//! - WA boj_23250 float: reads K as a float.
//! - TLE boj_23250 counts: counts the moves up to K.
//! - AC boj_2270: with no mistake.
//! - RE boj_2270 short_array: has 100,000 places for discs that count from 1.
//! - WA boj_2270 usual_modulus: works modulo 10^9 + 7.
//! - WA boj_2270 third_peg: always gathers on peg 3.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[("boj_23250", one_move), ("boj_2270", scattered)]);
}

fn one_move(input: &mut Reader, output: &mut Writer) -> Result {
    let (discs, mut k): (u32, u64) = input.read()?;
    if makes("narrow") {
        k = k as u32 as u64;
    } else if makes("float") {
        k = k as f64 as u64;
    } else if makes("counts") {
        k = (0..k).map(std::hint::black_box).fold(0, |_, done| done + 1);
    }
    let (mut from, mut to, mut middle) = (1, 3, 1 << (discs - 1));
    while k != middle && middle > 0 {
        if k < middle {
            to = 6 - from - to;
        } else {
            (from, k) = (6 - from - to, k - middle);
        }
        middle /= 2;
    }
    output.line((from, to))
}

fn scattered(input: &mut Reader, output: &mut Writer) -> Result {
    let (discs, heights): (usize, [usize; 3]) = input.read()?;
    let mut pegs = vec![0; 100_001 - makes("short_array") as usize];
    for (peg, height) in (1..).zip(heights) {
        input.vec::<usize>(height)?.into_iter().for_each(|disc| pegs[disc] = peg);
    }
    let best = if makes("third_peg") { 3 } else { pegs[discs] };
    let (modulus, mut target, mut moves) =
        (if makes("usual_modulus") { 1_000_000_007 } else { 1_000_000 }, best, 0);
    for &peg in pegs[1..=discs].iter().rev() {
        moves = (2 * moves + (peg != target) as u64) % modulus;
        target = if peg == target { target } else { 6 - peg - target };
    }
    output.lines([best, moves])
}
