//! # The snake game
//!
//! A snake starts at the top left, facing right, and crawls one cell a second. It grows when it eats
//! an apple. The answer is the second in which it hits a wall or itself. We keep its body as a queue
//! of cells, and the board says what each cell holds, so a second costs `O(1)`.
//!
//! The order within a second is what solutions get wrong. First the head moves, and it can hit the
//! tail, which has not moved yet. Then the tail follows, unless an apple was eaten. Only then does
//! the snake turn. Here it eats the apple `@`, turns right after second 1, and dies in second 3:
//!
//! ```text
//! second 0    second 1    second 2
//!   > @         o v         . o
//!   . .         . .         . v
//! ```
//!
//! ## The textbook solution
//!
//! [`examples/snake_game_textbook.rs`](../examples/snake_game_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example snake_game_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! That program searches the whole body in every second. [`Game::step`] follows the same order, but
//! looks at one cell of the board.
//!
//! Time `O(side^2 + seconds)`. [`trail`] is the variant whose tail never moves.

pub mod limits;
pub mod trail;

use grid::{Direction, Grid, Point};
use std::collections::VecDeque;

/// The longest side of a board.
pub const MAX_SIDE: usize = 5_000;
/// The most apples, and the most turns.
pub const MAX_ITEMS: usize = 1_000_000;
/// The last second after which a turn may come.
pub const MAX_TURN_TIME: u64 = 100_000_000;

/// A quarter turn, as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Counter-clockwise.
    Left,
    /// Clockwise.
    Right,
}

impl Turn {
    fn apply(self, heading: Direction) -> Direction {
        match self {
            Turn::Left => heading.turn_left(),
            Turn::Right => heading.turn_right(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Apple,
    Body,
}

/// A game in progress.
pub struct Game {
    board: Grid<Cell>,
    /// From the head to the tail.
    body: VecDeque<Point>,
    heading: Direction,
    turns: VecDeque<(u64, Turn)>,
    second: u64,
    hit: Option<&'static str>,
}

impl Game {
    /// A snake of one cell at the top left, facing right. Each turn comes after its second, and
    /// their seconds increase.
    pub fn new(side: usize, apples: &[Point], turns: Vec<(u64, Turn)>) -> Game {
        let (mut board, start) = (Grid::filled(side, side, Cell::Empty), Point::new(0, 0));
        apples.iter().for_each(|&apple| board[apple] = Cell::Apple);
        board[start] = Cell::Body;
        let (body, turns) = (vec![start].into(), turns.into());
        Game { board, body, heading: Direction::Right, turns, second: 0, hit: None }
    }

    /// Plays one second. Returns false, doing nothing, once the game is over.
    pub fn step(&mut self) -> bool {
        if self.hit.is_some() {
            return false;
        }
        self.second += 1;
        match self.board.step(self.body[0], self.heading) {
            None => self.hit = Some("the wall"),
            Some(next) if self.board[next] == Cell::Body => self.hit = Some("the body"),
            Some(next) => {
                self.crawl_to(next);
                self.turn_if_due();
            }
        }
        true
    }

    /// The seconds played, a fatal one included.
    pub fn second(&self) -> u64 {
        self.second
    }

    fn crawl_to(&mut self, next: Point) {
        self.body.push_front(next);
        if std::mem::replace(&mut self.board[next], Cell::Body) != Cell::Apple {
            if let Some(tail) = self.body.pop_back() {
                self.board[tail] = Cell::Empty;
            }
        }
    }

    fn turn_if_due(&mut self) {
        if let Some(&(_, turn)) = self.turns.front().filter(|due| due.0 == self.second) {
            self.heading = turn.apply(self.heading);
            self.turns.pop_front();
        }
    }

    /// The board, with the head as an arrow, the body as `o` and apples as `@`.
    pub fn picture(&self) -> String {
        let board = self.board.draw(|point| match self.board[point] {
            _ if point == self.body[0] => self.heading.arrow(),
            Cell::Body => 'o',
            Cell::Apple => '@',
            Cell::Empty => '.',
        });
        let end = self.hit.map_or(String::new(), |hit| format!(", hits {} and dies", hit));
        let (Point { row, column }, heading) = (self.body[0], self.heading.name());
        let head = format!("head at row {}, column {}, facing {}", row + 1, column + 1, heading);
        format!("Second {}: length {}, {}{}\n{}", self.second, self.body.len(), head, end, board)
    }
}
