//! # Fireballs
//!
//! A move has two halves. Every ball flies, all at once, on a board whose edges are joined. Then the
//! balls in each cell are replaced by what they make. That depends only on their sums, so a cell
//! keeps those and no list.
//!
//! Time `O(balls)` a move.

pub mod limits;

use grid::{Compass, Grid, Point};

/// The longest side of a board.
pub const MAX_SIDE: usize = 500;
/// The most moves.
pub const MAX_MOVES: u32 = 10_000;
/// The greatest mass, and the greatest speed.
pub const MAX_AMOUNT: usize = 1_000_000_000;

/// One fireball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// Its cell.
    pub place: Point,
    /// At least 1.
    pub mass: u64,
    /// The cells that it flies in a move.
    pub speed: usize,
    /// Which way.
    pub heading: Compass,
}

/// The sums of the balls in one cell.
#[derive(Clone, Copy, Default)]
struct Crowd {
    count: u64,
    mass: u64,
    speed: u64,
    diagonals: u64,
}

/// The balls on their board.
pub struct Sky {
    balls: Vec<Ball>,
    /// Empty between moves.
    crowds: Grid<Crowd>,
}

impl Sky {
    /// A square board with these balls, which are all on it.
    pub fn new(side: usize, balls: Vec<Ball>) -> Sky {
        Sky { balls, crowds: Grid::filled(side, side, Crowd::default()) }
    }

    /// Plays one move.
    pub fn step(&mut self) {
        self.fly();
        self.merge_and_split();
    }

    fn fly(&mut self) {
        for ball in &mut self.balls {
            ball.place = self.crowds.walk_wrapping(ball.place, ball.heading, ball.speed);
            let crowd = &mut self.crowds[ball.place];
            crowd.count += 1;
            crowd.mass += ball.mass;
            crowd.speed += ball.speed as u64;
            crowd.diagonals += ball.heading.is_diagonal() as u64;
        }
    }

    /// The first ball of a crowd stands for all of it.
    fn merge_and_split(&mut self) {
        for ball in std::mem::take(&mut self.balls) {
            let Crowd { count, mass, speed, diagonals } =
                std::mem::take(&mut self.crowds[ball.place]);
            if count == 1 {
                self.balls.push(ball);
            } else if mass / 5 > 0 {
                let first = if diagonals == 0 || diagonals == count {
                    Compass::North
                } else {
                    Compass::NorthEast
                };
                let piece = Ball { mass: mass / 5, speed: (speed / count) as usize, ..ball };
                self.balls.extend(
                    [0, 2, 4, 6].map(|eighths| Ball { heading: first.turn(eighths), ..piece }),
                );
            }
        }
    }

    /// The mass of all balls.
    pub fn mass(&self) -> u64 {
        self.balls.iter().map(|ball| ball.mass).sum()
    }

    /// The counts, then the mass in each cell.
    pub fn picture(&self) -> String {
        let mut masses = Grid::filled(self.crowds.height(), self.crowds.width(), 0);
        self.balls.iter().for_each(|ball| masses[ball.place] += ball.mass);
        let cells =
            masses.draw(
                |point| if masses[point] == 0 { ".".into() } else { masses[point].to_string() },
            );
        format!("{} balls of mass {}\n{}", self.balls.len(), self.mass(), cells)
    }
}
