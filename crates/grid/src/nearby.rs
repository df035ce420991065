//! A simultaneous update in which each cell sees only those around it.
//!
//! Three old rows are kept, each with one cell of padding at both ends. So the loop along a row
//! has no test for an edge, and the compiler can work on a vector of cells at once.

use crate::cells::Grid;

/// A cell and the eight around it, as they were before the update.
#[derive(Clone, Copy, Debug)]
pub struct Nearby<T> {
    /// The cell itself.
    pub cell: T,
    /// The four that share a side, clockwise from above.
    pub sides: [T; 4],
    /// The four that share a corner, clockwise from above on the right.
    pub corners: [T; 4],
}

impl<T: Copy> Grid<T> {
    /// Replaces every cell at once by what `rule` makes of it and its neighbours. Off the grid,
    /// every cell is `outside`.
    ///
    /// A rule of plain arithmetic and `if`s is vectorised. With overflow checks on, as in
    /// `cargo run`, that takes the `wrapping_` operations.
    ///
    /// ```
    /// let mut fire = grid::Grid::from_cells(3, vec![false, false, true, false, false, false]);
    /// fire.update_nearby(false, |near| near.cell || near.sides.contains(&true));
    /// assert_eq!(fire.cells(), [false, true, true, false, false, true]);
    /// ```
    #[inline]
    pub fn update_nearby(&mut self, outside: T, rule: impl Fn(Nearby<T>) -> T) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, and the function needs nothing else.
            return unsafe { self.sweep_with_avx2(outside, rule) };
        }
        self.sweep(outside, rule);
    }

    /// The same code, with vectors twice as wide.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn sweep_with_avx2(&mut self, outside: T, rule: impl Fn(Nearby<T>) -> T) {
        self.sweep(outside, rule);
    }

    #[inline(always)]
    fn sweep(&mut self, outside: T, rule: impl Fn(Nearby<T>) -> T) {
        let width = self.width;
        let mut old = [(); 3].map(|()| vec![outside; width + 2]);
        // Each round takes in the row below, and rewrites the one that is then in the middle.
        for below in 0..=self.height {
            old.rotate_left(1);
            match self.cells.get(below * width..(below + 1) * width) {
                Some(row) => old[2][1..=width].copy_from_slice(row),
                None => old[2].fill(outside),
            }
            if below > 0 {
                update_row(&mut self.cells[(below - 1) * width..][..width], &old, &rule);
            }
        }
    }
}

#[inline(always)]
fn update_row<T: Copy>(
    row: &mut [T],
    [above, level, below]: &[Vec<T>; 3],
    rule: &impl Fn(Nearby<T>) -> T,
) {
    let windows = above.windows(3).zip(level.windows(3)).zip(below.windows(3));
    for (cell, ((above, level), below)) in row.iter_mut().zip(windows) {
        *cell = rule(Nearby {
            cell: level[1],
            sides: [above[1], level[2], below[1], level[0]],
            corners: [above[2], below[2], below[0], above[0]],
        });
    }
}

#[test]
fn the_portable_sweep_is_the_same() {
    let mut fast = Grid::from_fn(5, 37, |point| point.row * 91 + point.column * point.column);
    let mut portable = fast.clone();
    let rule = |near: Nearby<usize>| near.cell + 2 * near.sides[1] + 3 * near.corners[2];
    fast.update_nearby(7, rule);
    portable.sweep(7, rule);
    assert_eq!(fast, portable);
}
