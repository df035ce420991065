//! The built-in integer types, as the reader and the writer see them.

use super::*;

/// Every built-in integer type. It is not for other types to implement.
pub trait Integer: Copy + Ord + Display + std::str::FromStr {
    #[doc(hidden)]
    const ALL: RangeInclusive<Self>;
    /// The same value, which the caller knows to fit.
    #[doc(hidden)]
    fn wrap(value: i64) -> Self;
    /// The nearest `i64`.
    #[doc(hidden)]
    fn saturate(self) -> i64;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            #[inline]
            fn wrap(value: i64) -> Self {
                value as Self
            }
            #[inline]
            fn saturate(self) -> i64 {
                i64::try_from(self).unwrap_or(if self > 0 { i64::MAX } else { i64::MIN })
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
