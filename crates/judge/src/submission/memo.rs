//! The last bundle of each binary, since pruning the same program again gives the same bytes.

use super::rustc;
use bundle::{Bundle, Plan, Whole};
use harness::files;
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

/// The file holds the key, the danger if there is one, a line end, and the source.
pub fn recall_or_make(file: &Path, key: &str, whole: &Whole) -> Result<Bundle> {
    let kept = fs::read_to_string(file).unwrap_or_default();
    if let Some((danger, text)) = kept.strip_prefix(key).and_then(|rest| rest.split_once('\n')) {
        return Ok(Bundle {
            text: text.into(),
            danger: (!danger.is_empty()).then(|| danger.into()),
        });
    }
    let bundle = whole.bundle()?;
    let entry = format!("{key}{}\n{}", bundle.danger.as_deref().unwrap_or_default(), bundle.text);
    Scratch::write_whole(file, entry)?;
    Ok(bundle)
}
