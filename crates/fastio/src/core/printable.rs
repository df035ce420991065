//! What can be written as a line.

use super::digits::{put_i128, put_u128};
use crate::{Result, Writer};

/// What [`Writer::line`] can write: integers, `f64`, [`Fixed`](crate::Fixed), text, sequences,
/// tuples of up to six, and references to any of these.
///
/// ```
/// struct Residue(u32);
///
/// impl fastio::Printable for Residue {
///     fn print(&self, output: &mut fastio::Writer) -> fastio::Result {
///         self.0.print(output)
///     }
/// }
/// ```
///
/// That prints a `Residue`, and references, vectors, slices and tuples of them.
#[cfg_attr(
    feature = "local",
    diagnostic::on_unimplemented(
        message = "`{Self}` cannot be printed by fastio",
        note = "fastio prints integers, f64, text, slices, vectors, arrays and tuples of up to six",
        note = "for an iterator use `output.words(..)` or `output.lines(..)`; for \
             any `Display` type, `writeln!(output, ..)`",
        note = "for a type of your own, implement `fastio::Printable`"
    )
)]
pub trait Printable {
    /// Writes the value with nothing after it.
    fn print(&self, output: &mut Writer) -> Result;

    /// Writes the first of `values`, each with a space after it, if that is quicker than one at a
    /// time. Returns the rest, which has the last.
    #[doc(hidden)]
    #[cfg(feature = "tuned")]
    #[inline]
    fn print_batches<'v>(values: &'v [Self], _output: &mut Writer) -> Result<&'v [Self]>
    where
        Self: Sized,
    {
        Ok(values)
    }
}

impl<T: Printable + ?Sized> Printable for &T {
    #[inline(always)]
    fn print(&self, output: &mut Writer) -> Result {
        T::print(self, output)
    }
}

impl<T: Printable + ?Sized> Printable for &mut T {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print(self, output)
    }
}

macro_rules! spelled {
    ($type:ty) => {
        impl Printable for $type {
            #[inline(always)]
            fn print(&self, output: &mut Writer) -> Result {
                output.integer(*self as i128)
            }

            #[cfg(feature = "tuned")]
            #[inline]
            fn print_batches<'v>(values: &'v [Self], output: &mut Writer) -> Result<&'v [Self]> {
                output.enqueue_batches(values, |value| value as i128)
            }
        }
    };
}

spelled!(u8);
spelled!(u16);
spelled!(u32);
spelled!(u64);
spelled!(usize);
spelled!(i8);
spelled!(i16);
spelled!(i32);
spelled!(i64);
spelled!(isize);

impl Printable for u128 {
    #[inline(always)]
    fn print(&self, output: &mut Writer) -> Result {
        put_u128(output.text(), *self);
        Ok(())
    }
}

impl Printable for i128 {
    #[inline(always)]
    fn print(&self, output: &mut Writer) -> Result {
        put_i128(output.text(), *self);
        Ok(())
    }
}

impl Printable for str {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        output.bytes(self.as_bytes())
    }
}

impl Printable for String {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        output.bytes(self.as_bytes())
    }
}

impl Printable for char {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        output.bytes(self.encode_utf8(&mut [0; 4]).as_bytes())
    }
}

impl<T: Printable> Printable for [T] {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        let values = self;
        #[cfg(feature = "tuned")]
        let values = T::print_batches(values, output)?;
        output.spaced(values)
    }
}

impl<T: Printable> Printable for Vec<T> {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        self[..].print(output)
    }
}

impl<T: Printable, const N: usize> Printable for [T; N] {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        self[..].print(output)
    }
}

macro_rules! tuple {
    ($($part:ident $index:tt),*) => {
        impl<A: Printable, $($part: Printable),*> Printable for (A, $($part),*) {
            #[inline]
            fn print(&self, output: &mut Writer) -> Result {
                self.0.print(output)?;
                $(
                    output.byte(b' ')?;
                    self.$index.print(output)?;
                )*
                Ok(())
            }
        }
    };
}

tuple!(B 1);
tuple!(B 1, C 2);
tuple!(B 1, C 2, D 3);
tuple!(B 1, C 2, D 3, E 4);
tuple!(B 1, C 2, D 3, E 4, F 5);
