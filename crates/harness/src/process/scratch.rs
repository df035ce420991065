//! Folders that clean up after themselves.

use super::system::is_running;
use crate::files::{failed, name, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io};

/// Each goes on with the id of the process that made the folder.
const HIDDEN: &str = ".ringside-scratch-";
const VISIBLE: &str = "made-by-";

/// A new folder that is removed with all in it when this is dropped.
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    /// A hidden one. It first removes those in `parent` whose makers were killed before they could.
    pub fn within(parent: &Path) -> Result<Scratch> {
        for path in fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if maker_after(HIDDEN, &path).is_some_and(|maker| !is_running(maker)) {
                fs::remove_dir_all(path).ok();
            }
        }
        Scratch::named(HIDDEN, parent)
    }

    /// One that may be kept.
    pub fn visible_within(parent: &Path) -> Result<Scratch> {
        Scratch::named(VISIBLE, parent)
    }

    /// The process that made a visible one.
    pub fn maker_of(folder: &Path) -> Option<u32> {
        maker_after(VISIBLE, folder)
    }

    /// Leaves it on the disk.
    pub fn keep(self) {
        std::mem::forget(self);
    }

    fn named(prefix: &str, parent: &Path) -> Result<Scratch> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        loop {
            let count = COUNT.fetch_add(1, Relaxed);
            let path = parent.join(format!("{prefix}{}-{count}", std::process::id()));
            match fs::create_dir(&path) {
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                result => {
                    return result.map(|()| Scratch { path }).map_err(failed("write in", parent))
                }
            }
        }
    }

    /// Writes `file` in one step, so that another run never reads a part of it.
    pub fn write_whole(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
        let staging = Scratch::within(&file.with_file_name(""))?;
        fs::rename(staging.file("whole", content)?, file).map_err(failed("write", file))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// An empty folder in it.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir(&path).map_err(failed("create", &path))?;
        Ok(path)
    }

    /// A path in it at which nothing is. Some file systems flush a file that is overwritten.
    pub fn fresh(&self, name: &str) -> PathBuf {
        let path = self.path.join(name);
        fs::remove_file(&path).ok();
        path
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.fresh(name);
        fs::write(&path, content).map_err(failed("write", &path))?;
        Ok(path)
    }
}

fn maker_after(prefix: &str, folder: &Path) -> Option<u32> {
    name(folder).strip_prefix(prefix)?.split('-').next()?.parse().ok()
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.path).ok();
    }
}
