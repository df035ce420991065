//! Displaying a list with single spaces between its items.

use crate::core::digits::put_integer;
use std::fmt::{self, Display, Formatter};
use std::slice::Iter;

/// How many integers are spelled before their text is handed on.
const CHUNK: usize = 4096;

/// Any items, in any format.
pub fn show_each<T: Display>(items: &[T], f: &mut Formatter) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            f.write_str(" ")?;
        }
        item.fmt(f)?;
    }
    Ok(())
}

/// A list that has a quicker way to give the text of [`show_each`].
pub trait Integers {
    fn show(&self, f: &mut Formatter) -> fmt::Result;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integers for Iter<'_, $type> {
            fn show(&self, f: &mut Formatter) -> fmt::Result {
                show_integers(self.as_slice(), |value| value as i128, f)
            }
        }

        impl Integers for Iter<'_, &$type> {
            fn show(&self, f: &mut Formatter) -> fmt::Result {
                show_integers(self.as_slice(), |&value| value as i128, f)
            }
        }
    )*};
}

integers!(i64 usize u64 i32 u32);

fn show_integers<T: Copy + Display>(
    values: &[T],
    widen: impl Fn(T) -> i128 + Copy,
    f: &mut Formatter,
) -> fmt::Result {
    // No other part of a format changes an integer.
    if f.width().is_some() || f.sign_plus() {
        return show_each(values, f);
    }
    let mut text = Vec::with_capacity(256);
    for (index, chunk) in values.chunks(CHUNK).enumerate() {
        text.clear();
        text.extend((index > 0).then(|| b' '));
        #[cfg(feature = "tuned")]
        let chunk = crate::tuned::spell_batches(chunk, widen, &mut text);
        for &value in chunk {
            put_integer(&mut text, widen(value));
            text.push(b' ');
        }
        text.pop();
        f.write_str(std::str::from_utf8(&text).expect("integers are ASCII"))?;
    }
    Ok(())
}
