//! Seeded numbers.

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

fn main() {
    testkit::generate(GENERATORS);
}

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Up to `most` digits without a leading zero. The length grows fast, to reach the long methods.
fn long_number(rng: &mut Rng, size: Size, base: usize, most: usize) -> String {
    let len = Size(size.0.saturating_pow(3) / 4).count(rng, 1..=most);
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
    let (from, to) =
        if size.is_largest() { (62, 8) } else { (rng.index(2..=62), rng.index(2..=62)) };
    // The judge's answers have at most 200,000 digits.
    let most = (199_999.0 * (to as f64).ln() / (from as f64).ln()).min(100_000.0);
    format!("{from} {to}\n{}\n", long_number(rng, size, from, most as usize))
}

fn to_decimal(rng: &mut Rng, size: Size) -> String {
    let base = rng.index(2..=36);
    format!("{} {base}\n", spell(value(rng, size, 1_000_000_000), &DIGITS[..base]))
}

fn from_decimal(rng: &mut Rng, size: Size) -> String {
    format!("{} {}\n", value(rng, size, 1_000_000_000), rng.int(2..=36))
}

fn binary_to_octal(rng: &mut Rng, size: Size) -> String {
    long_number(rng, size, 2, 1_000_000) + "\n"
}

fn octal_to_binary(rng: &mut Rng, size: Size) -> String {
    long_number(rng, size, 8, 333_334) + "\n"
}

fn digit_lists(rng: &mut Rng, size: Size) -> String {
    let (from, to) = (rng.index(2..=30), rng.index(2..=30));
    let text = spell(value(rng, size, (1 << 20) - 1), &DIGITS[..from]);
    format!("{from} {to}\n{}\n{}\n", text.len(), words(text.chars().filter_map(|c| DIGITS.find(c))))
}

fn minus_two(rng: &mut Rng, size: Size) -> String {
    format!("{}\n", rng.pick(&[-1, 1]) * (value(rng, size, 2_000_000_001) - 1))
}

fn signed(rng: &mut Rng, size: Size) -> String {
    let number = rng.pick(&[-1, 1]) * (value(rng, size, 1_000_000_001) - 1);
    format!("{number} {}\n", rng.pick(&[-1, 1]) * rng.int(2..=10))
}

fn alien(rng: &mut Rng, size: Size) -> String {
    let language = |rng: &mut Rng| {
        let mut digits: Vec<char> = ('!'..='~').collect();
        rng.shuffle(&mut digits);
        digits[..Size(size.0.saturating_mul(4)).count(rng, 2..=94)].iter().collect::<String>()
    };
    let cases = size.divided_by(4).count(rng, 1..=100);
    let case = |_| {
        let (source, target) = (language(rng), language(rng));
        format!("{} {source} {target}", spell(value(rng, size, 1_000_000_000), &source))
    };
    format!("{cases}\n{}", lines((0..cases).map(case)))
}
