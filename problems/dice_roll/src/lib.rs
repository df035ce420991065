//! # The rolling die
//!
//! A die is six named faces, and a roll moves four of them. After each roll the bottom face and the
//! cell trade: a blank cell copies the face, and any other hands its number over. A roll off the
//! board does not happen at all.
//!
//! Time `O(1)` a roll.

pub mod limits;

use grid::{Die, Direction, Grid, Point};

/// The longest side of a board.
pub const MAX_SIDE: usize = 2_000;
/// The most commands.
pub const MAX_COMMANDS: usize = 10_000_000;
/// The judge's commands 1 to 4, which do not go round the compass.
pub const COMMANDS: [Direction; 4] =
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down];

/// A die on its board.
pub struct Game {
    board: Grid<u8>,
    place: Point,
    die: Die<u8>,
}

impl Game {
    /// A die with 0 on every face, at `place`, which is on the board.
    pub fn new(board: Grid<u8>, place: Point) -> Game {
        Game { board, place, die: Die::default() }
    }

    /// Rolls, and returns the top face, unless the die would leave the board.
    pub fn roll(&mut self, towards: Direction) -> Option<u8> {
        self.place = self.board.step(self.place, towards)?;
        self.die.roll(towards);
        self.trade_with_the_cell();
        Some(self.die.top)
    }

    fn trade_with_the_cell(&mut self) {
        let cell = &mut self.board[self.place];
        if *cell == 0 {
            *cell = self.die.bottom;
        } else {
            self.die.bottom = std::mem::take(cell);
        }
    }

    /// The faces, then the board with the die's cell in brackets.
    pub fn picture(&self) -> String {
        let Die { top, bottom, north, south, east, west } = self.die;
        let board = self.board.draw(|point| match self.board[point] {
            cell if point == self.place => format!("[{}]", cell),
            cell => format!("{} ", cell),
        });
        format!(
            "top {}, bottom {}, north {}, south {}, east {}, west {}\n{}",
            top, bottom, north, south, east, west, board
        )
    }
}
