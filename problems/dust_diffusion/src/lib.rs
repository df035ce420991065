//! # Dust and the air purifier
//!
//! Spreading happens everywhere at once, so each cell's new amount is worked out from the old grid:
//! across every open side it gains a fifth of the neighbour and loses a fifth of its own. The two
//! air currents are rings through the purifier. Each turns one step, and what reached the purifier
//! is wiped, which is also the clean air that it blows out next time.
//!
//! Time `O(seconds * rows * columns)`.

use grid::{Grid, Point, Ring, Spin};

/// The longest side of a room.
pub const MAX_SIDE: usize = 1_000;
/// The most seconds.
pub const MAX_SECONDS: u32 = 10_000;
/// The most dust in a cell at the start. The fullest cell gains at most 4 a second.
pub const MAX_AMOUNT: i32 = 1_000_000_000;

/// A room with a purifier on two cells of its first column.
pub struct Room {
    dust: Grid<i32>,
    upper: Point,
    lower: Point,
}

impl Room {
    /// A room whose purifier is in rows `purifier_row` and `purifier_row + 1`, whatever `dust` has
    /// there. There must be a row above it, a row below it and a column beside it.
    pub fn new(mut dust: Grid<i32>, purifier_row: usize) -> Room {
        let (upper, lower) = (Point::new(purifier_row, 0), Point::new(purifier_row + 1, 0));
        dust[upper] = 0;
        dust[lower] = 0;
        Room { dust, upper, lower }
    }

    /// The first half of a second.
    pub fn spread_dust(&mut self) {
        let rows = self.upper.row..=self.lower.row;
        let is_open = |point: &Point| point.column > 0 || !rows.contains(&point.row);
        self.dust.update(|old, point| {
            let fifth = |point| (old[point] as u32 / 5) as i32;
            let flows = old.neighbors(point).filter(is_open).map(|next| fifth(next) - fifth(point));
            if is_open(&point) {
                old[point] + flows.sum::<i32>()
            } else {
                0
            }
        });
    }

    /// The second half of a second.
    pub fn run_purifier(&mut self) {
        let (bottom, right) = (self.dust.height() - 1, self.dust.width() - 1);
        let above = Ring::new(Point::new(0, 0), Point::new(self.upper.row, right));
        let below = Ring::new(self.lower, Point::new(bottom, right));
        self.dust.turn_ring(above, Spin::CounterClockwise, 1);
        self.dust.turn_ring(below, Spin::Clockwise, 1);
        self.dust[self.upper] = 0;
        self.dust[self.lower] = 0;
    }

    /// All the dust in the room.
    pub fn total(&self) -> i64 {
        self.dust.cells().iter().map(|&amount| amount as i64).sum()
    }

    /// The total, then the amounts with the purifier as -1.
    pub fn picture(&self) -> String {
        let is_purifier = |point| point == self.upper || point == self.lower;
        let cells = self.dust.draw(|point| if is_purifier(point) { -1 } else { self.dust[point] });
        format!("total {}\n{}", self.total(), cells)
    }
}
