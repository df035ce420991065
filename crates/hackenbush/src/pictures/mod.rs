//! What a picture is, how it is written, and how its edges hold together.

#[cfg(feature = "search")]
pub(crate) mod blocks;
#[cfg(feature = "search")]
pub(crate) mod edge_sets;
pub mod notation;
#[cfg(feature = "search")]
pub(crate) mod picture;
pub(crate) mod rules;
