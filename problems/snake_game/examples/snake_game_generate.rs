//! Seeded games. Turns mostly keep to one side, so that snakes live long and meet themselves.

use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("snake_game", board), ("boj_10875", trail)];

fn main() {
    testkit::generate(GENERATORS);
}

fn board(rng: &mut Rng, size: Size) -> String {
    let side = size.divided_by(3).count(rng, 2..=100);
    let mut cells: Vec<usize> = (1..side * side).collect();
    rng.shuffle(&mut cells);
    cells.truncate(Size(size.0.saturating_mul(2)).count(rng, 0..=100));
    let apples = lines(cells.iter().map(|cell| format!("{} {}", cell / side + 1, cell % side + 1)));

    let (count, lap, mut second) = (size.count(rng, 1..=100), size.count(rng, 1..=side - 1), 0);
    let turns = lines((0..count).map(|_| {
        let is_regular = size.is_largest() || !rng.one_in(5);
        second += if is_regular { lap } else { rng.index(1..=lap) };
        format!("{second} {}", if is_regular || rng.one_in(2) { 'D' } else { 'L' })
    }));
    format!("{side}\n{}\n{apples}{count}\n{turns}", cells.len())
}

fn trail(rng: &mut Rng, size: Size) -> String {
    let (reach, count) = (size.count(rng, 1..=100_000_000), size.count(rng, 0..=1000));
    let turns = lines((0..count).map(|turn| {
        if size.is_largest() {
            // A spiral that never meets itself.
            return format!("{} L", (turn + 1) * 190_000);
        }
        format!("{} {}", rng.index(1..=1 + reach / 3), rng.word("LLR", 1))
    }));
    format!("{reach}\n{count}\n{turns}")
}
