//! The textbook recursion.
//!
//! - AC hanoi: with no mistake.
//! - WA hanoi strict_bound: lists the moves only if N is below 20.
//! - WA hanoi late_bound: lists the moves of 21 discs too.
//! - WA hanoi float: takes the count from floating point.
//! - WA hanoi narrow: keeps the count in 64 bits.
//! - WA hanoi middle_peg: moves the tower to peg 2.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[("hanoi", tower)]);
}

fn tower(input: &mut Reader, output: &mut Writer) -> Result {
    let discs: u32 = input.read()?;
    let count =
        if makes("float") { (2f64.powi(discs as i32) - 1.0) as u128 } else { (1 << discs) - 1 };
    output.line(if makes("narrow") { count as u64 as u128 } else { count })?;
    let listed = if makes("strict_bound") { 19 } else { 20 + makes("late_bound") as u32 };
    transfer(
        if discs <= listed { discs } else { 0 },
        1,
        if makes("middle_peg") { 2 } else { 3 },
        output,
    )
}

fn transfer(discs: u32, from: u8, to: u8, output: &mut Writer) -> Result {
    if discs > 0 {
        transfer(discs - 1, from, 6 - from - to, output)?;
        output.line((from, to))?;
        transfer(discs - 1, 6 - from - to, to, output)?;
    }
    Ok(())
}
