//! Many runs through `harness`, and their report.

pub mod largest;
pub mod listing;
pub mod outcome;
pub mod report;
pub mod usage;
pub mod wrong;
