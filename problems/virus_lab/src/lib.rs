//! # Spreading from many cells at once
//!
//! Both problems are one breadth-first search that starts from all sources together. For the
//! tomatoes, the farthest distance is the answer. In the laboratory, every three empty cells are
//! tried as walls, and each trial searches the original floor again.
//!
//! The tomatoes take `O(cells)`, and the laboratory `O(cells^4)`.

pub mod limits;

use grid::{Grid, Point, Touching};

/// The most cells of a laboratory. Twice as many would take sixteen times as long.
pub const MAX_LAB_CELLS: usize = 200;
/// The most cells of a box of tomatoes.
pub const MAX_BOX_CELLS: usize = 25_000_000;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Empty floor, or an unripe tomato.
    Open,
    /// A wall, or a place with no tomato.
    Blocked,
    /// A virus, or a ripe tomato.
    Source,
}

/// Calls `visit` with each cell that the spread reaches, and the step at which it does.
#[inline(always)]
fn spread(floor: &Grid<Cell>, walls: &[Point], visit: impl FnMut(Point, u32)) {
    let sources = floor.points().filter(|&point| floor[point] == Cell::Source);
    let may_enter = |_, to| floor[to] == Cell::Open && !walls.contains(&to);
    floor.search(sources, Touching::Sides, may_enter, visit);
}

/// Where a spread ends.
struct Extent {
    last_step: u32,
    /// How many open cells it does not reach, new walls included.
    untouched: usize,
}

fn extent(floor: &Grid<Cell>, walls: &[Point]) -> Extent {
    let not_blocked = floor.cells().iter().filter(|&&cell| cell != Cell::Blocked).count();
    let mut extent = Extent { last_step: 0, untouched: not_blocked };
    spread(floor, walls, |_, step| {
        extent.last_step = step;
        extent.untouched -= 1;
    });
    extent
}

/// The days until every tomato is ripe, if that day comes.
pub fn days_to_ripen(tomatoes: &Grid<Cell>) -> Option<u32> {
    let Extent { last_step, untouched } = extent(tomatoes, &[]);
    (untouched == 0).then(|| last_step)
}

/// The first three walls that keep the most cells safe, and how many. None with too few open cells.
pub fn best_walls(lab: &Grid<Cell>) -> Option<([Point; 3], usize)> {
    let (open, mut best) = (lab.find_all(|&cell| cell == Cell::Open), None);
    for (index, &first) in open.iter().enumerate() {
        for (later, &second) in open.iter().enumerate().skip(index + 1) {
            for &third in &open[later + 1..] {
                let walls = [first, second, third];
                let safe = extent(lab, &walls).untouched - walls.len();
                if best.map_or(true, |(_, most)| safe > most) {
                    best = Some((walls, safe));
                }
            }
        }
    }
    best
}

/// The step at which each cell is reached, with `#` for a blocked one, `W` for a new wall and `.`
/// for a cell that is never reached.
pub fn picture(floor: &Grid<Cell>, walls: &[Point]) -> String {
    let mut steps = Grid::filled(floor.height(), floor.width(), None);
    spread(floor, walls, |point, step| steps[point] = Some(step));
    floor.draw(|point| match steps[point] {
        Some(step) => step.to_string(),
        None if walls.contains(&point) => "W".into(),
        None if floor[point] == Cell::Blocked => "#".into(),
        None => ".".into(),
    })
}
