//! The settings that a command line gives. Each flag overrides the key of the same name.

use crate::cli::Arguments;
use harness::workspace::{Flag, Settings, Value};
use harness::Result;
use std::ffi::OsString;

/// As [`Arguments::parse`], for a command that takes the flags for judging too.
pub fn parse(
    arguments: Vec<OsString>,
    switches: &[&'static str],
    options: &[&'static str],
) -> Result<Arguments> {
    let with_those_of = |kind: Flag, own: &[&'static str]| {
        let shared = Settings::FLAGS.iter().filter(|(_, its_kind)| *its_kind == kind);
        Vec::from_iter(shared.map(|(flag, _)| flag).chain(own).copied())
    };
    Arguments::parse(
        arguments,
        &with_those_of(Flag::Switch, switches),
        &with_those_of(Flag::Valued, options),
    )
}

pub fn settings(arguments: &Arguments) -> Result<Settings> {
    // This one flag adds to its setting.
    let mut settings =
        Settings { also_kept: Some(arguments.texts("--keep")), ..Settings::default() };
    for (flag, _) in Settings::FLAGS.iter().filter(|(flag, _)| *flag != "--keep") {
        if let Some(text) = arguments.text(flag) {
            settings.set(&flag[2..], Value::Typed(&text)).map_err(|why| format!("--{why}"))?;
        }
    }
    Ok(settings)
}
