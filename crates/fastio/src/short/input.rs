//! `input!` and `read_value!`, on a reader that the program shares.

use super::output::{self, settle};
use crate::{Error, Readable, Reader, Result};
use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// A word, as its characters.
pub type Chars = Vec<char>;
/// A word, as its bytes.
pub type Bytes = Vec<u8>;
/// A `usize` that the input counts from 1. What is read is one less.
pub enum Usize1 {}
/// An `isize` that the input counts from 1. What is read is one less.
pub enum Isize1 {}

thread_local!(static INPUT: RefCell<Option<Reader<'static>>> = RefCell::new(None));

/// Sends what was printed before each read of its source.
struct Prompted<R>(R);

impl<R: Read> Read for Prompted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        output::send();
        self.0.read(buffer)
    }
}

#[cold]
fn open() -> Reader<'static> {
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    if IS_OPEN.swap(true, SeqCst) {
        Error::new("only one thread may read").report();
    }
    #[cfg(feature = "local")]
    let source = settle(crate::local::named_input());
    #[cfg(not(feature = "local"))]
    let source = io::stdin();
    Reader::new(Prompted(source))
}

#[inline]
fn with<T>(read: impl FnOnce(&mut Reader) -> Result<T>) -> T {
    settle(INPUT.with(|input| read(input.borrow_mut().get_or_insert_with(open))))
}

#[inline]
pub fn read<T: Readable>() -> T {
    with(T::read)
}

#[cfg(feature = "local")]
pub fn warn_of_slips() {
    INPUT.with(|input| {
        settle(input.borrow_mut().as_mut().map_or(Ok(()), crate::local::warn_of_slips))
    });
}

/// What the macros call. A method of the type itself wins over a trait's, so only what has no
/// quicker way is parsed from a `String`.
#[allow(missing_docs)]
pub mod expansion {
    use super::{read, with, Isize1, Readable, Usize1};
    use crate::core::readable::make_room;
    use std::{any::type_name, marker::PhantomData, str::FromStr};

    pub struct Kind<T>(PhantomData<T>);

    impl<T: Readable> Kind<T> {
        #[inline]
        pub fn next() -> T {
            read()
        }
    }

    impl Kind<Usize1> {
        #[inline]
        pub fn next() -> usize {
            read::<crate::Usize1>().0
        }
    }

    impl Kind<Isize1> {
        pub fn next() -> isize {
            with(|input| input.int("an index counted from 1", isize::MIN + 1..=isize::MAX)) - 1
        }
    }

    pub trait Parsed<T: FromStr> {
        fn next() -> T {
            let parsed = read::<String>().parse();
            with(|input| parsed.map_err(|_| input.expected(type_name::<T>())))
        }
    }

    impl<T: FromStr> Parsed<T> for Kind<T> {}

    #[inline]
    pub fn list<T>(places: impl Iterator, mut item: impl FnMut() -> T) -> Vec<T> {
        let (mut items, (count, _)) = (Vec::new(), places.size_hint());
        for _ in places {
            make_room(&mut items, count);
            items.push(item());
        }
        items
    }
}

/// Reads one value of a kind.
///
/// | kind | gives |
/// |---|---|
/// | a type that is `FromStr` or [`Readable`] | that type |
/// | [`Usize1`], [`Isize1`], [`Chars`], [`Bytes`] | `usize`, `isize`, `Vec<char>`, `Vec<u8>` |
/// | `[kind; length]` | a `Vec` |
/// | `[kind]` | a `Vec` whose length is read first |
/// | `(kind, kind, ..)` | a tuple |
#[doc(hidden)]
#[macro_export]
macro_rules! __read_value {
    (@($($done:tt)*)) => { ($($done)*) };
    (@($($done:tt)*) $kind:tt $(, $($rest:tt)*)?) => {
        $crate::__read_value!(@($($done)* $crate::__read_value!($kind),) $($($rest)*)?)
    };
    (@($($done:tt)*) $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__read_value!(@($($done)*) $kind $(, $($rest)*)?)
    };
    (($($kinds:tt)*)) => { $crate::__read_value!(@() $($kinds)*) };
    ([$kind:tt; $length:expr]) => {
        $crate::short::__input::list(0..$length, || $crate::__read_value!($kind))
    };
    ([$kind:ty; $length:expr]) => { $crate::__read_value!([$kind; $length]) };
    ([$($kind:tt)+]) => { $crate::__read_value!([$($kind)+; $crate::__read_value!(usize)]) };
    ($type:ty) => {{
        #[allow(unused_imports)]
        use $crate::short::__input::{Kind as __Kind, Parsed as _};
        __Kind::<$type>::next()
    }};
}

/// Declares variables and reads them: `input! { pattern: kind, .. }`, with the kinds of `read_value!`.
#[doc(hidden)]
#[macro_export]
macro_rules! __input {
    () => {};
    (@($($pattern:tt)*) : $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)* = $crate::__read_value!($kind);
        $crate::__input! { $($($rest)*)? }
    };
    (@($($pattern:tt)*) : $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__input! { @($($pattern)*) : $kind $(, $($rest)*)? }
    };
    (@($($pattern:tt)*) $next:tt $($rest:tt)+) => {
        $crate::__input! { @($($pattern)* $next) $($rest)+ }
    };
    (@ $($rest:tt)*) => { compile_error!("expected `name: kind, ..`") };
    ($first:tt $($rest:tt)*) => { $crate::__input! { @($first) $($rest)* } };
}
