//! # Tower of Hanoi
//!
//! In the shortest solution every disc circles the pegs in one direction, and neighbouring sizes
//! circle opposite ways. Move `k` belongs to the disc whose size is the lowest set bit of `k`, and
//! the bits above say how often that disc has moved before. So any move is known in `O(1)`.
//!
//! A tower of small discs circles like a single disc, so its moves are one of three fixed blocks of
//! text. Listing a solution is writing those blocks in turn: `O(2^n)` bytes, constant memory.

pub mod limits;
mod picture;

pub use picture::pictures;

/// The most discs whose count of moves fits 128 bits.
pub const MAX_DISCS: u32 = 128;
/// The most discs for which the judges want the moves listed.
pub const MAX_LISTED_DISCS: u32 = 20;
/// The moves of this many discs, and one more, are 64 KiB of text.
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
    let line = |k| {
        let (from, to) = nth_move(discs, k);
        [b'0' + from.number(), b' ', b'0' + to.number(), b'\n']
    };
    // Grow the three blocks by a disc at a time. Each ends with a larger disc's move, which is
    // filled in whenever the block is used.
    let small = discs.min(BLOCK_DISCS);
    let mut blocks = [vec![0; 4], vec![0; 4], vec![0; 4]];
    for size in 0..small {
        blocks = [0, 1, 2].map(|turn: usize| {
            let first = &blocks[2 * turn % 3];
            let between = line((2 * turn as u128 + 1) << size);
            [&first[..first.len() - 4], &between, &blocks[(2 * turn + 1) % 3]].concat()
        });
    }
    let (last, end) = (move_count(discs - small), blocks[0].len() - 4);
    for turn in 0..last {
        let block = &mut blocks[(turn % 3) as usize];
        block[end..].copy_from_slice(&line((turn + 1) << small));
        write(block)?;
    }
    write(&blocks[(last % 3) as usize][..end])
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
