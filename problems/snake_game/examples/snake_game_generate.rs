//! Seeded games. Turns mostly keep to one side, so that snakes live long and meet themselves.

use snake_game::limits::{APPLES, LEG, LEGS, REACH, SIDE, TURNS};
use testkit::{lines, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("snake_game", board), ("boj_10875", trail)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[("outermost-spiral", outermost_spiral)];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn board(rng: &mut Rng, size: Size) -> String {
    let side = size.divided_by(3).count(rng, SIDE);
    let mut cells: Vec<usize> = (1..side * side).collect();
    rng.shuffle(&mut cells);
    cells.truncate(Size(size.0.saturating_mul(2)).count(rng, APPLES));
    let apples = lines(cells.iter().map(|cell| format!("{} {}", cell / side + 1, cell % side + 1)));

    let (count, lap, mut second) = (size.count(rng, TURNS), size.count(rng, 1..=side - 1), 0);
    let turns = lines((0..count).map(|_| {
        let is_regular = size.is_largest() || !rng.one_in(5);
        second += if is_regular { lap } else { rng.index(1..=lap) };
        format!("{second} {}", if is_regular || rng.one_in(2) { 'D' } else { 'L' })
    }));
    format!("{side}\n{}\n{apples}{count}\n{turns}", cells.len())
}

fn trail(rng: &mut Rng, size: Size) -> String {
    let (reach, count) = (size.count(rng, REACH), size.count(rng, LEGS));
    let turns = lines((0..count).map(|turn| {
        if size.is_largest() {
            // A spiral that never meets itself.
            return format!("{} L", (turn + 1) * 190_000);
        }
        format!("{} {}", rng.index(1..=1 + reach / 3), rng.word("LLR", 1))
    }));
    format!("{reach}\n{count}\n{turns}")
}

/// Legs as long as the board allows, winding inwards, which makes the latest death.
fn outermost_spiral(_: &mut Rng, _: Size) -> String {
    let (reach, count) = (*REACH.end(), *LEGS.end());
    let leg = |turn: usize| if turn < 2 { reach } else { LEG.end() - (turn - 2) / 2 * 2 };
    format!("{reach}\n{count}\n{}", lines((0..count).map(|turn| format!("{} L", leg(turn)))))
}
