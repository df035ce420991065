//! Files, with errors that name them.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::iter::repeat_n;
use std::path::{Path, PathBuf};

/// An error is a reason why a tool could not do its work, and never a verdict.
pub type Result<T> = std::result::Result<T, String>;

/// For `map_err`: "cannot `action` `path`: why".
pub fn failed<'a>(action: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |cause| format!("cannot {action} {}: {cause}", path.display())
}

/// Whether a reason for a failure is the system's, such as a full disk, and no program's.
pub fn is_the_systems(why: &str) -> bool {
    // What Cargo prints after this mark is a build script's own output.
    let start = why.split("\n  --- std").next().unwrap_or_default();
    start.contains("(os error ") || why.contains("No space left on device")
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(failed("read", path))
}

/// Writes a file that must not exist yet, and the folders above it. A failure leaves no part of it.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed("create", path))?;
    let written =
        fs::File::create_new(path).map_err(failed("write", path))?.write_all(content.as_ref());
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written.map_err(failed("write", path))
}

/// Sorts by name, with each run of digits as a number, so that 2 comes before 10.
fn sort_naturally(paths: &mut [PathBuf]) {
    const LONGEST_NUMBER: usize = 40;
    let padded = |name: &OsStr| {
        let bytes = name.as_encoded_bytes();
        let mut padded = Vec::new();
        for run in bytes.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            if run[0].is_ascii_digit() {
                padded.extend(repeat_n(b'0', LONGEST_NUMBER.saturating_sub(run.len())));
            }
            padded.extend(run);
        }
        padded
    };
    paths.sort_by_cached_key(|path| (Vec::from_iter(path.iter().map(padded)), path.clone()));
}

/// Copies a folder and all in it that `is_wanted`, hidden files too, with their times of
/// modification, by which Cargo goes.
pub fn copy_folder(from: &Path, to: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<()> {
    fs::create_dir_all(to).map_err(failed("create", to))?;
    for entry in fs::read_dir(from).map_err(failed("read", from))? {
        let entry = entry.map_err(failed("read", from))?;
        let (source, copy) = (entry.path(), to.join(entry.file_name()));
        if !is_wanted(&source) {
            continue;
        } else if source.is_dir() {
            copy_folder(&source, &copy, is_wanted)?;
        } else {
            copy_file(&source, &copy).map_err(failed("copy", &source))?;
        }
    }
    Ok(())
}

fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut source = fs::File::open(from)?;
    let mut copy = fs::File::create_new(to)?;
    io::copy(&mut source, &mut copy)?;
    let data = source.metadata()?;
    copy.set_modified(data.modified()?)?;
    copy.set_permissions(data.permissions())
}

/// Gives a file a second name, which keeps the content when the first is removed or replaced.
pub fn link_or_copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed("create", to))?;
    fs::hard_link(from, to).or_else(|_| copy_file(from, to)).map_err(failed("copy", from))
}

/// What is in `folder`, by name, without hidden files.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(failed("read", folder))?;
    paths.retain(|path| !name(path).starts_with('.'));
    sort_naturally(&mut paths);
    Ok(paths)
}

/// Every file below `folder` that is not hidden, in folders that are `is_wanted`. A folder that links
/// lead to again, or one above `folder`, is not entered.
pub fn walk(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    walk_again(folder, is_wanted, &|_| false)
}

/// Like [`walk`], but a folder that `may_repeat` is entered by every link, except from within itself.
pub fn walk_again(
    folder: &Path,
    is_wanted: &dyn Fn(&Path) -> bool,
    may_repeat: &dyn Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>> {
    let real = |path: &Path| path.canonicalize().map_err(failed("read", path));
    let start = real(folder)?;
    let mut seen: HashSet<PathBuf> = start.ancestors().map(PathBuf::from).collect();
    // Each folder comes with the real paths of the folders that led to it.
    let mut waiting = VecDeque::from([(folder.to_owned(), vec![start])]);
    let mut found = Vec::new();
    while let Some((folder, way)) = waiting.pop_front() {
        let mut paths = list(&folder)?;
        paths.sort_by_key(|path| path.is_symlink());
        for path in paths {
            if !path.is_dir() {
                found.push(path);
            } else if is_wanted(&path) {
                let target = real(&path)?;
                let is_a_loop = way.iter().any(|earlier| earlier.starts_with(&target));
                if seen.insert(target.clone()) || !is_a_loop && may_repeat(&path) {
                    waiting.push_back((path, [&way[..], &[target]].concat()));
                }
            }
        }
    }
    sort_naturally(&mut found);
    Ok(found)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(text::to_utf8(&read(path)?))
        .map_err(|_| format!("{} is not UTF-8 or UTF-16 text", path.display()))
}
