//! # Dust and the air purifier
//!
//! Spreading happens everywhere at once, so each cell's new amount is worked out from the old grid:
//! across every open side it gains a fifth of the neighbour and loses a fifth of its own. The two
//! air currents are rings through the purifier. Each turns one step: clean air comes out of the
//! purifier, and what reached it is wiped.
//!
//! Time `O(seconds * rows * columns)`.

pub mod limits;

use grid::{Grid, Point, Ring, Spin};

/// The longest side of a room.
pub const MAX_SIDE: usize = 1_000;
/// The most seconds.
pub const MAX_SECONDS: u32 = 10_000;
/// The most dust in a cell at the start. The fullest cell gains at most 4 a second.
pub const MAX_AMOUNT: i32 = 1_000_000_000;

/// A wall or the purifier, with which no dust is exchanged.
const SOLID: i32 = -1;

/// A room with a purifier on two cells of its first column.
pub struct Room {
    dust: Grid<i32>,
    upper: Point,
    lower: Point,
}

impl Room {
    /// A room whose purifier is in rows `purifier_row` and `purifier_row + 1`, whatever `dust` has
    /// there. There must be a row above it, a row below it and a column beside it.
    pub fn new(dust: Grid<i32>, purifier_row: usize) -> Room {
        let (upper, lower) = (Point::new(purifier_row, 0), Point::new(purifier_row + 1, 0));
        let mut room = Room { dust, upper, lower };
        room.fill_purifier(SOLID);
        room
    }

    /// The first half of a second.
    pub fn spread_dust(&mut self) {
        self.dust.update_nearby(SOLID, |near| {
            let fifth = |amount: i32| (amount as u32 / 5) as i32;
            let flow = |next: i32| {
                if next == SOLID {
                    0
                } else {
                    fifth(next).wrapping_sub(fifth(near.cell))
                }
            };
            // Nothing overflows, but checks for that would keep the loop from being vectorised.
            let spread =
                near.sides.iter().fold(near.cell, |sum, &next| sum.wrapping_add(flow(next)));
            if near.cell == SOLID {
                SOLID
            } else {
                spread
            }
        });
    }

    /// The second half of a second.
    pub fn run_purifier(&mut self) {
        let (bottom, right) = (self.dust.height() - 1, self.dust.width() - 1);
        let above = Ring::new(Point::new(0, 0), Point::new(self.upper.row, right));
        let below = Ring::new(self.lower, Point::new(bottom, right));
        self.fill_purifier(0);
        self.dust.turn_ring(above, Spin::CounterClockwise, 1);
        self.dust.turn_ring(below, Spin::Clockwise, 1);
        self.fill_purifier(SOLID);
    }

    fn fill_purifier(&mut self, content: i32) {
        self.dust[self.upper] = content;
        self.dust[self.lower] = content;
    }

    /// All the dust in the room.
    pub fn total(&self) -> i64 {
        self.dust.cells().iter().map(|&amount| amount.max(0) as i64).sum()
    }

    /// The total, then the amounts with the purifier as -1.
    pub fn picture(&self) -> String {
        format!("total {}\n{}", self.total(), self.dust.draw(|point| self.dust[point]))
    }
}
