//! Seeded numbers.

use base_convert::limits::{
    ALIEN_CASES, ANSWER_LENGTH, BASE, BITS, LENGTH, LETTER_BASE, LISTED_BASE, LISTED_VALUE,
    MINUS_TWO_VALUE, OCTAL_DIGITS, SIGNED_BASE, VALUE,
};
use std::ops::RangeInclusive;
use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[
    ("base_convert", any_bases),
    ("boj_2745", to_decimal),
    ("boj_11005", from_decimal),
    ("boj_1373", binary_to_octal),
    ("boj_1212", octal_to_binary),
    ("boj_11576", digit_lists),
    ("boj_2089", minus_two),
    ("boj_1112", signed),
    ("kattis_aliennumbers", alien),
];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("10-to-7", |rng, size| between(10, 7, rng, size)),
    ("16-to-10", |rng, size| between(16, 10, rng, size)),
    ("10-to-16", |rng, size| between(10, 16, rng, size)),
    ("10-to-2", |rng, size| between(10, 2, rng, size)),
    ("2-to-62", |rng, size| between(2, 62, rng, size)),
    ("62-to-61", |rng, size| between(62, 61, rng, size)),
    ("8-to-2", |rng, size| between(8, 2, rng, size)),
    ("46-to-3", |rng, size| between(46, 3, rng, size)),
    ("all-top-digits", |_, _| format!("62 8\n{}\n", "z".repeat(*LENGTH.end()))),
    ("one-and-zeros", |_, size| format!("1{}\n", "0".repeat(size.0 - 1))),
    ("ones", |_, size| "1".repeat(size.0) + "\n"),
    ("sevens", |_, size| "7".repeat(size.0) + "\n"),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Digits without a leading zero. The length grows fast, to reach the long methods.
fn long_number(rng: &mut Rng, size: Size, base: usize, lengths: RangeInclusive<usize>) -> String {
    let len = Size(size.0.saturating_pow(3) / 4).count(rng, lengths);
    rng.word(&DIGITS[1..base], 1) + &rng.word(&DIGITS[..base], len - 1)
}

/// From 1 to `most`, with a number of bits that grows with the size.
fn value(rng: &mut Rng, size: Size, most: i64) -> i64 {
    let bits = Size(size.0.saturating_mul(2)).count(rng, 1..=40);
    rng.int(1..=most.min(1 << bits))
}

fn spell(value: i64, digits: &str) -> String {
    let base = digits.len() as i64;
    let start = if value >= base { spell(value / base, digits) } else { String::new() };
    start + &digits[(value % base) as usize..][..1]
}

fn any_bases(rng: &mut Rng, size: Size) -> String {
    let (from, to) = if size.is_largest() { (62, 8) } else { (rng.index(BASE), rng.index(BASE)) };
    let most = ((ANSWER_LENGTH - 1) as f64 * (to as f64).ln() / (from as f64).ln())
        .min(*LENGTH.end() as f64);
    format!("{from} {to}\n{}\n", long_number(rng, size, from, 1..=most as usize))
}

fn to_decimal(rng: &mut Rng, size: Size) -> String {
    let base = rng.index(LETTER_BASE);
    format!("{} {base}\n", spell(value(rng, size, *VALUE.end()), &DIGITS[..base]))
}

fn from_decimal(rng: &mut Rng, size: Size) -> String {
    format!("{} {}\n", value(rng, size, *VALUE.end()), rng.index(LETTER_BASE))
}

fn binary_to_octal(rng: &mut Rng, size: Size) -> String {
    long_number(rng, size, 2, BITS) + "\n"
}

fn octal_to_binary(rng: &mut Rng, size: Size) -> String {
    long_number(rng, size, 8, OCTAL_DIGITS) + "\n"
}

fn digit_lists(rng: &mut Rng, size: Size) -> String {
    let (from, to) = (rng.index(LISTED_BASE), rng.index(LISTED_BASE));
    let text = spell(value(rng, size, LISTED_VALUE), &DIGITS[..from]);
    format!("{from} {to}\n{}\n{}\n", text.len(), words(text.chars().filter_map(|c| DIGITS.find(c))))
}

fn minus_two(rng: &mut Rng, size: Size) -> String {
    format!("{}\n", rng.pick(&[-1, 1]) * (value(rng, size, MINUS_TWO_VALUE + 1) - 1))
}

fn signed(rng: &mut Rng, size: Size) -> String {
    let number = rng.pick(&[-1, 1]) * (value(rng, size, VALUE.end() + 1) - 1);
    format!("{number} {}\n", rng.pick(&[-1, 1]) * rng.int(SIGNED_BASE))
}

fn alien(rng: &mut Rng, size: Size) -> String {
    let language = |rng: &mut Rng| {
        let mut digits: Vec<char> = ('!'..='~').collect();
        rng.shuffle(&mut digits);
        digits[..Size(size.0.saturating_mul(4)).count(rng, 2..=94)].iter().collect::<String>()
    };
    let cases = size.divided_by(4).count(rng, ALIEN_CASES);
    let case = |_| {
        let (source, target) = (language(rng), language(rng));
        format!("{} {source} {target}", spell(value(rng, size, *VALUE.end()), &source))
    };
    format!("{cases}\n{}", lines((0..cases).map(case)))
}

/// Exactly `size` digits.
fn between(from: usize, to: usize, rng: &mut Rng, size: Size) -> String {
    format!("{from} {to} 1{}\n", rng.word(&DIGITS[..from], size.0 - 1))
}
