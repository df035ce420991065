//! The players, the colours and who wins.

use std::cmp::Ordering;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Cuts blue and green edges, and wants positive values.
    Left,
    /// Cuts red and green edges, and wants negative values.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// The other player.
    pub fn opponent(self) -> Player {
        Player::BOTH[1 - self as usize]
    }

    /// How a value that this player prefers compares with one that the other does.
    pub(crate) fn favours(self) -> Ordering {
        [Ordering::Greater, Ordering::Less][self as usize]
    }
}

/// The colour of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Only Left cuts it.
    Blue,
    /// Only Right cuts it.
    Red,
    /// Either player cuts it.
    Green,
}

impl Color {
    /// The colour for `B`, `R` or `G`, in either case.
    pub fn from_letter(letter: u8) -> Option<Color> {
        match letter.to_ascii_uppercase() {
            b'B' => Some(Color::Blue),
            b'R' => Some(Color::Red),
            b'G' => Some(Color::Green),
            _ => None,
        }
    }

    /// `B`, `R` or `G`.
    pub fn letter(self) -> char {
        ['B', 'R', 'G'][self as usize]
    }

    /// Whether `player` may cut an edge of this colour.
    pub fn is_cut_by(self, player: Player) -> bool {
        self.owner() != Some(player.opponent())
    }

    /// The only player who may cut it.
    pub fn owner(self) -> Option<Player> {
        Player::BOTH.get(self as usize).copied()
    }
}

/// Who wins with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Left, whoever starts.
    Left,
    /// Right, whoever starts.
    Right,
    /// Whoever starts.
    First,
    /// Whoever does not start.
    Second,
}

impl Outcome {
    /// The outcome of a value that compares like this with zero.
    pub(crate) fn of(order: Option<Ordering>) -> Outcome {
        match order {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Second,
            None => Outcome::First,
        }
    }

    /// `Left (Blue)`, `Right (Red)`, `First player` or `Second player`.
    pub fn winner(self) -> &'static str {
        ["Left (Blue)", "Right (Red)", "First player", "Second player"][self as usize]
    }
}
