//! Saving a bundle, without ever losing what a person wrote.

use harness::files::{self, failed};
use harness::process::Scratch;
use harness::Result;
use std::path::Path;

/// Only nothing, an empty file or an untouched bundle may be replaced.
pub fn refuse_to_lose(path: &Path) -> Result<()> {
    let Ok(found) = path.symlink_metadata() else { return Ok(()) };
    let text =
        if found.is_file() { text::to_utf8(&files::read(path)?) } else { "not a file".into() };
    if text.is_empty() || bundle::is_unedited(&String::from_utf8_lossy(&text)) {
        Ok(())
    } else if text.starts_with(bundle::MARK.as_bytes()) {
        Err(format!(
            "{} was edited after it was bundled, so it is left alone; \
             move any change into the problem's source and delete the file, or choose another with -o",
            path.display()
        ))
    } else {
        Err(format!("{} exists and is not a bundle, so it is left alone", path.display()))
    }
}

/// Writes beside `path` and renames, so that it is never seen half written.
pub fn save(path: &Path, text: &str) -> Result<()> {
    let staging = Scratch::within(path.parent().unwrap_or(path))?;
    let staged = staging.file("bundle", text)?;
    refuse_to_lose(path)?;
    std::fs::rename(staged, path).map_err(failed("write", path))
}
