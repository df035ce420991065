//! Searches from the sources.
//!
//! - AC virus_lab: with no mistake.
//! - WA virus_lab walls_are_safe: counts the new walls as safe.
//! - WA virus_lab one_source: spreads from the first virus only.
//! - WA virus_lab diagonals: spreads through corners.
//! - AC boj_7576: with no mistake.
//! - WA boj_7576 height_first: takes the width for the height.
//! - WA boj_7576 one_source: spreads from the first ripe tomato only.
//! - WA boj_7576 never_stuck: does not look for tomatoes that stay unripe.
//! - WA boj_7576 narrow: counts the days in 16 bits.
//! - TLE boj_7576 whole_box_daily: goes over the whole box every day.

use fastio::{Reader, Result, Writer};
use grid::{Grid, Point, Touching};
use testkit::makes;

fn main() {
    testkit::naive(&[("virus_lab", lab), ("boj_7576", tomatoes)]);
}

fn spread(cells: &Grid<i8>, source: i8) -> Grid<Option<u32>> {
    let mut sources = cells.find_all(|&cell| cell == source);
    sources.truncate(if makes("one_source") { 1 } else { usize::MAX });
    let touching = if makes("diagonals") { Touching::SidesOrCorners } else { Touching::Sides };
    cells.distances(sources, touching, |_, to| cells[to] == 0)
}

fn untouched(cells: &Grid<i8>, steps: &Grid<Option<u32>>) -> usize {
    cells.points().filter(|&at| cells[at] == 0 && steps[at].is_none()).count()
}

fn most_safe(cells: &Grid<i8>, open: &[Point], walls: usize) -> usize {
    if walls == 0 {
        return untouched(cells, &spread(cells, 2)) + 3 * makes("walls_are_safe") as usize;
    }
    let with_wall = |index: usize| {
        let mut walled = cells.clone();
        walled[open[index]] = 1;
        most_safe(&walled, &open[index + 1..], walls - 1)
    };
    (0..=open.len() - walls).map(with_wall).max().unwrap_or(0)
}

fn lab(input: &mut Reader, output: &mut Writer) -> Result {
    let (rows, columns) = input.read()?;
    let cells = Grid::read(input, rows, columns)?;
    output.line(most_safe(&cells, &cells.find_all(|&cell| cell == 0), 3))
}

fn tomatoes(input: &mut Reader, output: &mut Writer) -> Result {
    let (m, n) = input.read()?;
    let mut cells: Grid<i8> =
        if makes("height_first") { Grid::read(input, m, n) } else { Grid::read(input, n, m) }?;
    let days = spread(&cells, 1);
    let (last, is_stuck) = (
        days.cells().iter().flatten().fold(0, |last, &day| last.max(day as i64)),
        untouched(&cells, &days) > 0,
    );
    for _ in (0..last).filter(|_| makes("whole_box_daily")) {
        cells.update_nearby(-1, |near| {
            if near.cell == 0 && near.sides.contains(&1) {
                1
            } else {
                near.cell
            }
        });
    }
    output.line(if is_stuck && !makes("never_stuck") {
        -1
    } else if makes("narrow") {
        last as u16 as i64
    } else {
        last
    })
}
