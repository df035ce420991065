//! Parses and prints with std, and so not with the code under test.

use fastio::{Reader, Result, Writer};
use many_aplusb::limits::{LARGEST, PAIRS, WIDE_LARGEST, WIDE_PAIRS};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("many_aplusb", narrow), ("many_aplusb_128bit", wide)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn add(input: &mut Reader, output: &mut Writer, count: usize, least: i128, most: i128) -> Result {
    for _ in 0..count {
        let mut sum = 0;
        for _ in 0..2 {
            let value = String::from_utf8_lossy(input.word("a number", 64)?).parse().ok();
            sum += value
                .filter(|value: &i128| (least..=most).contains(value))
                .ok_or_else(|| input.expected("a number"))?;
        }
        writeln!(output, "{sum}")?;
    }
    Ok(())
}

fn narrow(input: &mut Reader, output: &mut Writer) -> Result {
    let count = input.int("T", PAIRS)?;
    add(input, output, count, 0, LARGEST)
}

fn wide(input: &mut Reader, output: &mut Writer) -> Result {
    let count = input.int("T", WIDE_PAIRS)?;
    add(input, output, count, -WIDE_LARGEST, WIDE_LARGEST)
}
