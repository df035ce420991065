//! What a picture can be worth, and what working that out may cost.

pub(crate) mod budget;
pub(crate) mod dyadic;
pub(crate) mod games;
