//! Unrolls each ring.
//!
//! - AC ring_rotate: with no mistake.
//! - WA ring_rotate outer_period: reduces R by the outer ring's length, for all rings.
//! - WA ring_rotate square: counts the rings by the rows alone.
//! - WA ring_rotate clockwise: turns the other way.
//! - WA ring_rotate narrow: keeps the values in 16 bits.
//! - RE ring_rotate short_array: has room for 299 rows.
//! - TLE ring_rotate no_modulo: takes all R steps.

use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (rows, columns, mut steps): (usize, usize, usize) = input.read()?;
        let mut cells = [[0u32; 300]; 300].to_vec();
        cells.truncate(300 - makes("short_array") as usize);
        for row in &mut cells[..rows] {
            for cell in &mut row[..columns] {
                *cell = input.read::<u32>()? & if makes("narrow") { 0xffff } else { !0 };
            }
        }
        if makes("outer_period") {
            steps %= 2 * (rows + columns) - 4;
        }
        for k in
            0..if makes("square") { (rows / 2).min(columns - 1) } else { rows.min(columns) / 2 }
        {
            let (bottom, right) = (rows - 1 - k, columns - 1 - k);
            let down = (k..right).map(|c| (k, c)).chain((k..bottom).map(|r| (r, right)));
            let ring: Vec<_> =
                down.clone().chain(down.map(|(r, c)| (rows - 1 - r, columns - 1 - c))).collect();
            let mut line: Vec<u32> = ring.iter().map(|&(r, c)| cells[r][c]).collect();
            if makes("no_modulo") {
                (0..steps).for_each(|_| line.rotate_left(1));
            } else if makes("clockwise") {
                line.rotate_right(steps % ring.len());
            } else {
                line.rotate_left(steps % ring.len());
            }
            ring.iter().zip(line).for_each(|(&(r, c), value)| cells[r][c] = value);
        }
        output.lines(cells[..rows].iter().map(|row| &row[..columns]))
    });
}
