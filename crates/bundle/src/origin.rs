//! Where a line of a bundle was written.
//!
//! Bundling drops items and changes paths, but leaves long runs of tokens as they were. So a token is
//! from the place where the same run goes furthest both before it and after it. Dropped items cut
//! those runs short, so a place that is the same back to its `fn` comes before all others.

use crate::syntax::Source;
use std::path::{Path, PathBuf};

/// A shorter run of the same tokens may be chance.
const LEAST_RUN: usize = 8;

/// A place in a file, and how many tokens are the same on each side of it.
struct Fit<'f> {
    place: (&'f Path, usize),
    before: usize,
    after: usize,
}

/// The one of `files` that has the bundle's `line`, and its line there, if that is sure. Lines count
/// from 1.
pub fn origin<'f>(bundle: &str, line: usize, files: &'f [PathBuf]) -> Option<(&'f Path, usize)> {
    let source = Source::new(bundle);
    let start_of = |line| bundle.split_inclusive('\n').take(line).map(str::len).sum();
    let bytes = start_of(line.checked_sub(1)?)..start_of(line);
    // Bundling puts these before a path.
    let is_as_written = |&token: &usize| !matches!(source.at(token), "crate" | "::" | "$");
    let on_the_line = (0..source.len()).filter(|&token| bytes.contains(&source.start_of(token)));
    let mut tokens = on_the_line.filter(is_as_written);
    let ends = [tokens.next(), tokens.next_back()];
    ends.into_iter().flatten().find_map(|token| origin_of_token(&source, token, files))
}

fn origin_of_token<'f>(
    source: &Source,
    token: usize,
    files: &'f [PathBuf],
) -> Option<(&'f Path, usize)> {
    let mut fits = Vec::new();
    for file in files {
        let text = std::fs::read_to_string(file).ok()?;
        let other = Source::new(&text);
        let is_same = |&(ours, theirs): &(usize, usize)| source.at(ours) == other.at(theirs);
        for at in (0..other.len()).filter(|&at| is_same(&(token, at))) {
            let before = (0..token).rev().zip((0..at).rev()).take_while(is_same).count();
            let after = (token..source.len()).zip(at..other.len()).take_while(is_same).count();
            if before + after >= LEAST_RUN {
                let line = 1 + text[..other.start_of(at)].matches('\n').count();
                fits.push(Fit { place: (file, line), before, after });
            }
        }
    }
    let has_its_fn = |fit: &Fit| source.mentions(token - fit.before..token, "fn");
    if fits.iter().any(has_its_fn) {
        fits.retain(has_its_fn);
    }
    let beats = |fit: &Fit, other: &Fit| {
        let is_no_worse = fit.before >= other.before && fit.after >= other.after;
        fit.place == other.place
            || is_no_worse && fit.before + fit.after > other.before + other.after
    };
    fits.iter().find(|fit| fits.iter().all(|other| beats(fit, other))).map(|fit| fit.place)
}
