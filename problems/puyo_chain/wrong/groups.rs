//! Pops groups and drops the rest.
//!
//! - AC puyo_chain: with no mistake.
//! - WA puyo_chain counts_groups: counts each group of a round.
//! - WA puyo_chain one_at_a_time: lets pieces fall after each group.
//! - WA puyo_chain diagonals: connects pieces through corners.
//! - WA puyo_chain five: pops only groups of more than four.
//! - WA puyo_chain one_cell_down: lets a piece fall one cell at most.

use grid::{Grid, Touching};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (mut field, mut rounds) = (Grid::read_chars(input, 12, 6)?, 0);
        let touching = if makes("diagonals") { Touching::SidesOrCorners } else { Touching::Sides };
        loop {
            let mut groups = field.groups_by(touching, |&cell| cell != '.', char::eq);
            groups.retain(|group| group.len() >= 4 + makes("five") as usize);
            groups.truncate(if makes("one_at_a_time") { 1 } else { 72 });
            if groups.is_empty() {
                return output.line(rounds);
            }
            rounds += if makes("counts_groups") { groups.len() } else { 1 };
            groups.concat().into_iter().for_each(|cell| field[cell] = '.');
            for _ in 0..if makes("one_cell_down") { 1 } else { 12 } {
                for (row, column) in (0..66).rev().map(|at| (at / 6, at % 6)) {
                    if field[(row + 1, column)] == '.' {
                        field.swap((row, column), (row + 1, column));
                    }
                }
            }
        }
    });
}
