//! # The ice storm
//!
//! A storm has two halves: every square of one size turns clockwise where it stands, and then the
//! ice melts, all at once, wherever it has fewer than three neighbours with ice. Off the sheet there
//! is none. A group is ice that touches, whatever the amounts.
//!
//! Time `O(cells)` a storm.

pub mod limits;

use grid::{Grid, Touching, Transform};

/// The largest N, for a side of 2^N.
pub const MAX_LEVEL: u32 = 10;
/// The most storms.
pub const MAX_STORMS: usize = 10_000;
/// The most ice in a cell.
pub const MAX_ICE: u16 = 60_000;
/// Ice with this many icy neighbours does not melt.
const SHELTER: u8 = 3;

/// A square sheet whose side is a power of two.
pub struct Sheet {
    ice: Grid<u16>,
}

impl Sheet {
    /// The sheet with these amounts.
    pub fn new(ice: Grid<u16>) -> Sheet {
        Sheet { ice }
    }

    /// Plays one storm, on squares with a side of `2^level`.
    pub fn storm(&mut self, level: u32) {
        self.turn_squares(1 << level);
        self.melt();
    }

    /// Single cells stay as they are.
    fn turn_squares(&mut self, side: usize) {
        if side > 1 {
            for square in self.ice.squares(side) {
                self.ice.transform_within(square, Transform::TURN_RIGHT);
            }
        }
    }

    fn melt(&mut self) {
        self.ice.update_nearby(0, |near| {
            let icy =
                near.sides.iter().fold(0u8, |count, &next| count.wrapping_add((next > 0) as u8));
            near.cell.saturating_sub((icy < SHELTER) as u16)
        });
    }

    /// All the ice.
    pub fn total(&self) -> u64 {
        self.ice.cells().iter().map(|&amount| amount as u64).sum()
    }

    /// The cells of the largest group, or 0 if all has melted.
    pub fn largest_group(&self) -> usize {
        self.ice
            .groups(Touching::Sides, |&amount| amount > 0)
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
    }

    /// The total, then the amounts.
    pub fn picture(&self) -> String {
        format!("total {}\n{}", self.total(), self.ice.draw(|point| self.ice[point]))
    }
}
