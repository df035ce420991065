//! Many runs through `harness`, and their report.

pub mod largest;
pub mod report;
pub mod test_set;
pub mod usage;
pub mod wrong;
