//! Seeded grids whose shorter side is even.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("ring_rotate", rings)];

fn main() {
    testkit::generate(GENERATORS);
}

fn rings(rng: &mut Rng, size: Size) -> String {
    let (mut rows, mut columns) = (size.count(rng, 2..=300), size.count(rng, 2..=300));
    if rows.min(columns) % 2 == 1 {
        let even = rows.min(columns) - 1;
        (rows, columns) = if rows <= columns { (even, columns) } else { (rows, even) };
    }
    let steps = if size.is_largest() || rng.one_in(4) {
        rng.int(1..=1_000_000_000)
    } else {
        rng.int(1..=8 * size.0 as i64)
    };
    let most = if size.is_largest() || rng.one_in(4) { 100_000_000 } else { 99 };
    let cells = lines((0..rows).map(|_| words((0..columns).map(|_| rng.int(1..=most)))));
    format!("{rows} {columns} {steps}\n{cells}")
}
