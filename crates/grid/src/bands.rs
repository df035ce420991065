//! Turning all rings of a large grid, a band of them at a time.
//!
//! Each cell of a ring's upright side is in another row, so in another cache line and another
//! page. Neighbouring rings share those, so we unroll a band of them together, a few rows at a time.
//!
//! ```text
//! a a a a a a a a      the band of rings a and b
//! a b b b b b b a
//! a b . . . . b a      each of these rows gives two cells to each line
//! a b . . . . b a
//! a b b b b b b a
//! a a a a a a a a
//! ```

use crate::cells::Grid;
use crate::ring::{Ring, Spin};

/// The rings of a band. With four bytes to a cell, their part of a row is one cache line.
const BAND: usize = 16;
/// The rows whose lines stay in the first cache while each ring of the band takes its cells.
const ROWS: usize = 32;

impl<T: Copy> Grid<T> {
    /// Moves each cell of every ring by `steps` places, as [`turn_ring`](Self::turn_ring) does for
    /// one. Time linear in the cells.
    pub fn turn_rings(&mut self, spin: Spin, steps: u64) {
        let mut lines = Vec::new();
        for band in self.rings().chunks(BAND) {
            let room = band[0].perimeter();
            lines.resize(band.len() * room, self.cells[0]);
            self.pair_up(band, &mut lines, |cell, place| *place = *cell);
            for (ring, line) in band.iter().zip(lines.chunks_mut(room)) {
                Ring::shift(&mut line[..ring.perimeter()], spin, steps);
            }
            self.pair_up(band, &mut lines, |cell, place| *cell = *place);
        }
    }

    /// Calls `copy` with each cell of the band and its place in `lines`. There each ring has the room
    /// of the outermost, and runs clockwise from its top left corner.
    fn pair_up(&mut self, band: &[Ring], lines: &mut [T], copy: impl Fn(&mut T, &mut T)) {
        let (width, room) = (self.width, band[0].perimeter());
        for (&Ring { first, last }, line) in band.iter().zip(lines.chunks_mut(room)) {
            let (across, down) = (last.column - first.column, last.row - first.row);
            let top = &mut self.cells[first.row * width + first.column..][..=across];
            top.iter_mut().zip(&mut *line).for_each(|(cell, place)| copy(cell, place));
            let bottom = &mut self.cells[last.row * width + first.column..][..=across];
            let places = &mut line[across + down..][..=across];
            bottom.iter_mut().rev().zip(places).for_each(|(cell, place)| copy(cell, place));
        }

        for start in (band[0].first.row + 1..band[0].last.row).step_by(ROWS) {
            for (&Ring { first, last }, line) in band.iter().zip(lines.chunks_mut(room)) {
                let (across, down) = (last.column - first.column, last.row - first.row);
                for row in start.max(first.row + 1)..last.row.min(start + ROWS) {
                    let below = row - first.row;
                    copy(&mut self.cells[row * width + last.column], &mut line[across + below]);
                    let left = &mut self.cells[row * width + first.column];
                    copy(left, &mut line[2 * (across + down) - below]);
                }
            }
        }
    }
}
