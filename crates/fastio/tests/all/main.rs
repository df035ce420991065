//! All but the model test, which is also compiled without Cargo.

mod layers;
mod read;
mod rows;
mod write;
