//! A clear compile error for a type that `input!` cannot read.

use std::str::FromStr;

/// What `input!` parses from one token. In a submission, this is `FromStr` itself.
#[diagnostic::on_unimplemented(
    message = "`input!` cannot read a `{Self}`",
    label = "for a list, write `[i64; n]`, or `[i64]` if its length comes first",
    note = "any other type must implement `FromStr`"
)]
pub trait Token: FromStr {}

#[diagnostic::do_not_recommend]
impl<T: FromStr> Token for T {}
