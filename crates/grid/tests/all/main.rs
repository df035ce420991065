//! The library through its public names.

mod laws;
mod toolkit;
