//! `print!` and `println!`. They are std's, with a quicker way for the commonest formats.
//!
//! Every function takes `end`, which is what follows the format: nothing, a space or a line feed.

use super::erased::Erased;
use super::output::{write, write_rounded};
use std::fmt::{Arguments, Display};

/// The format `"{}"`.
#[cfg_attr(not(feature = "local"), inline(always))]
pub fn one<T: Display>(value: &T, end: &str) {
    write(Erased::new(value).plain(), format_args!("{}", value), end).finish();
}

/// The format `"{} {}"`.
pub fn two<A: Display, B: Display>(first: &A, second: &B, end: &str) {
    write(Erased::new(first).plain(), format_args!("{}", first), " ");
    one(second, end);
}

/// Any `format` of one `value`, which gives `text`. It is quicker for an `f64` with `"{:.6}"` or the
/// like. With no decimals, the releases of std differ on how a half is rounded, so std does that.
pub fn single(format: &str, value: Erased, text: Arguments, end: &str) {
    let places = || format.strip_prefix("{:.")?.strip_suffix('}')?.parse().ok();
    match value.real().and_then(|real| Some((real, places()?))) {
        Some((real, places)) if real.is_finite() && places > 0 => write_rounded(real, places, end),
        _ => any(text, end),
    }
}

/// Any format.
pub fn any(text: Arguments, end: &str) {
    write((None, text.as_str()), text, end).finish();
}

/// std's `print!`, into the buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ($($text:tt)+) => {{ $crate::__write!("" $($text)+); }};
}

/// std's `println!`, into the buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    () => { $crate::__println!("") };
    ($($text:tt)+) => {{ $crate::__write!("\n" $($text)+); }};
}

/// Chooses the function. A named argument is looked for first, since it would pass for an assignment.
#[doc(hidden)]
#[macro_export]
macro_rules! __write {
    ($end:tt $format:tt, $name:ident = $($rest:tt)+) => {
        $crate::short::__any(format_args!($format, $name = $($rest)+), $end)
    };
    ($end:tt "{}", $a:expr $(,)?) => { $crate::short::__one(&$a, $end) };
    ($($other:tt)+) => { $crate::__write_other!($($other)+) };
}

/// The rest of that choice, which a submission has only if it needs it.
#[doc(hidden)]
#[macro_export]
macro_rules! __write_other {
    ($end:tt $format:tt, $a:expr, $name:ident = $($rest:tt)+) => {
        $crate::short::__any(format_args!($format, $a, $name = $($rest)+), $end)
    };
    ($end:tt "{} {}", $a:expr, $b:expr $(,)?) => { $crate::short::__two(&$a, &$b, $end) };
    ("" "{} ", $a:expr $(,)?) => { $crate::short::__one(&$a, " ") };
    ($end:tt $format:tt, $a:expr $(,)?) => {
        match &$a {
            // A constant or a static of the user's would clash with a plain name.
            __value => $crate::short::__single(
                $format,
                $crate::short::__Erased::new(__value),
                format_args!($format, *__value),
                $end,
            ),
        }
    };
    ($end:tt $($text:tt)+) => { $crate::short::__any(format_args!($($text)+), $end) };
}
