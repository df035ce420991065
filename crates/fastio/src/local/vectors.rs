//! Wider vectors for the loops that look at every byte of the input.

/// Does `work`, compiled for AVX2 if the processor has that. What it calls must be inlined to gain.
/// This takes about a third off counting lines and tokens, and so 3% off a large `ring_rotate`.
#[inline(always)]
pub fn with_wide_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the feature has just been detected, and `work` is safe code.
        return unsafe { with_avx2(work) };
    }
    work()
}
