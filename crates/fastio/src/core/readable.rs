//! The plain form of reading, in which the type says what to read.

use super::reader::MAX_TOKEN;
use crate::{Reader, Result};

/// What [`Reader::read`] can read: integers, [`Usize1`], `f64`, `char`, a word (as `String`,
/// `Vec<u8>` or `Vec<char>`), arrays, and tuples of up to six.
#[cfg_attr(
    feature = "local",
    diagnostic::on_unimplemented(
        message = "`{Self}` cannot be read by fastio",
        note = "fastio reads integers, Usize1, f64, char, a word as String, \
             Vec<u8> or Vec<char>, arrays and tuples of up to six",
        note = "for a list use `input.vec(count)`; for a type of your own, \
             implement `fastio::Readable`"
    )
)]
pub trait Readable: Sized {
    /// Reads one value.
    fn read(input: &mut Reader) -> Result<Self>;

    /// The same for the short form, in which `f64` also takes `inf` and `NaN`.
    #[doc(hidden)]
    #[inline(always)]
    fn read_as_std_does(input: &mut Reader) -> Result<Self> {
        Self::read(input)
    }

    /// Reads `count` values.
    #[inline]
    fn read_many(input: &mut Reader, count: usize) -> Result<Vec<Self>> {
        many(count, || Self::read(input))
    }

    /// The same for the short form.
    #[doc(hidden)]
    #[inline]
    fn read_many_as_std_does(input: &mut Reader, count: usize) -> Result<Vec<Self>> {
        Self::read_many(input, count)
    }
}

/// `count` values, each from `read`.
#[inline(always)]
fn many<T>(count: usize, mut read: impl FnMut() -> Result<T>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    for _ in 0..count {
        make_room(&mut values, count);
        values.push(read()?);
    }
    Ok(values)
}

/// Makes room for one more of `count` values. Memory grows with the data that arrives, so a huge
/// count with nothing behind it allocates little, and a true one nothing to spare.
#[inline]
pub fn make_room<T>(values: &mut Vec<T>, count: usize) {
    const FIRST: usize = 1 << 16;
    if values.len() == values.capacity() {
        values.reserve_exact((count - values.len()).min(values.len() + FIRST));
    }
}

impl Reader<'_> {
    /// One value, or a tuple or an array of them.
    ///
    /// ```
    /// let mut input = fastio::Reader::new("2 -5 abc\n1 2.5\n3 4".as_bytes());
    /// let (n, k, name): (usize, i64, String) = input.read()?;
    /// let pairs: Vec<(u8, f64)> = input.vec(n)?;
    /// assert_eq!((k, &name[..], pairs), (-5, "abc", vec![(1, 2.5), (3, 4.0)]));
    /// # Ok::<(), fastio::Error>(())
    /// ```
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// `count` values.
    #[inline]
    pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        T::read_many(self, count)
    }

    /// `rows` rows of `columns` values each.
    pub fn matrix<T: Readable>(&mut self, rows: usize, columns: usize) -> Result<Vec<Vec<T>>> {
        (0..rows).map(|_| self.vec(columns)).collect()
    }

    /// Values up to the end of input.
    pub fn until_end<T: Readable>(&mut self) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while !self.at_end()? {
            values.push(self.read()?);
        }
        Ok(values)
    }
}

/// An index that the input counts from 1, held as counted from 0. A 0 in the input is an error.
///
/// ```
/// use fastio::Usize1;
///
/// let (Usize1(from), Usize1(to)) = fastio::Reader::new("1 5".as_bytes()).read()?;
/// assert_eq!((from, to), (0, 4));
/// # Ok::<(), fastio::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Readable for Usize1 {
    #[inline(always)]
    fn read(input: &mut Reader) -> Result<Usize1> {
        Ok(Usize1(input.int("an index counted from 1", 1..=usize::MAX)? - 1))
    }
}

impl Readable for f64 {
    #[inline]
    fn read(input: &mut Reader) -> Result<f64> {
        input.real("a real number")
    }

    #[inline]
    fn read_as_std_does(input: &mut Reader) -> Result<f64> {
        input.real_that("a real number", |_| true)
    }

    fn read_many_as_std_does(input: &mut Reader, count: usize) -> Result<Vec<f64>> {
        many(count, || Self::read_as_std_does(input))
    }
}

impl Readable for Vec<u8> {
    #[inline]
    fn read(input: &mut Reader) -> Result<Vec<u8>> {
        input.owned_word()
    }
}

impl Readable for String {
    #[inline]
    fn read(input: &mut Reader) -> Result<String> {
        input.text_word()
    }
}

impl Readable for Vec<char> {
    fn read(input: &mut Reader) -> Result<Vec<char>> {
        input.letters()
    }
}

impl Readable for char {
    fn read(input: &mut Reader) -> Result<char> {
        let word = std::str::from_utf8(input.word("one character", MAX_TOKEN)?);
        word.unwrap_or_default().parse().map_err(|_| input.expected("one character"))
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read(input: &mut Reader) -> Result<Self> {
        // `array::map` cannot stop early, so after an error the places stay empty.
        let mut outcome = Ok(());
        let values = [(); N].map(|()| match outcome {
            Ok(()) => T::read(input).map_err(|error| outcome = Err(error)).ok(),
            Err(_) => None,
        });
        outcome.map(|()| values.map(|value| value.expect("every value was read")))
    }
}

macro_rules! tuple {
    ($($part:ident)*) => {
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            #[inline(always)]
            fn read(input: &mut Reader) -> Result<Self> {
                Ok(($($part::read(input)?,)*))
            }
        }
    };
}

tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);
