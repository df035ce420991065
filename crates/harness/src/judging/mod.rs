//! From a program and an input to a verdict.

mod generated;
mod helpers;
mod judge;
mod packages;
mod plan;
mod problem;
mod record;
mod reruns;
mod role;
mod stored;
mod stress;
mod unanswered;
pub mod untouched;
mod verdict;

pub use generated::Generated;
pub use judge::{Judge, Slack};
pub use plan::Plan;
pub use problem::{Named, Problem};
pub use role::Role;
pub use stress::{Choice, Failure, Stress, Tally};
pub use verdict::{Judgement, Verdict};
