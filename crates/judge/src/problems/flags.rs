//! The settings that a command line gives. Each flag overrides the key of the same name.

use crate::cli::Arguments;
use harness::workspace::{Settings, Value};
use harness::Result;
use std::ffi::OsString;

const OPTIONS: [&str; 11] = [
    "--time-limit",
    "--memory-limit",
    "--stack-limit",
    "--tolerance",
    "--source-limit",
    "--compare",
    "--checker",
    "--interactor",
    "--protocol",
    "--input-file",
    "--output-file",
];

/// As [`Arguments::parse`], for a command that takes the flags for judging too.
pub fn parse(
    arguments: Vec<OsString>,
    switches: &[&'static str],
    options: &[&'static str],
) -> Result<Arguments> {
    Arguments::parse(
        arguments,
        &[switches, &["--ignore-case"]].concat(),
        &[options, &OPTIONS].concat(),
    )
}

pub fn settings(arguments: &Arguments) -> Result<Settings> {
    let mut settings = Settings {
        ignores_case: arguments.has("--ignore-case").then_some(true),
        is_tuned: arguments.has("--tuned"),
        kept: arguments.texts("--keep"),
        ..Settings::default()
    };
    for flag in OPTIONS.into_iter().chain(["--edition"]) {
        if let Some(text) = arguments.text(flag) {
            settings.set(&flag[2..], Value::Typed(&text)).map_err(|why| format!("--{why}"))?;
        }
    }
    Ok(settings)
}
