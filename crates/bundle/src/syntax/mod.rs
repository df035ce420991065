//! Rust source as tokens, items and imports, and edits to it. Every stage works through this.

pub(crate) mod conditions;
mod edits;
pub(crate) mod imports;
mod items;
mod lexer;
mod source;

pub(crate) use edits::Edits;
pub(crate) use items::{Item, ItemKind};
pub(crate) use lexer::{tokenize, words, Kind, Token};
pub(crate) use source::Source;
