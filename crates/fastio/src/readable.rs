//! The short form of reading, in which the type says what to read.

use super::*;

/// What [`Reader::read`] can read: integers, `f64`, `char`, `String` (one token), and tuples.
pub trait Readable: Sized {
    /// Reads one value.
    fn read(input: &mut Reader) -> Result<Self>;

    /// Reads `count` values.
    fn read_many(input: &mut Reader, count: usize) -> Result<Vec<Self>> {
        (0..count).map(|_| Self::read(input)).collect()
    }
}

impl Reader<'_> {
    /// One value, or a tuple of them.
    ///
    /// ```
    /// let mut input = fastio::Reader::new("2 -5 abc\n1 2.5\n3 4".as_bytes());
    /// let (n, k, name): (usize, i64, String) = input.read()?;
    /// let pairs: Vec<(u8, f64)> = input.vec(n)?;
    /// assert_eq!((k, &name[..], pairs), (-5, "abc", vec![(1, 2.5), (3, 4.0)]));
    /// # Ok::<(), fastio::Error>(())
    /// ```
    #[inline]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        T::read_many(self, count)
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

impl<T: Integer> Readable for T {
    #[inline]
    fn read(input: &mut Reader) -> Result<T> {
        input.int("an integer", T::ALL)
    }

    fn read_many(input: &mut Reader, count: usize) -> Result<Vec<T>> {
        input.ints("an integer", count)
    }
}

impl Readable for f64 {
    fn read(input: &mut Reader) -> Result<f64> {
        input.real("a real number")
    }
}

impl Readable for String {
    fn read(input: &mut Reader) -> Result<String> {
        Ok(String::from_utf8_lossy(input.word("a word", usize::MAX)?).into_owned())
    }
}

impl Readable for char {
    fn read(input: &mut Reader) -> Result<char> {
        let letter = String::from_utf8_lossy(input.word("one character", 1 << 12)?).parse();
        letter.map_err(|_| input.expected("one character"))
    }
}

macro_rules! readable_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            #[inline]
            fn read(input: &mut Reader) -> Result<Self> {
                Ok(($($part::read(input)?,)*))
            }
        }
    )*};
}

readable_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
