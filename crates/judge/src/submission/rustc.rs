//! What a compiler says of itself.

use harness::files::failed;
use harness::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The one that Cargo uses.
pub fn usual() -> PathBuf {
    std::env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// Its version, and the machine that it runs on.
pub fn version(rustc: &Path) -> Result<String> {
    let output = Command::new(rustc).arg("-vV").output().map_err(failed("run", rustc))?;
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// The target that programs are compiled for when none is named.
pub fn host() -> Result<String> {
    let description = version(&usual())?;
    let host = description.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.ok_or("rustc -vV names no host")?.into())
}
