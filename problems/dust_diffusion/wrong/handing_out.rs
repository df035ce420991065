//! Lets each cell hand out its dust.
//!
//! - AC dust_diffusion: with no mistake.
//! - WA dust_diffusion in_place: spreads from amounts that have already changed.
//! - WA dust_diffusion into_the_purifier: spreads into the purifier.
//! - WA dust_diffusion same_spin: turns both loops the same way.
//! - WA dust_diffusion counts_the_purifier: adds its two -1 to the total.
//! - WA dust_diffusion narrow: keeps the total in 16 bits.

use grid::{Grid, Ring, Spin};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (rows, columns, seconds): (usize, usize, u32) = input.read()?;
        let mut dust: Grid<i32> = Grid::read(input, rows, columns)?;
        let purifier = dust.find_all(|&cell| cell == -1);
        let (is_in_place, takes_dust) = (makes("in_place"), makes("into_the_purifier"));
        for _ in 0..seconds {
            let old = dust.clone();
            for from in dust.points().filter(|from| !purifier.contains(from)) {
                let share = if is_in_place { dust[from] } else { old[from] } / 5;
                for to in dust.neighbors(from).filter(|to| takes_dust || !purifier.contains(to)) {
                    dust[to] += share;
                    dust[from] -= share;
                }
            }
            let lower_spin =
                if makes("same_spin") { Spin::CounterClockwise } else { Spin::Clockwise };
            purifier.iter().for_each(|&cell| dust[cell] = 0);
            dust.turn_ring(
                Ring::new((0, 0).into(), (purifier[0].row, columns - 1).into()),
                Spin::CounterClockwise,
                1,
            );
            dust.turn_ring(Ring::new(purifier[1], (rows - 1, columns - 1).into()), lower_spin, 1);
            purifier.iter().for_each(|&cell| dust[cell] = -(makes("counts_the_purifier") as i32));
        }
        let total: i32 = dust.cells().iter().sum();
        output.line(if makes("narrow") { total as u16 as i32 } else { total })
    });
}
