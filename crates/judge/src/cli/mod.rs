//! Arguments in, and lines out.

mod arguments;
pub mod clipboard;
pub mod terminal;

pub use arguments::Arguments;

use std::env;
use std::path::{Path, PathBuf};

/// The folder of this program's own package, if Cargo ran it from there and it is not installed.
pub fn checkout() -> Option<PathBuf> {
    if env::var_os("CARGO_PKG_NAME")? != env!("CARGO_PKG_NAME") {
        return None;
    }
    env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)
}

/// `command` as this user would type it in the workspace at `root`.
pub fn typed(command: &str, root: &Path) -> String {
    match checkout() {
        None => format!("ringside {command}"),
        Some(package) if cfg!(unix) && package.starts_with(root) => format!("scripts/{command}"),
        Some(_) => format!("cargo judge {command}"),
    }
}
