//! From a program and an input to a verdict.

mod generated;
mod helpers;
mod judge;
mod packages;
mod record;
mod reruns;
mod stored;
mod stress;
mod verdict;

pub use generated::Generated;
pub use judge::{Helpers, Judge};
pub use stress::{Choice, Failure, Plan, Stress};
pub use verdict::{Judgement, Verdict};
