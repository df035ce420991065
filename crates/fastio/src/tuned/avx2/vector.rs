//! Moves between memory and vectors.

#![allow(unused_unsafe)] // Old compilers call a block within an `unsafe fn` needless.

use std::arch::x86_64::{__m256i, _mm256_loadu_si256, _mm256_storeu_si256};

/// The integer types, for which any bits are a value.
pub trait Lane: Copy {}

impl Lane for u8 {}
impl Lane for u32 {}
impl Lane for u64 {}
impl Lane for i64 {}

/// The first 32 bytes of `lanes`.
///
/// # Safety
/// The processor has AVX2.
#[inline(always)]
pub unsafe fn load<T: Lane>(lanes: &[T]) -> __m256i {
    let lanes = &lanes[..32 / std::mem::size_of::<T>()];
    // SAFETY: `lanes` is exactly 32 readable bytes, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

/// Sets the first 32 bytes of `lanes`.
///
/// # Safety
/// The processor has AVX2.
#[inline(always)]
pub unsafe fn store<T: Lane>(lanes: &mut [T], vector: __m256i) {
    let lanes = &mut lanes[..32 / std::mem::size_of::<T>()];
    // SAFETY: `lanes` is exactly 32 writable bytes that may hold any bits, at any alignment.
    unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
}
