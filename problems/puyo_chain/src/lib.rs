//! # Puyo Puyo chains
//!
//! A round finds all groups before it removes any, and lets pieces fall only when all are gone:
//! groups that pop together are one link of the chain, however many they are.
//!
//! Time `O(cells)` a round.

use grid::{Direction, Grid};

/// The rows of the judge's field.
pub const HEIGHT: usize = 12;
/// The columns of the judge's field.
pub const WIDTH: usize = 6;
/// A cell with no piece. Any other byte is a colour.
pub const EMPTY: u8 = b'.';
/// The fewest pieces that pop.
const GROUP: usize = 4;

/// A field of any size.
pub struct Field {
    cells: Grid<u8>,
}

impl Field {
    /// The field with these cells, the top row first.
    pub fn new(cells: Grid<u8>) -> Field {
        Field { cells }
    }

    /// Plays one round, and returns whether anything popped.
    pub fn step(&mut self) -> bool {
        let popped = self.pop_groups();
        if popped {
            self.drop_pieces();
        }
        popped
    }

    fn pop_groups(&mut self) -> bool {
        let mut groups = self.cells.regions(|&cell| cell != EMPTY);
        groups.retain(|group| group.len() >= GROUP);
        groups.iter().flatten().for_each(|&point| self.cells[point] = EMPTY);
        !groups.is_empty()
    }

    fn drop_pieces(&mut self) {
        self.cells.fall(Direction::Down, |&cell| cell == EMPTY);
    }

    /// The field, with the pieces that pop next in brackets.
    pub fn picture(&self) -> String {
        let mut next = Field::new(self.cells.clone());
        next.pop_groups();
        self.cells.draw(|point| match self.cells[point] {
            cell if cell == next.cells[point] => format!(" {} ", cell as char),
            cell => format!("[{}]", cell as char),
        })
    }
}
