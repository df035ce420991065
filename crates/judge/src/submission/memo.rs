//! What is kept under `target`, because the same work would give the same bytes again.

use super::rustc;
use bundle::{Bundle, Libraries, Plan, Whole};
use harness::files::{self, failed};
use harness::process::Scratch;
use harness::Result;
use std::fs;
use std::path::{Path, PathBuf};
use text::digest;

/// A digest of a compiler and of the crates that it links.
pub fn compiler_key(rustc: &Path, provided: &Libraries) -> Result<String> {
    // It may be a script that adds flags.
    let mut all = rustc::version(rustc)? + &digest(&fs::read(rustc).unwrap_or_default());
    for (_, library) in &provided.named {
        all += &digest(&files::read(library)?);
    }
    Ok(digest(all.as_bytes()))
}

/// The bundle of `whole`. It is the one in `file` if nothing has changed, and it starts from that one
/// if only the source has.
pub fn bundle(file: &Path, plan: &Plan, whole: &Whole, rustc: &Path) -> Result<Bundle> {
    let tool = std::env::current_exe().and_then(|tool| tool.metadata()?.modified());
    let compiler = compiler_key(rustc, &plan.provided())?;
    let setting = digest(format!("{plan:?}{compiler}{tool:?}").as_bytes());
    let source = digest(whole.text().as_bytes());

    let kept = fs::read_to_string(file).unwrap_or_default();
    let note = match Vec::from_iter(kept.splitn(5, '\n'))[..] {
        [old_setting, old_source, note, danger, text] if old_setting == setting => {
            if old_source == source {
                let danger = (!danger.is_empty()).then(|| danger.into());
                return Ok(Bundle { text: text.into(), danger, note: note.into() });
            }
            note
        }
        _ => "",
    };
    let bundle = whole.bundle(note)?;
    let danger = bundle.danger.as_deref().unwrap_or_default();
    Scratch::write_whole(file, [&setting, &source, &bundle.note, danger, &bundle.text].join("\n"))?;
    Ok(bundle)
}

/// The executable named `key` in `folder`. If it is not there, `make` compiles it, and it takes the
/// place of the one before.
pub fn executable(
    folder: &Path,
    key: &str,
    make: impl FnOnce(&Scratch) -> Result<PathBuf>,
) -> Result<PathBuf> {
    let kept = folder.join(key).with_extension(std::env::consts::EXE_EXTENSION);
    if !kept.exists() {
        let scratch = Scratch::within(folder)?;
        let made = make(&scratch)?;
        for outdated in files::list(folder)? {
            fs::remove_file(outdated).ok();
        }
        fs::rename(made, &kept).map_err(failed("write", &kept))?;
    }
    Ok(kept)
}
