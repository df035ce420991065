//! What a compiler says of itself.

use bundle::Libraries;
use harness::files::{self, failed};
use harness::Result;
use std::collections::BTreeMap;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;
use text::digest;

/// The one that Cargo uses in the workspace at `root`. rustup chooses by the current folder, so
/// this is the path of its choice there, which means the same from any folder.
pub fn usual(root: &Path) -> PathBuf {
    static CHOSEN: OnceLock<PathBuf> = OnceLock::new();
    let of_the_toolchain = || {
        let printed =
            Command::new("rustc").arg("--print=sysroot").current_dir(root).output().ok()?;
        let folder = String::from_utf8(printed.stdout).ok()?;
        let rustc = Path::new(folder.trim_end()).join("bin/rustc").with_extension(EXE_EXTENSION);
        (rustc.is_absolute() && rustc.is_file()).then_some(rustc)
    };
    let choose = || env::var_os("RUSTC").map(PathBuf::from).or_else(of_the_toolchain);
    CHOSEN.get_or_init(|| choose().unwrap_or("rustc".into())).clone()
}

/// Its version, and the machine that it runs on.
pub fn version(rustc: &Path) -> Result<String> {
    static KNOWN: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().expect("nothing fails under the lock");
    if !known.contains_key(rustc) {
        let output = Command::new(rustc).arg("-vV").output().map_err(failed("run", rustc))?;
        known.insert(rustc.into(), String::from_utf8_lossy(&output.stdout).into());
    }
    Ok(known[rustc].clone())
}

/// The target that programs are compiled for when none is named.
pub fn host(rustc: &Path) -> Result<String> {
    let description = version(rustc)?;
    let host = description.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.ok_or("rustc -vV names no host")?.into())
}

/// For a key of the store: a compiler, and the crates that it links. A script that stands in for rustc
/// can change without our seeing it, so its key is never the same twice.
pub fn key(rustc: &Path, provided: &Libraries) -> Result<String> {
    let has_its_libraries = rustc.with_file_name("../lib/rustlib").is_dir();
    if !has_its_libraries || files::read(rustc)?.starts_with(b"#!") {
        return Ok(format!("{:?} {}", SystemTime::now(), std::process::id()));
    }
    // What is made with the compiler depends on this program too.
    let tool = env::current_exe().and_then(|tool| tool.metadata()?.modified());
    let mut key = format!("{} {tool:?}", version(rustc)?);
    for file in provided.named.iter().flat_map(|(_, files)| files) {
        key += &digest(&files::read(file)?);
    }
    Ok(key)
}
