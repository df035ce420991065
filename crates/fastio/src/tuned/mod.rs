//! Integers in batches, even for a solution that takes them one at a time.
//!
//! The kernels are functions from bytes to numbers and back. Each stage goes over a whole batch
//! before the next starts, so that no branch depends on a number's length. What they decline, and
//! everything on other processors, goes through the core.
//!
//! Nothing here can move the reader's cursor or reach the writer's text.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lookahead;
mod queue;
mod stdout;
mod wide;

#[cfg(target_arch = "x86_64")]
use self::avx2 as kernels;
pub use self::lookahead::Lookahead;
pub use self::queue::{for_queue, spell_batches, Queue};
pub use self::stdout::stdout;
pub use self::wide::{is_wide, wide_int};

/// Whether there are kernels for integers of this type, on this kind of processor.
#[inline(always)]
fn is_batched<T>() -> bool {
    cfg!(target_arch = "x86_64") && !is_wide::<T>()
}

/// A slice this long is worth a batch of its own.
const LONG_RUN: usize = 64;
/// Fewer numbers than this do not repay setting up a batch.
const FEWEST: usize = 8;
/// The most numbers that are parsed at once.
const PARSED: usize = 256;
/// The most bytes of a number that is parsed in a batch: three words.
const REACH: usize = 24;
/// The most numbers that are spelled at once.
const SPELLED: usize = 256;
/// Room for their text.
const PACKED: usize = 32 * SPELLED;

/// Numbers in a text: `numbers[i]` is the one token from `ends[i]` to `ends[i + 1]`. Past `count`
/// there is junk, and room for more of it.
struct Batch {
    count: usize,
    /// No number is below the first of these, or above the second.
    bounds: [i64; 2],
    ends: [u32; PARSED + 64],
    numbers: [i64; PARSED],
}

/// Where a batch is spelled. It is kept, since clearing a new one would take a sixth of the time.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
struct Scratch {
    /// Up to three words for each number.
    words: [[u64; SPELLED]; 3],
    lengths: [u64; SPELLED],
    packed: [u8; PACKED + 32],
}

#[cfg(not(target_arch = "x86_64"))]
mod kernels {
    pub(super) fn parse(_text: &[u8], _at: usize, _batch: &mut super::Batch) {}

    pub(super) fn spell_small(_: &[u32], _: &mut super::Scratch, _: &mut Vec<u8>) -> bool {
        false
    }

    pub(super) fn spell<'s>(
        _numbers: &[i64],
        _tails: &[u8],
        _scratch: &'s mut super::Scratch,
    ) -> Option<&'s [u8]> {
        None
    }
}
