//! Moves every cell for every operation.

use fastio::{Reader, Result, Writer};
use grid_rotate::limits::{COUNT, SIDE, VALUE};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("grid_rotate", operations)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn operations(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("N", SIDE)?, input.int("M", SIDE)?);
    if rows % 2 + columns % 2 > 0 {
        return Err(input.error("both sides must be even"));
    }
    let count = input.int("R", COUNT)?;
    let cells = input.ints_in("a value", rows * columns, VALUE)?;
    let mut grid: Vec<Vec<i64>> = cells.chunks(columns).map(<[i64]>::to_vec).collect();
    for operation in input.ints_in("an operation", count, 1..=6)? {
        let (n, m) = (grid.len(), grid[0].len());
        let mut next = if matches!(operation, 3 | 4) { vec![vec![0; n]; m] } else { grid.clone() };
        for (r, c) in (0..n).flat_map(|r| (0..m).map(move |c| (r, c))) {
            let (row, column) = match (operation, r < n / 2, c < m / 2) {
                (1, ..) => (n - 1 - r, c),
                (2, ..) => (r, m - 1 - c),
                (3, ..) => (c, n - 1 - r),
                (4, ..) => (m - 1 - c, r),
                (5, true, true) | (6, false, true) => (r, c + m / 2),
                (5, true, false) | (6, true, true) => (r + n / 2, c),
                (5, false, false) | (6, true, false) => (r, c - m / 2),
                _ => (r - n / 2, c),
            };
            next[row][column] = grid[r][c];
        }
        grid = next;
    }
    grid.iter().try_for_each(|row| output.line(row))
}
