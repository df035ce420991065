//! `input!` and `read_value!`, on a reader that the program shares.

use super::{borrow, output};
use crate::{Error, Reader, Result};
use std::cell::{RefCell, RefMut};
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

thread_local!(static INPUT: RefCell<Reader<'static>> = RefCell::new(open()));
#[cfg(feature = "local")]
thread_local!(static HAS_READ: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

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
    HAS_READ.with(|has_read| has_read.set(true));
    #[cfg(feature = "local")]
    let source = output::settle(crate::local::named_input());
    #[cfg(not(feature = "local"))]
    let source = io::stdin();
    Reader::new(Prompted(source))
}

/// Under Cargo this is compiled once, here, and not again with each solution.
#[cfg_attr(not(feature = "local"), inline(always))]
fn reader() -> RefMut<'static, Reader<'static>> {
    borrow(&INPUT)
}

/// Under Cargo, an error also names the line of the solution that was reading.
#[inline]
#[cfg_attr(feature = "local", track_caller)]
fn settle<T>(value: Result<T>) -> T {
    #[cfg(feature = "local")]
    let value = {
        let caller = std::panic::Location::caller();
        value.map_err(|error| error.while_reading_at(caller))
    };
    output::settle(value)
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
    let mut input = reader();
    let line = String::from_utf8(settle(input.line("a line", usize::MAX)).to_vec());
    settle(line.map_err(|_| input.expected("a line in UTF-8")))
}

/// Whether only whitespace is left. This waits for the next token or the end of input.
#[cfg_attr(feature = "local", track_caller)]
pub fn is_stdin_empty() -> bool {
    settle(reader().at_end())
}

/// Warns of unread input, with `advice`, unless an outer call of `buffered` may still read it.
#[cfg(feature = "local")]
pub fn warn_of_slips(advice: &str) {
    if HAS_READ.with(std::cell::Cell::get) && !output::is_buffered() {
        output::settle(crate::local::warn_of_slips(&mut reader(), advice));
    }
}

/// What the macros import. A method of the type itself wins over a trait's, so only what has no
/// quicker way is parsed from a `String`.
#[allow(missing_docs)]
pub mod expansion {
    use super::{reader, settle, Isize1, Usize1};
    use crate::core::readable::make_room;
    #[cfg(feature = "local")]
    use crate::local::Token;
    use crate::Readable;
    #[cfg(not(feature = "local"))]
    use std::str::FromStr as Token;
    use std::{any::type_name, marker::PhantomData};

    /// Its `__many` is given `0..length`, whatever the type of that is, and a way to read one item.
    pub struct __Kind<T>(PhantomData<T>);

    impl<T: Readable> __Kind<T> {
        #[cfg_attr(not(feature = "local"), inline(always))]
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> T {
            settle(T::read_as_std_does(&mut reader()))
        }

        #[cfg_attr(feature = "local", track_caller)]
        pub fn __many(places: impl Iterator, _item: impl FnMut() -> T) -> Vec<T> {
            settle(T::read_many_as_std_does(&mut reader(), places.size_hint().0))
        }
    }

    impl __Kind<Usize1> {
        #[cfg_attr(not(feature = "local"), inline(always))]
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> usize {
            __Kind::<crate::Usize1>::next().0
        }
    }

    impl __Kind<Isize1> {
        #[cfg_attr(feature = "local", track_caller)]
        pub fn next() -> isize {
            settle(reader().int("an index counted from 1", isize::MIN + 1..=isize::MAX)) - 1
        }
    }

    pub trait __Parsed<T> {
        #[cfg_attr(feature = "local", track_caller)]
        fn next() -> T
        where
            T: Token,
        {
            let parsed = __Kind::<String>::next().parse();
            settle(parsed.map_err(|_| reader().expected(type_name::<T>())))
        }

        fn __many<U>(places: impl Iterator, item: impl FnMut() -> U) -> Vec<U> {
            __list(places, item)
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
/// | a type that is `FromStr` or [`Readable`](crate::Readable) | that type |
/// | [`Usize1`], [`Isize1`], [`Chars`], [`Bytes`] | `usize`, `isize`, `Vec<char>`, `Vec<u8>` |
/// | `[kind; length]` | a `Vec` |
/// | `[kind]` | a `Vec` whose length is read first |
/// | `(kind, kind, ..)` | a tuple |
#[doc(hidden)]
#[macro_export]
macro_rules! __read_value {
    (($($kinds:tt)*)) => { $crate::__read_tuple!(() $($kinds)*) };
    ([$($list:tt)*]) => { $crate::__read_list!($($list)*) };
    ($type:ty) => {{
        #[allow(unused_imports)]
        use $crate::short::__input::*;
        __Kind::<$type>::next()
    }};
}

/// Takes the values that are done, in brackets, and then the kinds that are left.
#[doc(hidden)]
#[macro_export]
macro_rules! __read_tuple {
    (($($done:tt)*)) => { ($($done)*) };
    (($($done:tt)*) $kind:tt $(, $($rest:tt)*)?) => {
        $crate::__read_tuple!(($($done)* $crate::__read_value!($kind),) $($($rest)*)?)
    };
    (($($done:tt)*) $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__read_tuple!(($($done)*) $kind $(, $($rest)*)?)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __read_list {
    ($type:ident; $length:expr) => {{
        #[allow(unused_imports)]
        use $crate::short::__input::*;
        __Kind::<$type>::__many(0..$length, || __Kind::<$type>::next())
    }};
    ($kind:tt; $length:expr) => {
        $crate::short::__input::__list(0..$length, || $crate::__read_value!($kind))
    };
    ($kind:ty; $length:expr) => { $crate::__read_list!($kind; $length) };
    ($kind:tt) => { $crate::__read_list!($kind; $crate::__read_value!(usize)) };
    ($kind:ty) => { $crate::__read_list!($kind) };
    ($($typo:tt)*) => { compile_error!("write a list as `[i64; n]`, with a semicolon") };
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
