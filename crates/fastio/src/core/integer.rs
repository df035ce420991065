//! Reading and writing one integer.

use super::digits::{leading_digits, split_digits, GROUP, WINDOW, ZEROS};
use super::error::Result;
use super::printable::{BuiltIn, Printable};
use super::reader::{is_space, Reader, MAX_TOKEN};
use super::writer::Writer;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// Every built-in integer type. It is not for other types to implement.
pub trait Integer: Copy + Ord + Display + FromStr + Printable + BuiltIn {
    #[doc(hidden)]
    const ALL: RangeInclusive<Self>;
    /// The low bits of `value`.
    #[doc(hidden)]
    fn wrap(value: i128) -> Self;
    /// The same value, or a negative one for the upper half of `u128`.
    #[doc(hidden)]
    fn widen(self) -> i128;
}

macro_rules! integer {
    ($type:ty, $put:ident) => {
        impl Integer for $type {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            #[inline]
            fn wrap(value: i128) -> Self {
                value as Self
            }
            #[inline]
            fn widen(self) -> i128 {
                self as i128
            }
        }

        impl BuiltIn for $type {}

        impl Printable for $type {
            #[inline(always)]
            fn print(&self, output: &mut Writer) -> Result {
                output.put(b'-'.into(), (*self < Self::default()).into());
                output.$put(*self);
                output.send_if_full()
            }

            #[inline]
            fn print_all(values: &[Self], output: &mut Writer) -> Result {
                output.spaced_ints(values)
            }
        }
    };
}

integer!(u8, put_narrow);
integer!(u16, put_narrow);
integer!(u32, put_narrow);
integer!(u64, put_narrow);
integer!(usize, put_narrow);
integer!(u128, put_wide);
integer!(i8, put_narrow);
integer!(i16, put_narrow);
integer!(i32, put_narrow);
integer!(i64, put_narrow);
integer!(isize, put_narrow);
integer!(i128, put_wide);

impl Reader<'_> {
    /// An integer within `range`. `what` names it in errors.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let (number, end) = match self.quick_int(&range) {
            Some(found) => found,
            None => (self.careful_int(what, range)?, self.at),
        };
        // Set after both paths, so that the next read finds it in a register.
        self.at = end;
        Ok(number)
    }

    /// The number and its end. The sign takes no branch, which would be mispredicted.
    #[inline(always)]
    fn quick_int<T: Integer>(&mut self, range: &RangeInclusive<T>) -> Option<(T, usize)> {
        let window = self.window(WINDOW)?;
        let minus = window[0] == b'-' && *range.start() < T::wrap(0);
        let is_wide = std::mem::size_of::<T>() > 8;
        let (size, len) = leading_digits(window, minus, if is_wide { 38 } else { 19 })?;
        let size = if is_wide { size as i128 } else { size as i64 as i128 };
        let number = T::wrap((size ^ -(minus as i128)) + minus as i128);
        let fits = size >= 0 && T::wrap(size).widen() == size && range.contains(&number);
        (fits && len > minus as usize && is_space(window[len])).then(|| (number, self.start + len))
    }

    #[cold]
    fn careful_int<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        let text = String::from_utf8_lossy(self.word(what, MAX_TOKEN)?);
        // Unsigned types would refuse "-0".
        let number = if text.parse() == Ok(0) { Ok(T::wrap(0)) } else { text.parse() };
        match number {
            Ok(number) if range.contains(&number) => Ok(number),
            #[cfg(not(ringside_lean))]
            _ if self.holds_an_integer() => Err(self.out_of_range(what, range)),
            _ => Err(self.expected(what)),
        }
    }
}

impl Writer<'_> {
    /// The digits of an integer of at most 64 bits. The table is read before any store whose place
    /// depends on a length, since such a store can hold up later loads.
    #[inline(always)]
    pub(crate) fn put_narrow(&mut self, value: impl Integer) {
        let n = value.widen().unsigned_abs() as u64;
        let low = split_digits(n % GROUP);
        if n < GROUP {
            return self.put_leading(low);
        }
        let middle = split_digits(n / GROUP % GROUP);
        if n < GROUP * GROUP {
            self.put_leading(middle);
        } else {
            self.put_leading(split_digits(n / GROUP / GROUP));
            self.put(middle | ZEROS, 8);
        }
        self.put(low | ZEROS, 8);
    }

    /// The digits of an integer of 128 bits, sixteen at a time.
    #[inline]
    pub(crate) fn put_wide<T: Integer>(&mut self, value: T) {
        const SIXTEEN: u128 = (GROUP * GROUP) as u128;
        let bits = value.widen();
        let n = if value < T::wrap(0) { bits.unsigned_abs() } else { bits as u128 };
        if n <= u64::MAX as u128 {
            return self.put_narrow(n);
        }
        let (high, low) = (n / SIXTEEN, (n % SIXTEEN) as u64);
        self.put_wide(high);
        self.put(split_digits(low / GROUP) | ZEROS, 8);
        self.put(split_digits(low % GROUP) | ZEROS, 8);
    }

    /// The first group of a number. Its leading zeros are the zero bytes at the low end of the
    /// word, all but the last.
    #[inline(always)]
    fn put_leading(&mut self, digits: u64) {
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        self.put((digits | ZEROS) >> (8 * zeros), 8 - zeros);
    }
}
