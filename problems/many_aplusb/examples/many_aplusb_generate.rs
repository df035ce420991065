//! Seeded pairs.

use many_aplusb::limits::{LARGEST, PAIRS, WIDE_LARGEST, WIDE_PAIRS};
use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("many_aplusb", narrow), ("many_aplusb_128bit", wide)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("mixed", |rng, size| pairs(size.0, || of_any_length(rng, LARGEST))),
    ("full", |rng, size| pairs(size.0, || up_to(rng, LARGEST))),
    ("nine-digits", |rng, size| pairs(size.0, || up_to(rng, 999_999_999))),
    ("six-digits", |rng, size| pairs(size.0, || up_to(rng, 999_999))),
    ("all-largest", |_, size| pairs(size.0, || LARGEST)),
    ("all-zero", |_, size| pairs(size.0, || 0)),
    ("wide-full", |rng, size| pairs(size.0, || up_to(rng, 2 * WIDE_LARGEST) - WIDE_LARGEST)),
    ("wide-extremes", |rng, size| pairs(size.0, || rng.pick(&[-WIDE_LARGEST, WIDE_LARGEST]))),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn pairs(count: usize, mut value: impl FnMut() -> i128) -> String {
    format!("{count}\n{}", lines((0..count).map(|_| format!("{} {}", value(), value()))))
}

fn up_to(rng: &mut Rng, most: i128) -> i128 {
    ((rng.bits() as i128) << 63 ^ rng.bits() as i128) % (most + 1)
}

fn of_any_length(rng: &mut Rng, most: i128) -> i128 {
    let digits = rng.index(1..=most.to_string().len() - 1);
    up_to(rng, 10i128.pow(digits as u32))
}

fn narrow(rng: &mut Rng, size: Size) -> String {
    let value = if size.is_largest() { up_to } else { of_any_length };
    pairs(size.count(rng, PAIRS), || value(rng, LARGEST))
}

fn wide(rng: &mut Rng, size: Size) -> String {
    let value = if size.is_largest() { up_to } else { of_any_length };
    pairs(size.count(rng, WIDE_PAIRS), || rng.pick(&[-1, 1]) * value(rng, WIDE_LARGEST))
}
