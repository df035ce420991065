//! From a program and an input to a verdict.

mod compare;
mod generated;
mod helpers;
mod jury;
mod packages;
mod record;
mod reruns;
mod stored;
mod verdict;

pub use jury::{Helpers, Jury};
pub use verdict::{Ruling, Verdict};
