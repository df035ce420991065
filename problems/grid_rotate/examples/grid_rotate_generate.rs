//! Seeded grids and operations.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("grid_rotate", operations)];

fn main() {
    testkit::generate(GENERATORS);
}

fn operations(rng: &mut Rng, size: Size) -> String {
    let [rows, columns] = [(); 2].map(|()| 2 * size.divided_by(3).count(rng, 1..=50));
    let (count, most) =
        (size.count(rng, 1..=1000), if size.is_largest() { 100_000_000 } else { 99 });
    let cells = lines((0..rows).map(|_| words((0..columns).map(|_| rng.int(1..=most)))));
    format!("{rows} {columns} {count}\n{cells}{}\n", words((0..count).map(|_| rng.int(1..=6))))
}
