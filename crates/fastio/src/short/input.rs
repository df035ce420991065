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

/// Under Cargo, an error also names the line of the solution that was reading.
#[inline]
#[cfg_attr(feature = "local", track_caller)]
fn with<T>(read: impl FnOnce(&mut Reader) -> Result<T>) -> T {
    let value = INPUT.with(|input| read(input.borrow_mut().get_or_insert_with(open)));
    #[cfg(feature = "local")]
    let value = {
        let caller = std::panic::Location::caller();
        value.map_err(|error| error.while_reading_at(caller))
    };
    settle(value)
}

#[inline]
#[cfg_attr(feature = "local", track_caller)]
pub fn read<T: Readable>() -> T {
    with(T::read_as_std_does)
}

/// The rest of this line or, if that is blank, the next line that is not. It is trimmed.
///
/// ```no_run
/// use fastio::short::{println, *};
///
/// while !is_stdin_empty() {
///     println!("{}", read_line().to_uppercase());
/// }
/// ```
#[cfg_attr(feature = "local", track_caller)]
pub fn read_line() -> String {
    with(|input| {
        let line = String::from_utf8(input.line("a line", usize::MAX)?.to_vec());
        line.map_err(|_| input.expected("a line in UTF-8"))
    })
}

/// Whether only whitespace is left. This waits for the next token or the end of input.
#[cfg_attr(feature = "local", track_caller)]
pub fn is_stdin_empty() -> bool {
    with(|input| input.at_end())
}

/// Warns of unread input, with `advice`, unless an outer call of `buffered` may still read it.
#[cfg(feature = "local")]
pub fn warn_of_slips(advice: &str) {
    INPUT.with(|input| match input.borrow_mut().as_mut() {
        Some(input) if !output::is_buffered() => settle(crate::local::warn_of_slips(input, advice)),
        _ => {}
    });
}

/// What the macros import. A method of the type itself wins over a trait's, so only what has no
/// quicker way is parsed from a `String`.
#[allow(missing_docs)]
pub mod expansion {
    use super::{read, with, Isize1, Readable, Usize1};
    use crate::core::readable::make_room;
    #[cfg(feature = "local")]
    use crate::local::Token;
    #[cfg(not(feature = "local"))]
    use std::str::FromStr as Token;
    use std::{any::type_name, marker::PhantomData};

    pub struct __Kind<T>(PhantomData<T>);

    impl<T: Readable> __Kind<T> {
        #[inline]
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> T {
            read()
        }
    }

    impl __Kind<Usize1> {
        #[inline]
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> usize {
            read::<crate::Usize1>().0
        }
    }

    impl __Kind<Isize1> {
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> isize {
            with(|input| input.int("an index counted from 1", isize::MIN + 1..=isize::MAX)) - 1
        }
    }

    pub trait __Parsed<T> {
        #[cfg_attr(feature = "local", track_caller)]
        fn next() -> T
        where
            T: Token,
        {
            let parsed = read::<String>().parse();
            with(|input| parsed.map_err(|_| input.expected(type_name::<T>())))
        }
    }

    impl<T> __Parsed<T> for __Kind<T> {}

    #[inline]
    pub fn __list<T>(places: impl Iterator, mut item: impl FnMut() -> T) -> Vec<T> {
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
        $crate::short::__input::__list(0..$length, || $crate::__read_value!($kind))
    };
    ([$kind:ty; $length:expr]) => { $crate::__read_value!([$kind; $length]) };
    ([$kind:tt]) => { $crate::__read_value!([$kind; $crate::__read_value!(usize)]) };
    ([$kind:ty]) => { $crate::__read_value!([$kind]) };
    ([$($typo:tt)*]) => { compile_error!("write a list as `[i64; n]`, with a semicolon") };
    ($type:ty) => {{
        #[allow(unused_imports)]
        use $crate::short::__input::*;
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
