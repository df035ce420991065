//! Keeps a list of the balls in each cell.
//!
//! - AC fireballs: with no mistake.
//! - WA fireballs parity_of_the_sum: tests the sum of the headings.
//! - WA fireballs weightless_stay: keeps balls of mass 0.
//! - WA fireballs speed_by_four: divides the speed by the four new balls.
//! - RE fireballs wraps_once: adds the side only once to a negative place.
//! - WA fireballs narrow: keeps the total in 16 bits.

use grid::{Compass, Grid};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (side, count, moves): (i32, usize, u32) = input.read()?;
        let mut balls: Vec<[i32; 5]> = input.vec(count)?;
        for _ in 0..moves {
            let mut cells = Grid::filled(side as usize, side as usize, Vec::new());
            for [row, column, mass, speed, heading] in balls.drain(..) {
                let (down, right) = Compass::North.turn(heading).offset();
                let wrap = |at: i32| {
                    if makes("wraps_once") {
                        (at - 1 + side) % side
                    } else {
                        (at - 1).rem_euclid(side)
                    }
                };
                let (row, column) =
                    (wrap(row + down as i32 * speed), wrap(column + right as i32 * speed));
                cells[(row as usize, column as usize)].push([
                    row + 1,
                    column + 1,
                    mass,
                    speed,
                    heading,
                ]);
            }
            for crowd in cells.cells() {
                let ([mass, speed, headings], count) = (
                    [2, 3, 4].map(|part| crowd.iter().map(|ball| ball[part]).sum::<i32>()),
                    crowd.len() as i32,
                );
                if count < 2 {
                    balls.extend(crowd);
                } else if mass >= 5 || makes("weightless_stay") {
                    let is_mixed = if makes("parity_of_the_sum") {
                        headings % 2 == 1
                    } else {
                        crowd.iter().any(|ball| ball[4] % 2 != crowd[0][4] % 2)
                    };
                    let speed = speed / if makes("speed_by_four") { 4 } else { count };
                    balls.extend([0, 2, 4, 6].map(|heading| {
                        [crowd[0][0], crowd[0][1], mass / 5, speed, heading + is_mixed as i32]
                    }));
                }
            }
        }
        let total: i32 = balls.iter().map(|ball| ball[2]).sum();
        output.line(if makes("narrow") { total as u16 as i32 } else { total })
    });
}
