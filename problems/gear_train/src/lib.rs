//! # The gear train
//!
//! Which gears move is decided by the teeth as they stand, before any gear turns. So a turn has two
//! halves: find the run of gears that grip each other, and then turn them all, each against its
//! neighbour.
//!
//! Time `O(gears)` a turn.

pub mod limits;

use grid::{Compass, Spin};

/// The gears in the row.
pub const GEARS: usize = 4;
/// The most turns.
pub const MAX_TURNS: usize = 10_000_000;

/// Whether each tooth is a south pole, clockwise from twelve o'clock.
pub type Gear = [bool; 8];

fn tooth(gear: &Gear, at: Compass) -> bool {
    gear[at as usize]
}

/// Gears from left to right.
pub struct Train {
    gears: [Gear; GEARS],
}

impl Train {
    /// The train of these gears.
    pub fn new(gears: [Gear; GEARS]) -> Train {
        Train { gears }
    }

    /// Turns the gear at the index `driven` by one tooth, and all that it drives.
    pub fn turn(&mut self, driven: usize, spin: Spin) {
        let first = (0..driven)
            .rev()
            .take_while(|&left| self.grips_the_next(left))
            .last()
            .unwrap_or(driven);
        let last =
            (driven..GEARS - 1).find(|&left| !self.grips_the_next(left)).unwrap_or(GEARS - 1);
        for index in first..=last {
            let goes_along = index % 2 == driven % 2;
            if goes_along == (spin == Spin::Clockwise) {
                self.gears[index].rotate_right(1);
            } else {
                self.gears[index].rotate_left(1);
            }
        }
    }

    /// Opposite poles grip.
    fn grips_the_next(&self, left: usize) -> bool {
        tooth(&self.gears[left], Compass::East) != tooth(&self.gears[left + 1], Compass::West)
    }

    /// The teeth at twelve o'clock as a binary number, in which the first gear is worth 1.
    pub fn score(&self) -> u32 {
        self.gears
            .iter()
            .rev()
            .fold(0, |score, gear| 2 * score + tooth(gear, Compass::North) as u32)
    }

    /// The gears side by side, each as its eight teeth round a hub.
    pub fn picture(&self) -> String {
        let line = |teeth: [Option<usize>; 3]| {
            let part = |gear: Gear| {
                teeth.map(|at| at.map_or("+", |at| ["0", "1"][gear[at] as usize])).concat()
            };
            self.gears.map(part).join(" ") + "\n"
        };
        [[Some(7), Some(0), Some(1)], [Some(6), None, Some(2)], [Some(5), Some(4), Some(3)]]
            .map(line)
            .concat()
    }
}
