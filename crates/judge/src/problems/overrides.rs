//! The settings that a command line gives.

use crate::cli::Arguments;
use harness::workspace::Settings;
use harness::Result;
use json::Json;

/// The flags that override the keys of the same names.
pub const JUDGING_OPTIONS: [&str; 11] = [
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
pub const JUDGING_SWITCHES: [&str; 1] = ["--ignore-case"];

pub struct Overrides {
    /// Each flag with its value.
    values: Vec<(&'static str, Json)>,
    /// These join the crates that the problem keeps.
    kept: Vec<String>,
}

impl Overrides {
    pub fn new(arguments: &Arguments) -> Overrides {
        let mut values = Vec::new();
        for flag in JUDGING_OPTIONS {
            let Some(text) = arguments.text(flag) else { continue };
            let takes_a_number = flag.ends_with("-limit") || flag == "--tolerance";
            match text.parse() {
                Ok(number) if takes_a_number => values.push((flag, Json::Number(number))),
                _ => values.push((flag, Json::Text(text))),
            }
        }
        for flag in JUDGING_SWITCHES.into_iter().chain(["--tuned"]) {
            if arguments.has(flag) {
                values.push((flag, Json::Bool(true)));
            }
        }
        Overrides { values, kept: arguments.texts("--keep") }
    }

    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        for (flag, value) in &self.values {
            let key = flag.trim_start_matches("--");
            settings.set_by_flag(key, value.clone()).map_err(|why| format!("--{why}"))?;
        }
        settings.kept.extend(self.kept.iter().cloned());
        Ok(())
    }
}
