//! What is kept under `target`, because the same work would give the same files again.
//!
//! A *kind*, such as `programs/a`, holds one entry: the last that was made. Its *key* is all that the
//! entry's files depend on.
//!
//! ```text
//! programs/a/made-by-4711-0/   made in place by process 4711, and never changed afterwards
//! programs/a/index             the key's digest, that folder, and each file's length and date
//! ```
//!
//! The index is written last and in one step, so an entry appears whole or not at all. One whose files
//! are no longer as the index says counts as absent. So anything here may be deleted at any time.

use crate::files::{self, failed, Result};
use crate::process::{is_running, Scratch};
use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};
use text::digest;

const INDEX: &str = "index";

pub struct Store {
    folder: PathBuf,
}

/// A command's own copy of an entry, which stays when another command replaces the entry.
pub struct Entry {
    pub copy: Scratch,
    /// Where it was made, for a program that has noted its own path.
    pub home: PathBuf,
}

struct Index {
    key: String,
    home: PathBuf,
    /// A line for each file, as [`describe`] gives it.
    files: String,
}

impl Store {
    /// `folder` must exist.
    pub fn at(folder: PathBuf) -> Store {
        Store { folder }
    }

    /// If there is no such entry, `fill` is given an empty folder to make it in.
    pub fn get_or_make<E: From<String>>(
        &self,
        kind: &str,
        key: impl Debug,
        fill: impl FnOnce(&Path) -> std::result::Result<(), E>,
    ) -> std::result::Result<Entry, E> {
        self.get(kind, &key).map_or_else(|| self.make(kind, &key, fill), Ok)
    }

    pub fn get(&self, kind: &str, key: impl Debug) -> Option<Entry> {
        let index = self.index(kind).filter(|index| index.key == digest_of(key))?;
        let names = index.files.lines().map(|line| line.splitn(3, '\t').last().map(PathBuf::from));
        let names = Option::<Vec<PathBuf>>::from_iter(names)?;
        let is_whole = describe(&index.home, &names).is_ok_and(|files| files == index.files);
        is_whole.then(|| self.copy(index.home, &names).ok())?
    }

    /// Takes the place of the kind's entry, unless `fill` fails.
    pub fn make<E: From<String>>(
        &self,
        kind: &str,
        key: impl Debug,
        fill: impl FnOnce(&Path) -> std::result::Result<(), E>,
    ) -> std::result::Result<Entry, E> {
        let folder = self.folder.join(kind);
        fs::create_dir_all(&folder).map_err(failed("create", &folder))?;
        let draft = Scratch::visible_within(&folder)?;
        fill(draft.path())?;
        Ok(self.commit(kind, digest_of(key), draft)?)
    }

    fn commit(&self, kind: &str, key: String, draft: Scratch) -> Result<Entry> {
        let (folder, home) = (self.folder.join(kind), draft.path());
        let made = files::walk(home, &|_| true)?;
        let names = Vec::from_iter(
            made.iter().filter(|file| file.is_file()).flat_map(|file| file.strip_prefix(home)),
        );
        let entry = self.copy(home.into(), &names)?;
        let replaced = self.index(kind).filter(|index| index.key != key).map(|index| index.home);
        let index = format!("{key}\n{}\n{}end", files::name(home), describe(home, &names)?);
        Scratch::write_whole(&folder.join(INDEX), index)?;
        draft.keep();
        // Another folder of a running process is a draft, or has this very key and may be in use.
        for other in files::list(&folder)? {
            let is_left_over = Scratch::maker_of(&other).is_some_and(|maker| !is_running(maker));
            if is_left_over || replaced.as_ref() == Some(&other) && other != entry.home {
                fs::remove_dir_all(other).ok();
            }
        }
        Ok(entry)
    }

    fn index(&self, kind: &str) -> Option<Index> {
        let folder = self.folder.join(kind);
        let text = fs::read_to_string(folder.join(INDEX)).ok()?;
        let (key, rest) = text.strip_suffix("end")?.split_once('\n')?;
        let (home, files) = rest.split_once('\n')?;
        Some(Index { key: key.into(), home: folder.join(home), files: files.into() })
    }

    fn copy(&self, home: PathBuf, names: &[impl AsRef<Path>]) -> Result<Entry> {
        let copy = Scratch::within(&self.folder)?;
        for name in names {
            files::link_or_copy(&home.join(name), &copy.path().join(name))?;
        }
        Ok(Entry { copy, home })
    }
}

impl Entry {
    pub fn file(&self, name: &str) -> PathBuf {
        self.copy.path().join(name)
    }

    pub fn text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&files::read(&self.file(name))?).into())
    }
}

fn digest_of(key: impl Debug) -> String {
    digest(format!("{key:?}").as_bytes())
}

fn describe(home: &Path, names: &[impl AsRef<Path>]) -> Result<String> {
    let line = |name: &Path| {
        let data = home.join(name).metadata()?;
        Ok(format!("{}\t{:?}\t{}\n", data.len(), data.modified()?, name.display()))
    };
    names.iter().map(|name| line(name.as_ref()).map_err(failed("read", home))).collect()
}
