//! Values and cuts that need no search.

pub(crate) mod green_cuts;
pub(crate) mod held;
pub mod nim;
pub(crate) mod stalks;
pub(crate) mod tree;
