//! Keeps each face as the vector that it points along, and turns the vectors.

use dice_roll::limits::{COMMANDS, SIDE};
use fastio::{Reader, Result, Writer};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("dice_roll", rolls)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn rolls(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("N", SIDE)? as i32, input.int("M", SIDE)? as i32);
    let (mut row, mut column) = (input.int("x", 0..=rows - 1)?, input.int("y", 0..=columns - 1)?);
    let count = input.int("K", COMMANDS)?;
    let mut cells = input.ints_in("a cell", (rows * columns) as usize, 0..=9)?;
    if cells[(row * columns + column) as usize] != 0 {
        return Err(input.error("the die must start on a 0"));
    }
    // South, east and up, and the face's number.
    let mut faces =
        [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]].map(|way| (way, 0));
    for command in input.ints_in("a command", count, 1..=4usize)? {
        let (south, east) = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1];
        if !(0..rows).contains(&(row + south)) || !(0..columns).contains(&(column + east)) {
            continue;
        }
        (row, column) = (row + south, column + east);
        let cell = &mut cells[(row * columns + column) as usize];
        for ([s, e, up], number) in &mut faces {
            let ahead = *s * south + *e * east;
            (*s, *e, *up) = (*s + (*up - ahead) * south, *e + (*up - ahead) * east, -ahead);
            if *up == -1 {
                (*cell, *number) = if *cell == 0 { (*number, *number) } else { (0, *cell) };
            } else if *up == 1 {
                output.line(*number)?;
            }
        }
    }
    Ok(())
}
