//! Turning all rings of a large grid, a band of them at a time.
//!
//! Each cell of a ring's upright side is in another row, so in another cache line and another
//! page. The rings of a band share those: their sides are copied into two narrow strips, a row at a
//! time, turned there and copied back.
//!
//! ```text
//! a a a a a a a a      the band of rings a and b
//! a b b b b b b a
//! L L . . . . R R      L and R are the strips
//! L L . . . . R R
//! a b b b b b b a
//! a a a a a a a a
//! ```

use crate::cells::Grid;
use crate::point::Point;
use crate::ring::{Ring, Spin};
use std::mem::swap;
use std::ops::Range;

/// The rings of a band. With four bytes to a cell, a row of a strip is one cache line.
const BAND: usize = 16;

impl<T: Copy> Grid<T> {
    /// Moves each cell of every ring by `steps` places, as [`turn_ring`](Self::turn_ring) does for
    /// one. Time linear in the cells.
    pub fn turn_rings(&mut self, spin: Spin, steps: u64) {
        let (rings, mut band) =
            (self.rings(), Band { rows: 0..0, strips: [Vec::new(), Vec::new()], line: Vec::new() });
        let (whole_bands, rest) = rings.split_at(rings.len() / BAND * BAND);
        whole_bands.chunks(BAND).for_each(|rings| band.turn(self, rings, spin, steps));
        rest.iter().for_each(|&ring| self.turn_ring(ring, spin, steps));
    }
}

struct Band<T> {
    /// Those between the band's top and its bottom, which the strips have.
    rows: Range<usize>,
    /// The left one and the right one.
    strips: [Vec<[T; BAND]>; 2],
    line: Vec<T>,
}

impl<T: Copy> Band<T> {
    fn turn(&mut self, grid: &mut Grid<T>, rings: &[Ring], spin: Spin, steps: u64) {
        let (outer, inner, width) = (rings[0], rings[BAND - 1], grid.width);
        let columns = [outer.first.column, inner.last.column];
        self.rows = inner.first.row + 1..inner.last.row;
        for (strip, column) in self.strips.iter_mut().zip(columns) {
            strip.resize(self.rows.len(), [grid.cells[0]; BAND]);
            for (copy, row) in strip.iter_mut().zip(self.rows.clone()) {
                copy.copy_from_slice(&grid.cells[row * width + column..][..BAND]);
            }
        }
        for (depth, &ring) in rings.iter().enumerate() {
            self.line.resize(ring.perimeter(), grid.cells[0]);
            self.exchange(grid, ring, depth);
            Ring::shift(&mut self.line, spin, steps);
            self.exchange(grid, ring, depth);
        }
        for (strip, column) in self.strips.iter().zip(columns) {
            for (copy, row) in strip.iter().zip(self.rows.clone()) {
                grid.cells[row * width + column..][..BAND].copy_from_slice(copy);
            }
        }
    }

    /// Swaps the line with the cells of the ring, clockwise. Once takes them out, and once more
    /// puts them back.
    fn exchange(&mut self, grid: &mut Grid<T>, Ring { first, last }: Ring, depth: usize) {
        let ([left, right], width, across) =
            (&mut self.strips, grid.width, last.column - first.column);
        let mut rest = &mut self.line[..];
        let mut next = |len: usize| {
            let (part, later) = std::mem::take(&mut rest).split_at_mut(len);
            rest = later;
            part
        };
        let upright = |grid: &mut Grid<T>, part: &mut [T], point: &dyn Fn(usize) -> Point| {
            part.iter_mut()
                .enumerate()
                .for_each(|(index, cell)| swap(cell, &mut grid[point(index)]));
        };
        let (Range { start, end }, corner) = (self.rows.clone(), BAND - depth);
        next(across).swap_with_slice(&mut grid.cells[first.row * width + first.column..][..across]);
        upright(grid, next(corner), &|index| Point::new(first.row + index, last.column));
        swap_all(next(end - start), right.iter_mut().map(|row| &mut row[BAND - 1 - depth]));
        upright(grid, next(corner - 1), &|index| Point::new(end + index, last.column));
        swap_all(
            next(across),
            grid.cells[last.row * width + first.column + 1..][..across].iter_mut().rev(),
        );
        upright(grid, next(corner), &|index| Point::new(last.row - index, first.column));
        swap_all(next(end - start), left.iter_mut().rev().map(|row| &mut row[depth]));
        upright(grid, next(corner - 1), &|index| Point::new(start - 1 - index, first.column));
    }
}

#[inline]
fn swap_all<'c, T: 'c>(part: &mut [T], cells: impl Iterator<Item = &'c mut T>) {
    part.iter_mut().zip(cells).for_each(|(a, b)| swap(a, b));
}
