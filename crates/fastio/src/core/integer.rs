//! Reading integers.

use super::digits::leading_digits;
use super::readable::make_room;
use super::reader::MAX_TOKEN;
use crate::{Readable, Reader, Result};
use std::{convert::TryFrom, fmt::Display, ops::RangeInclusive, str::FromStr};

/// Every built-in integer type. It is not for other types to implement.
pub trait Integer: Copy + Ord + Display + FromStr + TryFrom<i64> + Readable {
    #[doc(hidden)]
    const ALL: RangeInclusive<Self>;
    /// The low bits of `value`.
    #[doc(hidden)]
    #[cfg(feature = "tuned")]
    fn wrap(value: i128) -> Self;
}

macro_rules! integer {
    ($type:ty) => {
        impl Integer for $type {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            #[cfg(feature = "tuned")]
            #[inline]
            fn wrap(value: i128) -> Self {
                value as Self
            }
        }

        impl Readable for $type {
            #[inline(always)]
            fn read(input: &mut Reader) -> Result<Self> {
                input.int("an integer", Self::ALL)
            }

            /// Compiled once, here, and not again with each solution that Cargo builds.
            #[cfg(feature = "local")]
            #[inline(never)]
            fn read_as_std_does(input: &mut Reader) -> Result<Self> {
                Self::read(input)
            }

            #[cfg(feature = "local")]
            #[inline(never)]
            fn read_many_as_std_does(input: &mut Reader, count: usize) -> Result<Vec<Self>> {
                Self::read_many(input, count)
            }

            #[cfg(feature = "tuned")]
            #[inline]
            fn read_many(input: &mut Reader, count: usize) -> Result<Vec<Self>> {
                input.ints("an integer", count)
            }
        }
    };
}

integer!(u8);
integer!(u16);
integer!(u32);
integer!(u64);
integer!(usize);
integer!(u128);
integer!(i8);
integer!(i16);
integer!(i32);
integer!(i64);
integer!(isize);
integer!(i128);

impl Reader<'_> {
    /// An integer within `range`. `what` names it in errors.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        #[cfg(feature = "tuned")]
        if let Some(number) = self.parsed_int(&range) {
            return Ok(number);
        }
        let number = match self.quick(quick_int) {
            None => self.careful_int(what)?,
            found => found,
        };
        match number {
            Some(number) if range.contains(&number) => Ok(number),
            #[cfg(feature = "local")]
            _ if self.holds_an_integer() => Err(self.out_of_range(what, range)),
            _ => Err(self.expected(what)),
        }
    }

    /// `count` integers of any value that their type holds.
    pub fn ints<T: Integer>(&mut self, what: &str, count: usize) -> Result<Vec<T>> {
        self.ints_in(what, count, T::ALL)
    }

    /// `count` integers within `range`. Memory grows with the data that arrives, not with `count`,
    /// and never past it.
    #[inline]
    pub fn ints_in<T: Integer>(
        &mut self,
        what: &str,
        count: usize,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while values.len() < count {
            make_room(&mut values, count);
            values.push(self.int(what, range.clone())?);
            #[cfg(feature = "tuned")]
            self.parsed_ints(
                &range,
                count.min(values.capacity()) - values.len(),
                &mut values,
                T::wrap,
            );
        }
        Ok(values)
    }

    /// The next token's value, if it is a `T`.
    #[cold]
    fn careful_int<T: Integer>(&mut self, what: &str) -> Result<Option<T>> {
        let text = String::from_utf8_lossy(self.word(what, MAX_TOKEN)?);
        // Unsigned types would refuse "-0".
        let is_minus_zero = text.starts_with("-0") && text.bytes().skip(1).all(|byte| byte == b'0');
        Ok(if is_minus_zero { "0" } else { &text }.parse().ok())
    }
}

/// The number that `text` starts with, and its length, if its size has at most 63 bits.
#[inline(always)]
fn quick_int<T: Integer>(text: &[u8]) -> Option<(T, usize)> {
    #[cfg(feature = "tuned")]
    if crate::tuned::is_wide::<T>() {
        let (number, len) = crate::tuned::wide_int(text, *T::ALL.start() < T::wrap(0))?;
        return Some((T::wrap(number), len));
    }
    let (number, len) = match text[0] {
        b'-' => leading_digits(&text[1..]).map(|(size, len)| (-size, len + 1))?,
        _ => leading_digits(text)?,
    };
    Some((T::try_from(number).ok()?, len))
}
