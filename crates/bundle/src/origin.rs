//! Where a line of a bundle was written.
//!
//! Bundling drops items and changes paths, but leaves long runs of tokens as they were. So a line is
//! from wherever the most tokens around it are the same.

use crate::syntax::Source;
use std::path::{Path, PathBuf};

/// The one of `files` that has the bundle's `line`, and its line there. Both count from 1. None if
/// two places fit equally well.
pub fn origin<'f>(bundle: &str, line: usize, files: &'f [PathBuf]) -> Option<(&'f Path, usize)> {
    let source = Source::new(bundle);
    let start = bundle.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let first = (0..source.len()).find(|&token| source.start_of(token) >= start)?;
    let mut fits = Vec::new();
    for file in files {
        let text = std::fs::read_to_string(file).ok()?;
        let other = Source::new(&text);
        let is_same = |&(ours, theirs): &(usize, usize)| source.at(ours) == other.at(theirs);
        for at in (0..other.len()).filter(|&at| is_same(&(first, at))) {
            let before = (0..first).rev().zip((0..at).rev()).take_while(is_same).count();
            let after = (first..source.len()).zip(at..other.len()).take_while(is_same).count();
            let line = 1 + text[..other.start_of(at)].matches('\n').count();
            fits.push((before + after, file.as_path(), line));
        }
    }
    fits.sort();
    fits.dedup();
    let (length, file, line) = fits.pop()?;
    fits.last().is_none_or(|next| next.0 < length).then_some((file, line))
}
