//! Turns each square, and melts.
//!
//! - AC ice_storm: with no mistake.
//! - WA ice_storm counter_clockwise: turns the other way.
//! - WA ice_storm level_0_is_idle: does not melt at level 0.
//! - WA ice_storm in_place: melts from amounts that have already changed.
//! - WA ice_storm below_zero: melts cells that have no ice.
//! - WA ice_storm equal_amounts: groups only equal cells.
//! - WA ice_storm narrow: keeps the total in 16 bits.

use grid::{Grid, Touching, Transform};
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (order, count): (u32, usize) = input.read()?;
        let mut ice: Grid<i32> = Grid::read(input, 1 << order, 1 << order)?;
        let turn =
            if makes("counter_clockwise") { Transform::TURN_LEFT } else { Transform::TURN_RIGHT };
        let (is_in_place, least) =
            (makes("in_place"), if makes("below_zero") { i32::MIN } else { 0 });
        for level in input
            .vec::<u32>(count)?
            .into_iter()
            .filter(|&level| level > 0 || !makes("level_0_is_idle"))
        {
            ice.squares(1 << level)
                .into_iter()
                .for_each(|square| ice.transform_within(square, turn));
            let old = ice.clone();
            for at in ice.points() {
                let seen = if is_in_place { &ice } else { &old };
                if seen.neighbors(at).filter(|&next| seen[next] > 0).count() < 3 {
                    ice[at] = least.max(ice[at] - 1);
                }
            }
        }
        let groups = ice.groups_by(
            Touching::Sides,
            |&amount| amount > 0,
            |a, b| a == b || !makes("equal_amounts"),
        );
        let total: i32 = ice.cells().iter().sum();
        output.line(if makes("narrow") { total as u16 as i32 } else { total })?;
        output.line(groups.iter().map(Vec::len).max().unwrap_or(0))
    });
}
