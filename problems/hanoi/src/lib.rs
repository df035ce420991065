//! # Tower of Hanoi
//!
//! A tower of discs must go from peg 1 to peg 3, one disc at a time, and no disc may lie on a
//! smaller one. The largest disc can move only when all the others are on the spare peg. So we move
//! those to the spare peg, move the largest, and move the others back on top of it. For three discs:
//!
//! ```text
//! two discs from 1 to 2:  1 3, 1 2, 3 2
//! the largest disc:       1 3
//! two discs from 2 to 3:  2 1, 2 3, 1 3
//! ```
//!
//! Each disc doubles the work and adds one move, so `n` discs take `2^n - 1` moves.
//!
//! ## The textbook solution
//!
//! [`examples/hanoi_textbook.rs`](../examples/hanoi_textbook.rs) is the whole
//! program, on std alone. Run it with `cargo run --example hanoi_textbook`, or paste it at a
//! judge.
//!
//! ## What our code does differently
//!
//! [`nth_move`] finds any move without the moves before it. In the example, the smallest disc makes
//! every second move and goes round the pegs as 1, 3, 2, 1. The next disc makes every fourth move
//! and goes round the other way. In general, number the moves from 1. The lowest set bit of a
//! move's number says which disc moves, and the bits above it say how often it has moved before.
//!
//! [`list_moves`] does not format each move. The smallest 14 discs go round the pegs as one tower,
//! so their moves are always one of three blocks of text. It prepares those blocks once and writes
//! them in turn, with one move of a larger disc in between.
//!
//! Time `O(2^n)`, in constant memory.

pub mod limits;
mod picture;

pub use picture::pictures;

/// The most discs whose count of moves fits 128 bits.
pub const MAX_DISCS: u32 = 128;
/// The most discs for which the judges want the moves listed.
pub const MAX_LISTED_DISCS: u32 = 20;
/// The small tower of [`list_moves`]. Its moves, and one more move, are 64 KiB of text.
const BLOCK_DISCS: u32 = 14;

/// One of the three pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    /// Peg 1, where the tower starts.
    A,
    /// Peg 2.
    B,
    /// Peg 3, where the tower ends.
    C,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// 1, 2 or 3.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The peg that is neither this one nor the different peg `other`.
    fn third(self, other: Peg) -> Peg {
        Peg::ALL[3 - self as usize - other as usize]
    }
}

/// `2^discs - 1`, for up to [`MAX_DISCS`] discs.
pub fn move_count(discs: u32) -> u128 {
    u128::MAX.checked_shr(MAX_DISCS - discs).unwrap_or(0)
}

/// The pegs from and to which move `k` goes, for `k` from 1 to [`move_count`].
pub fn nth_move(discs: u32, k: u128) -> (Peg, Peg) {
    let smaller_discs = k.trailing_zeros();
    let earlier_moves = (k >> smaller_discs >> 1) % 3;
    let stride = 1 + (discs - smaller_discs) as usize % 2;
    let from = earlier_moves as usize * stride % 3;
    (Peg::ALL[from], Peg::ALL[(from + stride) % 3])
}

/// Passes the lines `from to` of all moves to `write`, a block at a time.
pub fn list_moves<E>(discs: u32, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let small_discs = discs.min(BLOCK_DISCS);
    // After three trips the small tower is back on its first peg, and its moves repeat.
    let trips = [0, 1, 2].map(|trip: u128| -> Vec<u8> {
        let earlier_moves = trip << small_discs;
        (1..=move_count(small_discs)).flat_map(|k| line(discs, earlier_moves + k)).collect()
    });
    write(&trips[0])?;
    for trip in 1..=move_count(discs - small_discs) {
        let move_of_a_large_disc = trip << small_discs;
        write(&line(discs, move_of_a_large_disc))?;
        write(&trips[(trip % 3) as usize])?;
    }
    Ok(())
}

/// Move `k` as a line of text.
fn line(discs: u32, k: u128) -> [u8; 4] {
    let (from, to) = nth_move(discs, k);
    [b'0' + from.number(), b' ', b'0' + to.number(), b'\n']
}

/// The peg on which scattered discs gather soonest, and the number of moves modulo `modulus`.
/// `pegs` says where each disc is, smallest first, and is not empty. Time `O(n)`.
///
/// The largest disc need never move. Going down from it, a disc that is off its target moves once,
/// after the smaller ones have gathered on the third peg, and they then follow as a whole tower.
pub fn gather(pegs: &[Peg], modulus: u32) -> (Peg, u32) {
    let best = pegs[pegs.len() - 1];
    let (mut target, mut moves) = (best, 0);
    for &peg in pegs.iter().rev() {
        moves = (2 * moves + (peg != target) as u64) % modulus as u64;
        if peg != target {
            target = peg.third(target);
        }
    }
    (best, moves as u32)
}
