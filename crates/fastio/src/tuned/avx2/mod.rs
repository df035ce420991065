//! The kernels for x86-64, behind a test of the processor.
//!
//! Every `unsafe fn` below here needs a processor for which [`is_supported`] holds.

#![allow(unsafe_op_in_unsafe_fn)]

mod parse;
mod small;
mod spell;
mod vector;

use super::{Batch, Scratch, PACKED};

/// Fills `batch` with plain integers that follow `at` in `text`, or with none.
pub(super) fn parse(text: &[u8], at: usize, batch: &mut Batch) {
    // SAFETY: the features have just been detected, and it asks for nothing else.
    batch.count = if is_supported() { unsafe { parse::parse(text, at, batch) } } else { 0 };
}

/// The text of each number and its tail.
pub(super) fn spell<'s>(
    numbers: &[i64],
    tails: &[u8],
    scratch: &'s mut Scratch,
) -> Option<&'s [u8]> {
    // SAFETY: the features have just been detected, and it asks for nothing else.
    let start = is_supported().then(|| unsafe { spell::spell(numbers, tails, scratch) })?;
    Some(&scratch.packed[start..PACKED])
}

/// Adds `numbers`, whose count is a multiple of four, to `text` if all have at most eight digits.
pub(super) fn spell_small(numbers: &[u32], scratch: &mut Scratch, text: &mut Vec<u8>) -> bool {
    // SAFETY: the features have just been detected, and it asks for nothing else.
    is_supported() && unsafe { small::spell(numbers, scratch, text) }
}

fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}
