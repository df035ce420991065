//! Lets each day's new cells infect their neighbours, on a flat array.

use fastio::{Reader, Result, Writer};
use testkit::Naive;
use virus_lab::limits::{BOX_SIDE, EMPTY_CELLS, LAB_SIDE, VIRUSES};

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("virus_lab", lab), ("boj_7576", tomatoes)];

fn main() {
    testkit::naive(SOLUTIONS);
}

/// Marks with `source` every 0 that it can reach, and returns after how many days that is done.
fn infect(cells: &mut [i32], columns: usize, source: i32) -> usize {
    let (mut today, mut days) =
        (Vec::from_iter((0..cells.len()).filter(|&at| cells[at] == source)), 0);
    loop {
        let mut tomorrow = Vec::new();
        for at in today {
            let (left, right) =
                (at - (at % columns > 0) as usize, at + ((at + 1) % columns > 0) as usize);
            for next in [at.wrapping_sub(columns), at + columns, left, right] {
                if cells.get(next) == Some(&0) {
                    cells[next] = source;
                    tomorrow.push(next);
                }
            }
        }
        if tomorrow.is_empty() {
            return days;
        }
        (today, days) = (tomorrow, days + 1);
    }
}

fn most_safe(cells: &[i32], columns: usize, from: usize, walls: usize) -> Option<usize> {
    if walls == 0 {
        let mut after = cells.to_vec();
        infect(&mut after, columns, 2);
        return Some(after.iter().filter(|&&cell| cell == 0).count());
    }
    let with_wall = |at: usize| {
        most_safe(&[&cells[..at], &[1], &cells[at + 1..]].concat(), columns, at + 1, walls - 1)
    };
    (from..cells.len()).filter(|&at| cells[at] == 0).filter_map(with_wall).max()
}

fn lab(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = (input.int("N", LAB_SIDE)?, input.int("M", LAB_SIDE)?);
    let cells = input.ints_in("a cell", rows * columns, 0..=2)?;
    let is_fair = VIRUSES.contains(&cells.iter().filter(|&&cell| cell == 2).count());
    let safe = most_safe(&cells, columns, 0, EMPTY_CELLS).filter(|_| is_fair);
    output.line(
        safe.ok_or_else(|| {
            input.error("the counts of viruses and empty cells are not the judge's")
        })?,
    )
}

fn tomatoes(input: &mut Reader, output: &mut Writer) -> Result {
    let (columns, rows) = (input.int("M", BOX_SIDE)?, input.int("N", BOX_SIDE)?);
    let mut cells = input.ints_in("a cell", rows * columns, -1..=1)?;
    if cells.iter().all(|&cell| cell == -1) {
        return Err(input.error("there must be a tomato"));
    }
    let days = infect(&mut cells, columns, 1) as i64;
    output.line(if cells.contains(&0) { -1 } else { days })
}
