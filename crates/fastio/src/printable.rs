//! What can be written as a line.

use super::*;

/// What [`Writer::line`] can write: integers, text, [`Fixed`], and sequences and tuples of them.
pub trait Printable: Sized {
    /// Writes the value with nothing after it.
    fn print(&self, output: &mut Writer) -> Result;

    /// Writes the values with single spaces between them.
    fn print_all(values: &[Self], output: &mut Writer) -> Result {
        values.iter().enumerate().try_for_each(|(index, value)| {
            output.bytes(&b" "[..index.min(1)])?;
            value.print(output)
        })
    }
}

impl<T: Integer> Printable for T {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        output.spaced_ints(&[*self])
    }

    fn print_all(values: &[T], output: &mut Writer) -> Result {
        output.spaced_ints(values)
    }
}

/// A real number and how many decimals to write. What rounds to zero has no minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print(&self, output: &mut Writer) -> Result {
        let text = format!("{:.*}", self.1, self.0);
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        output.bytes(if is_zero { text.trim_start_matches('-') } else { &text }.as_bytes())
    }
}

macro_rules! printable {
    ($([$($generics:tt)*] $type:ty, |$value:pat, $output:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Printable for $type {
            #[inline]
            fn print(&self, $output: &mut Writer) -> Result {
                let $value = self;
                $body
            }
        }
    )*};
}

printable! {
    [] &str, |text, out| out.bytes(text.as_bytes());
    [] String, |text, out| out.bytes(text.as_bytes());
    [] &String, |text, out| out.bytes(text.as_bytes());
    [] char, |letter, out| out.bytes(letter.encode_utf8(&mut [0; 4]).as_bytes());
    [T: Printable] &[T], |values, out| T::print_all(values, out);
    [T: Printable] Vec<T>, |values, out| T::print_all(values, out);
    [T: Printable] &Vec<T>, |values, out| T::print_all(values, out);
    [T: Printable, const N: usize] [T; N], |values, out| T::print_all(values, out);
    [A: Printable, B: Printable] (A, B), |(a, b), out| b.print(spaced(a, out)?);
    [A: Printable, B: Printable, C: Printable] (A, B, C), |(a, b, c), out|
        c.print(spaced(b, spaced(a, out)?)?);
}

fn spaced<'w, 'a>(value: &impl Printable, out: &'w mut Writer<'a>) -> Result<&'w mut Writer<'a>> {
    value.print(out)?;
    out.bytes(b" ")?;
    Ok(out)
}
