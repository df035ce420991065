//! What a picture can be worth, and what working that out may cost.

#[cfg(feature = "search")]
pub(crate) mod budget;
pub(crate) mod dyadic;
#[cfg(feature = "search")]
pub(crate) mod games;
