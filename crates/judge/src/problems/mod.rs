//! From a name or a link to a binary and its settings.

pub mod carried;
mod examples;
pub mod links;
mod selection;
pub mod templates;

pub use examples::{Example, Examples};
pub use selection::{binary_named, Problem, SETTING_FLAGS, SETTING_SWITCHES};

use harness::process::Program;
use harness::workspace::Workspace;
use harness::Result;

/// The hidden command that makes this program a supervisor.
pub const SUPERVISE: &str = "--supervise";

pub fn workspace() -> Result<Workspace> {
    let workspace = Workspace::find()?;
    let this =
        std::env::current_exe().map_err(|cause| format!("cannot find this program: {cause}"));
    workspace.supervisor.get_or_init(|| Ok(Program::file(this?).with([SUPERVISE])));
    Ok(workspace)
}
