//! Adds in a type that is too narrow.
//!
//! - AC many_aplusb: with no mistake.
//! - WA many_aplusb float: adds in floating point.
//! - WA many_aplusb 32_bits: keeps 32 bits.
//! - RE many_aplusb short_array: has room for 100,000 sums.
//! - AC many_aplusb_128bit: with no mistake.
//! - WA many_aplusb_128bit 64_bits: keeps 64 bits.
//! - WA many_aplusb_128bit unsigned: drops the signs.

use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let mut sums = vec![0i128; if makes("short_array") { 100_000 } else { 1_000_000 }];
        let sums = &mut sums[..input.read()?];
        for sum in sums.iter_mut() {
            let (a, b): (i128, i128) = input.read()?;
            *sum = match a + b {
                _ if makes("float") => (a as f64 + b as f64) as i128,
                _ if makes("unsigned") => a.abs() + b.abs(),
                sum if makes("32_bits") => sum as i32 as i128,
                sum if makes("64_bits") => sum as i64 as i128,
                sum => sum,
            };
        }
        output.lines(sums.iter())
    });
}
