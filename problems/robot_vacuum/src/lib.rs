//! # The robot vacuum
//!
//! This is no flood fill: the robot can stop with dirt still in reach, so its rules are played as
//! written. It always turns before it looks ahead, and it backs over clean floor without turning.
//! It must stop, since it cleans a cell within four turns or else backs towards a wall.
//!
//! Time `O(steps)`.

pub mod limits;

use grid::{Direction, Grid, Point};

/// The longest side of a room.
pub const MAX_SIDE: usize = 2_000;

/// What a cell of the room holds. Off the grid is wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Floor to clean.
    Dirty,
    /// Floor that was cleaned.
    Clean,
    /// A wall.
    Wall,
}

/// A robot in its room.
pub struct Robot {
    room: Grid<Cell>,
    place: Point,
    heading: Direction,
}

impl Robot {
    /// A robot on the floor at `place`.
    pub fn new(room: Grid<Cell>, place: Point, heading: Direction) -> Robot {
        Robot { room, place, heading }
    }

    /// Goes through the rules once. Returns false when the robot has stopped.
    pub fn step(&mut self) -> bool {
        self.clean_here();
        if self.sees_dirt() {
            self.turn_and_advance();
            return true;
        }
        self.back_up()
    }

    fn clean_here(&mut self) {
        self.room[self.place] = Cell::Clean;
    }

    fn sees_dirt(&self) -> bool {
        self.room.neighbors(self.place).any(|next| self.room[next] == Cell::Dirty)
    }

    fn turn_and_advance(&mut self) {
        self.heading = self.heading.turn_left();
        let ahead = self.room.step(self.place, self.heading);
        self.place = ahead.filter(|&ahead| self.room[ahead] == Cell::Dirty).unwrap_or(self.place);
    }

    fn back_up(&mut self) -> bool {
        let behind = self.room.step(self.place, self.heading.turn_back());
        let floor = behind.filter(|&behind| self.room[behind] != Cell::Wall);
        self.place = floor.unwrap_or(self.place);
        floor.is_some()
    }

    /// The number of clean cells.
    pub fn cleaned(&self) -> usize {
        self.room.cells().iter().filter(|&&cell| cell == Cell::Clean).count()
    }

    /// The room, with the robot as an arrow, walls as `#`, dirt as `*` and clean floor as `.`.
    pub fn picture(&self) -> String {
        let room = self.room.draw(|point| match self.room[point] {
            _ if point == self.place => self.heading.arrow(),
            Cell::Wall => '#',
            Cell::Dirty => '*',
            Cell::Clean => '.',
        });
        let (Point { row, column }, heading) = (self.place, self.heading.name());
        format!(
            "row {}, column {}, facing {}, {} cleaned\n{}",
            row,
            column,
            heading,
            self.cleaned(),
            room
        )
    }
}
