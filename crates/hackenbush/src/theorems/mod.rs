//! Values and cuts that need no search.

#[cfg(feature = "search")]
pub(crate) mod green_cuts;
#[cfg(feature = "search")]
pub(crate) mod held;
pub mod nim;
pub(crate) mod stalks;
pub(crate) mod tree;
