//! `spaced`, which takes any iterator and can be displayed many times.

use super::erased::Erased;
use super::lists::show_each;
use std::fmt::{self, Display};

/// Displays `items` with single spaces between them. A width or a precision applies to each.
///
/// ```
/// assert_eq!(format!("{:.1}", fastio::short::spaced([1.0, 2.5])), "1.0 2.5");
/// ```
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    let items = items.into_iter();
    match Erased::new(&items).integers() {
        Some(_) => Spaced::Borrowed(items),
        None => Spaced::Collected(items.collect()),
    }
}

enum Spaced<I: Iterator> {
    /// It goes over a slice of integers, which stays where it is.
    Borrowed(I),
    Collected(Vec<I::Item>),
}

impl<T: Display, I: Iterator<Item = T>> Display for Spaced<I> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Spaced::Borrowed(items) => {
                Erased::new(items).integers().expect("it was before").show(f)
            }
            Spaced::Collected(items) => match Erased::new(&items.iter()).integers() {
                Some(list) => list.show(f),
                None => show_each(items, f),
            },
        }
    }
}
