//! Many runs through `harness`, and their report.

pub mod docket;
pub mod largest;
pub mod parallel;
pub mod report;
pub mod wrong;
