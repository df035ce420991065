//! How a package of Kattis or of Library Checker says that its cases are judged.

use super::constants::Constants;
use crate::files::Result;
use crate::workspace::{Protocol, Settings, Value};
use std::path::PathBuf;
use text::Comparison;

#[derive(Clone)]
pub struct Rules {
    pub limits: Settings,
    pub referee: Referee,
}

/// What decides on an output.
#[derive(Clone)]
pub enum Referee {
    /// Whatever does for the problem's other cases.
    Problem,
    Comparison(Comparison),
    Validator(Validator),
}

#[derive(Clone)]
pub struct Validator {
    /// A file or a folder.
    pub source: PathBuf,
    pub protocol: Protocol,
    pub is_interactive: bool,
    /// They go after the three paths.
    pub flags: Vec<String>,
    pub constants: Constants,
}

pub(super) fn limits(seconds: Option<String>, megabytes: Option<String>) -> Result<Settings> {
    let mut settings = Settings::default();
    for (key, limit) in [("time-limit", seconds), ("memory-limit", megabytes)] {
        if let Some(limit) = limit {
            settings.set(key, Value::Typed(limit.trim()))?;
        }
    }
    Ok(settings)
}

/// The value of `key`, unless it is empty, among the `key = value` lines of a TOML or INI file.
pub(super) fn value_in(text: &str, key: &str) -> Option<String> {
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.trim() == key)?;
    let value = value.split(['#', ';']).next()?.trim().trim_matches(['"', '\'']);
    (!value.is_empty()).then(|| value.into())
}
