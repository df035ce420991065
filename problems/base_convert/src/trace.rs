//! The steps of the textbook method, for `--trace`.

use crate::{convert, spell, Numeral};

/// The most steps in each half.
const TRACED_DIGITS: usize = 200;
/// A longer number is shown as dots. One digit can become six.
const LONGEST_NUMBER: usize = 6 * TRACED_DIGITS;

/// The steps that read `number` and divide it.
pub fn trace(number: &Numeral, from: i8, to: i8) -> String {
    let result = convert(number.clone(), from, to);
    let reading = (0..number.digits.len()).map(|last| step(&number.digits[..=last], from));
    let dividing = (0..result.digits.len()).rev().map(|last| step(&result.digits[..=last], to));
    format!(
        "Read the digits:\n{}{}Divide, to get the new digits from the right:\n{}",
        start_of(reading),
        if number.minus { "Negate that.\n" } else { "" },
        start_of(dividing) + if result.minus { "Put a minus in front.\n" } else { "" }
    )
}

/// For the digits `2A` of base 16, `A: 42 = 2 * 16 + 10`.
fn step(digits: &[u8], base: i8) -> String {
    let (front, last) = digits.split_at(digits.len() - 1);
    let letter = text(Numeral { minus: false, digits: last.to_vec() });
    let (whole, front) = (decimal(digits, base), decimal(front, base));
    format!("{}: {} = {} * {} + {}\n", letter, whole, front, base, last[0])
}

fn decimal(digits: &[u8], base: i8) -> String {
    if digits.len() > LONGEST_NUMBER {
        return "...".into();
    }
    text(convert(Numeral { minus: false, digits: digits.to_vec() }, base, 10))
}

fn text(number: Numeral) -> String {
    String::from_utf8_lossy(&spell(number)).trim_end().into()
}

fn start_of(mut steps: impl Iterator<Item = String>) -> String {
    let start: String = steps.by_ref().take(TRACED_DIGITS).collect();
    start + steps.next().map_or("", |_| "...\n")
}
