//! Moves every cell for every operation.
//!
//! - AC grid_rotate: with no mistake.
//! - WA grid_rotate swapped_turns: mixes up operations 3 and 4.
//! - WA grid_rotate first_shape: prints as many rows as it read.
//! - WA grid_rotate sorted: takes the operations to commute.
//! - WA grid_rotate narrow: keeps the values in 24 bits.
//! - RE grid_rotate short_array: has room for 100 operations.

use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (rows, columns, count): (usize, usize, usize) = input.read()?;
        let mut cells: Vec<Vec<u32>> = input.matrix(rows, columns)?;
        let mut operations = vec![0u8; if makes("short_array") { 100 } else { 1000 }];
        operations[..count].copy_from_slice(&input.vec(count)?);
        if makes("sorted") {
            operations[..count].sort();
        }
        for &code in &operations[..count] {
            let (n, m) = (cells.len(), cells[0].len());
            let source = |r: usize, c: usize| match (code, r < n / 2, c < m / 2) {
                (1, ..) => cells[n - 1 - r][c],
                (2, ..) => cells[r][m - 1 - c],
                (3 | 4, ..) if (code == 3) != makes("swapped_turns") => cells[n - 1 - c][r],
                (3 | 4, ..) => cells[c][m - 1 - r],
                (_, top, left) if (top == left) == (code == 5) => cells[(r + n / 2) % n][c],
                _ => cells[r][(c + m / 2) % m],
            };
            let (height, width) = if matches!(code, 3 | 4) { (m, n) } else { (n, m) };
            cells = (0..height).map(|r| (0..width).map(|c| source(r, c)).collect()).collect();
        }
        cells.truncate(if makes("first_shape") { rows } else { 100 });
        cells.iter().try_for_each(|row| {
            output.words(
                row.iter().map(|&cell| if makes("narrow") { cell % (1 << 24) } else { cell }),
            )
        })
    });
}
