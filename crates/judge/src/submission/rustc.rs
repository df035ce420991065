//! What a compiler says of itself.

use harness::files::failed;
use harness::Result;
use std::collections::BTreeMap;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};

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

/// Whether it is the real compiler, in the `bin` folder of its toolchain, and not a script.
pub fn is_a_toolchains(rustc: &Path) -> bool {
    let has_its_libraries = rustc.with_file_name("../lib/rustlib").is_dir();
    has_its_libraries && std::fs::read(rustc).is_ok_and(|file| !file.starts_with(b"#!"))
}
