//! What is kept under `target`, because the same work would give the same bytes again.

use super::rustc;
use bundle::{Bundle, Libraries, Plan, Whole};
use harness::files;
use harness::process::{Program, Scratch};
use harness::Result;
use std::fs;
use std::path::Path;
use text::digest;

/// A digest of a compiler and of the crates that it links.
pub fn compiler_key(rustc: &Path, provided: &Libraries) -> Result<String> {
    let mut all = rustc::version(rustc)?;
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

/// The executable `kept` or, if that is not there, the one that `compile` makes, which then takes the
/// place of all others in that folder. Either is run from `scratch`, where no other run replaces it.
pub fn program(
    kept: &Path,
    scratch: &Scratch,
    compile: impl FnOnce() -> Result<Program>,
) -> Result<Program> {
    let own = scratch.fresh("kept").with_extension(std::env::consts::EXE_EXTENSION);
    if fs::hard_link(kept, &own).is_ok() {
        return Ok(Program::built(own));
    }
    let program = compile()?;
    for outdated in files::list(&kept.with_file_name(""))? {
        fs::remove_file(outdated).ok();
    }
    // On a file system with no links, nothing is kept.
    fs::hard_link(program.path(), kept).ok();
    Ok(program)
}
