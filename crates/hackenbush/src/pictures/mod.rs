//! What a picture is, how it is written, and how its edges hold together.

pub(crate) mod blocks;
pub(crate) mod edge_sets;
pub mod notation;
pub(crate) mod picture;
pub(crate) mod rules;
