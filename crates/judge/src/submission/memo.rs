//! The last bundle of each binary, since pruning the same program again gives the same bytes.

use super::rustc;
use bundle::{Plan, Whole};
use harness::files::{self, failed};
use harness::process::Scratch;
use harness::Result;
use std::fs;
use std::path::Path;
use text::digest;

/// A digest of all that decides a bundle: the program, how its crates were built, the crates that
/// the judge has, the compiler, and this build of the tool.
pub fn key(plan: &Plan, whole: &Whole, rustc: &Path) -> Result<String> {
    let tool = std::env::current_exe().and_then(|tool| tool.metadata()?.modified());
    let mut all = format!("{}{plan:?}{}{tool:?}", whole.text(), rustc::version(rustc)?);
    for (_, library) in plan.provided().named {
        all += &digest(&files::read(&library)?);
    }
    Ok(digest(all.as_bytes()))
}

pub fn recall_or_make(file: &Path, key: &str, make: impl Fn() -> Result<String>) -> Result<String> {
    if let Some(text) = fs::read_to_string(file).unwrap_or_default().strip_prefix(key) {
        return Ok(text.into());
    }
    let text = make()?;
    // It appears whole, since other runs may be reading it.
    let staging = Scratch::within(&file.with_file_name(""))?;
    fs::rename(staging.file("bundle", [key, &text].concat())?, file)
        .map_err(failed("write", file))?;
    Ok(text)
}
