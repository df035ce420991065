//! # Flips, turns and quadrant moves
//!
//! No operation splits a quadrant, and all four are always turned alike. So after any sequence the
//! grid is described by which quadrant sits where, a 2 by 2 grid, and by one transform for their
//! contents. Operations update that description, and the cells move once, at the end.
//!
//! Time `O(operations + rows * columns)`.

pub mod limits;

use grid::{Grid, Point, Ring, Spin, Transform};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 25_000_000;
/// The most operations.
pub const MAX_OPERATIONS: usize = 10_000_000;

/// One change to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Turns or flips the whole grid.
    Whole(Transform),
    /// Moves each quadrant to the next corner, without turning it.
    Quadrants(Spin),
}

/// The judge's operations 1 to 6, and what each is called.
pub const OPERATIONS: [(Operation, &str); 6] = [
    (Operation::Whole(Transform::FLIP_UP_DOWN), "flip upside down"),
    (Operation::Whole(Transform::FLIP_LEFT_RIGHT), "flip left to right"),
    (Operation::Whole(Transform::TURN_RIGHT), "turn clockwise"),
    (Operation::Whole(Transform::TURN_LEFT), "turn counter-clockwise"),
    (Operation::Quadrants(Spin::Clockwise), "move the quadrants clockwise"),
    (Operation::Quadrants(Spin::CounterClockwise), "move the quadrants counter-clockwise"),
];

/// The net effect of a sequence of operations.
pub struct Arrangement {
    /// For each corner, the corner that its quadrant came from.
    origins: Grid<Point>,
    contents: Transform,
}

impl Arrangement {
    /// The effect of no operations.
    pub fn unchanged() -> Arrangement {
        Arrangement { origins: Grid::from_fn(2, 2, |corner| corner), contents: Transform::IDENTITY }
    }

    /// Appends `operation` to the sequence.
    pub fn push(&mut self, operation: Operation) {
        match operation {
            Operation::Whole(transform) => self.transform_whole(transform),
            Operation::Quadrants(spin) => self.move_quadrants(spin),
        }
    }

    fn transform_whole(&mut self, transform: Transform) {
        self.origins = self.origins.transformed(transform);
        self.contents = self.contents.then(transform);
    }

    fn move_quadrants(&mut self, spin: Spin) {
        self.origins.turn_ring(Ring::new(Point::new(0, 0), Point::new(1, 1)), spin, 1);
    }

    /// `grid` after the whole sequence. Both of its sides are even.
    pub fn apply<T: Copy>(&self, grid: &Grid<T>) -> Grid<T> {
        let (old_height, old_width) = (grid.height() / 2, grid.width() / 2);
        let (height, width) = self.contents.shape(old_height, old_width);
        Grid::from_fn(2 * height, 2 * width, |Point { row, column }| {
            let corner = self.origins[(row / height, column / width)];
            let within = Point::new(row % height, column % width);
            let Point { row, column } = self.contents.source(within, old_height, old_width);
            grid[(corner.row * old_height + row, corner.column * old_width + column)]
        })
    }
}
