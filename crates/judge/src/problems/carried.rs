//! The libraries and templates that this program carries, as files on the disk.
//!
//! Each release unpacks into a folder of its own. So a contest goes on
//! building when the tool is upgraded, or its checkout is moved or deleted.

use harness::files::{self, failed};
use harness::process::Scratch;
use harness::Result;
use std::env;
use std::path::{absolute, PathBuf};
use std::sync::LazyLock;
use text::digest;

/// The paths of those in the package's folder `carried`, and their content.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

/// The folder that has them.
pub fn folder() -> Result<PathBuf> {
    static FOLDER: LazyLock<Result<PathBuf>> = LazyLock::new(unpack);
    FOLDER.clone()
}

fn unpack() -> Result<PathBuf> {
    let home = home()?;
    let listing = FILES.iter().map(|(path, content)| format!("{path} {}\n", digest(content)));
    let folder = home.join(digest(String::from_iter(listing).as_bytes()));
    if folder.exists() {
        // Some of it may have been deleted.
        for (path, content) in FILES.iter().filter(|(path, _)| !folder.join(path).exists()) {
            files::create(&folder.join(path), content)?;
        }
        return Ok(folder);
    }
    let staging = Scratch::within(&home)?;
    let unpacked = staging.folder("unpacked")?;
    for (path, content) in FILES {
        files::create(&unpacked.join(path), content)?;
    }
    match std::fs::rename(unpacked, &folder) {
        // Another run may have been quicker.
        Err(cause) if !folder.exists() => Err(failed("create", &folder)(cause)),
        _ => Ok(folder),
    }
}

fn home() -> Result<PathBuf> {
    let chosen = env::var_os("RINGSIDE_HOME").map(PathBuf::from);
    let usual = env::home_dir().map(|home| home.join(".ringside"));
    let home = chosen.or(usual).ok_or("there is no home folder; set RINGSIDE_HOME")?;
    std::fs::create_dir_all(&home).and_then(|()| absolute(&home)).map_err(failed("create", &home))
}
