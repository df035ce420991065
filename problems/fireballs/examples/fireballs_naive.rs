//! Keeps a list of the balls in each cell.

use fastio::{Reader, Result, Writer};
use fireballs::limits::{AMOUNT, MOVES, SIDE};
use std::collections::BTreeMap;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("fireballs", sky)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn sky(input: &mut Reader, output: &mut Writer) -> Result {
    let side = input.int("N", SIDE)? as i64;
    let (count, moves) = (input.int("M", 0..=side * side)?, input.int("K", MOVES)?);
    let mut cells = BTreeMap::<(i64, i64), Vec<[i64; 3]>>::new();
    for _ in 0..count {
        let place = (input.int("r", 1..=side)? - 1, input.int("c", 1..=side)? - 1);
        let ball = [input.int("m", AMOUNT)?, input.int("s", AMOUNT)?, input.int("d", 0..=7)?];
        if cells.insert(place, vec![ball]).is_some() {
            return Err(input.error("two balls start in one cell"));
        }
    }
    for _ in 0..moves {
        for ((row, column), balls) in std::mem::take(&mut cells) {
            for ball @ [_, speed, heading] in balls {
                let down = [-1, -1, 0, 1, 1, 1, 0, -1][heading as usize];
                let right = [0, 1, 1, 1, 0, -1, -1, -1][heading as usize];
                let place = (
                    (row + down * speed).rem_euclid(side),
                    (column + right * speed).rem_euclid(side),
                );
                cells.entry(place).or_default().push(ball);
            }
        }
        for balls in cells.values_mut().filter(|balls| balls.len() > 1) {
            let [mass, speed] = [0, 1].map(|part| balls.iter().map(|ball| ball[part]).sum::<i64>());
            let is_mixed = balls.iter().any(|ball| ball[2] % 2 != balls[0][2] % 2);
            let pieces = [0, 2, 4, 6]
                .map(|heading| [mass / 5, speed / balls.len() as i64, heading + is_mixed as i64]);
            *balls = pieces.into_iter().filter(|piece| piece[0] > 0).collect();
        }
    }
    output.line(cells.values().flatten().map(|ball| ball[0]).sum::<i64>())
}
