//! How a binary is judged: from `[package.metadata.judge]`, and then from the flags.

use crate::arguments::Arguments;
use crate::process::{Limits, Program};
use crate::workspace::Binary;
use crate::Result;
use json::Json;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

/// The flags that override the keys of the same names.
pub const FLAGS: [&str; 4] = ["--time-limit", "--memory-limit", "--tolerance", "--checker"];
/// The seconds or megabytes that a limit may be.
pub const LIMITS: RangeInclusive<f64> = 0.001..=1e6;
/// For a problem that states no time limit.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Settings {
    pub links: Vec<String>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
    pub tolerance: Option<f64>,
    pub checker: Option<Program>,
}

impl Settings {
    /// The package's keys, overridden by those under `bin.<name>`.
    pub fn stored(binary: Binary) -> Result<Settings> {
        let (package, mut settings) = (binary.package, Settings::default());
        let table = &package.manifest["metadata"]["judge"];
        let in_manifest = |why| {
            format!(
                "{}: [package.metadata.judge]: {why}",
                package.folder.join("Cargo.toml").display()
            )
        };
        let is_binary = |name: &str| {
            package.targets.iter().any(|target| target.kind == "bin" && target.name == name)
        };
        if let Some((name, _)) = table["bin"].members().iter().find(|member| !is_binary(&member.0))
        {
            return Err(in_manifest(format!("bin.{name} names no binary of this package")));
        }
        let shared = table.members().iter().filter(|member| member.0 != "bin");
        for (key, value) in shared.chain(table["bin"][binary.name].members()) {
            settings.set(key, value, Some(&package.folder)).map_err(in_manifest)?;
        }
        Ok(settings)
    }

    pub fn with_flags(mut self, arguments: &Arguments) -> Result<Settings> {
        for flag in FLAGS {
            if let Some(text) = arguments.text(flag) {
                let number = text.parse().ok().filter(|_| flag != "--checker");
                self.set(&flag[2..], &number.map_or(Json::Text(text), Json::Number), None)
                    .map_err(|why| format!("--{why}"))?;
            }
        }
        Ok(self)
    }

    /// A checker runs in `folder`, or else where the user is.
    fn set(&mut self, key: &str, value: &Json, folder: Option<&Path>) -> Result<()> {
        let number = |range: RangeInclusive<f64>, unit: &str| {
            let (least, most) = (range.start(), range.end());
            let why = format!("{key} must be a number{unit} from {least} to {most}");
            value.number().filter(|n| range.contains(n)).ok_or(why)
        };
        match (key, value) {
            ("time-limit", _) => {
                self.time = Some(Duration::from_secs_f64(number(LIMITS, " of seconds")?))
            }
            ("memory-limit", _) => {
                self.memory = Some((number(LIMITS, " of megabytes")? * (1 << 20) as f64) as u64)
            }
            ("tolerance", _) => self.tolerance = Some(number(0.0..=1e6, "")?),
            ("checker", Json::Text(command)) => {
                self.checker = Some(Program::shell(command).in_folder(folder))
            }
            ("links", Json::List(links)) => {
                self.links = links.iter().filter_map(Json::text).map(String::from).collect()
            }
            ("checker", _) => return Err("checker must be a string".into()),
            ("links", _) => return Err("links must be a list".into()),
            _ => {
                return Err(format!(
                "{key:?} is not one of links, time-limit, memory-limit, tolerance, checker and bin"
            ))
            }
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time.unwrap_or(DEFAULT_TIME), memory: self.memory }
    }
}
