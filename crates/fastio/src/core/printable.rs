//! What can be written as a line.

use super::error::Result;
use super::writer::Writer;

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
/// That prints a `Residue`, and vectors, slices and tuples of them. A `&Residue` by itself takes
/// an `impl` of its own.
#[cfg_attr(
    feature = "diagnostics",
    diagnostic::on_unimplemented(
        message = "`{Self}` cannot be printed by fastio",
        note = "fastio prints integers, f64, text, slices, vectors, arrays and tuples of up to six",
        note = "for an iterator use `output.words(..)` or `output.lines(..)`; for \
             any `Display` type, `writeln!(output, ..)`",
        note = "for a type of your own, or a reference to one, implement `fastio::Printable`"
    )
)]
pub trait Printable: Sized {
    /// Writes the value with nothing after it.
    fn print(&self, output: &mut Writer) -> Result;

    /// Writes the values with single spaces between them.
    fn print_all(values: &[Self], output: &mut Writer) -> Result {
        output.spaced(values, Self::print)
    }
}

/// The types whose references print as they do. If that held for every `Printable`, it would clash
/// with the `impl`s that users have for references to their own types.
#[cfg_attr(
    feature = "diagnostics",
    diagnostic::on_unimplemented(
        message = "`&{Self}` cannot be printed by fastio",
        note = "pass the value itself, or implement `fastio::Printable` for `&{Self}`"
    )
)]
pub trait BuiltIn {}

impl<T: BuiltIn + Printable> Printable for &T {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print(self, output)
    }
}

impl<T: BuiltIn + Printable> Printable for &mut T {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print(self, output)
    }
}

impl<T: ?Sized> BuiltIn for &T {}
impl BuiltIn for String {}
impl BuiltIn for char {}
impl<T> BuiltIn for Vec<T> {}
impl<T, const N: usize> BuiltIn for [T; N] {}
impl<A, B> BuiltIn for (A, B) {}
impl<A, B, C> BuiltIn for (A, B, C) {}
impl<A, B, C, D> BuiltIn for (A, B, C, D) {}
impl<A, B, C, D, E> BuiltIn for (A, B, C, D, E) {}
impl<A, B, C, D, E, F> BuiltIn for (A, B, C, D, E, F) {}

impl Printable for &str {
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

impl<T: Printable> Printable for &[T] {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print_all(self, output)
    }
}

impl<T: Printable> Printable for Vec<T> {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print_all(self, output)
    }
}

impl<T: Printable, const N: usize> Printable for [T; N] {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        T::print_all(self, output)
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
