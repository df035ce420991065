//! How a binary is judged: the keys of `[package.metadata.judge]`.

use super::packages::{text, Binary};
use crate::files::Result;
use crate::process::{Limits, Program};
use json::Json;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

/// The seconds or megabytes that a limit may be.
pub const LIMITS: RangeInclusive<f64> = 0.001..=1e6;
/// For a problem that states no time limit.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The judges whose stack is not as large as their memory limit, by a part of their address.
const STACKS: [(&str, u64); 1] = [("codeforces", 256 << 20)];
const KEYS: &str =
    "links, title, time-limit, memory-limit, stack-limit, source-limit, tolerance, compare, ignore-case, \
    checker, interactor, protocol, input-file, output-file, at-most, tuned, keep, bin and site";

/// How outputs are compared when there is no checker.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Comparison {
    /// Whether any whitespace matches any other.
    pub by_tokens: bool,
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

/// Numbers agree if they are within either of these.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// As a fraction of the expected number.
    pub relative: f64,
}

impl Tolerance {
    pub fn either(eps: f64) -> Tolerance {
        Tolerance { absolute: eps, relative: eps }
    }
}

/// How a checker or an interactor is called, and what its status means.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

#[derive(Clone, Default)]
pub struct Settings {
    pub links: Vec<String>,
    pub title: Option<String>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
    /// In bytes.
    pub stack: Option<u64>,
    pub source_limit: Option<usize>,
    pub comparison: Comparison,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub protocol: Protocol,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// The most that the input's first numbers may be.
    pub at_most: Vec<u64>,
    /// Whether its submission has fastio's tuned layer.
    pub is_tuned: bool,
    /// The crates that its judge has, which a submission only imports.
    pub kept: Vec<String>,
    /// The keys that the command line set, which win over a package's rules too.
    flags: Vec<(String, Json)>,
}

impl Settings {
    /// The package's keys, overridden by those under `bin.<name>`, and those by `site.<site>`.
    pub fn stored(binary: Binary, site: Option<&str>) -> Result<Settings> {
        let (package, mut settings) = (binary.package, Settings::default());
        let table = &package.manifest["metadata"]["judge"];
        let in_manifest = |why| {
            format!(
                "{}: [package.metadata.judge]: {why}",
                package.folder.join("Cargo.toml").display()
            )
        };
        let is_binary = |name: &str| package.programs("bin").any(|binary| binary.name == name);
        if let Some((name, _)) = table["bin"].members().iter().find(|member| !is_binary(&member.0))
        {
            return Err(in_manifest(format!("bin.{name} names no binary of this package")));
        }
        let shared =
            table.members().iter().filter(|member| member.0 != "bin" && member.0 != "site");
        let of_the_site = table["site"][site.unwrap_or_default()].members();
        for (key, value) in shared.chain(table["bin"][binary.name].members()).chain(of_the_site) {
            settings.set(key, value, Some(&package.folder)).map_err(in_manifest)?;
        }
        Ok(settings)
    }

    /// A checker or an interactor runs in `folder`, or else where the user is.
    pub fn set(&mut self, key: &str, value: &Json, folder: Option<&Path>) -> Result<()> {
        let must = |what: &str| format!("{key} must be {what}");
        let number = |range: RangeInclusive<f64>, unit: &str| {
            let what = format!("a number{unit} from {} to {}", range.start(), range.end());
            value.number().filter(|number| range.contains(number)).ok_or(must(&what))
        };
        let bytes =
            || number(LIMITS, " of megabytes").map(|count| (count * (1 << 20) as f64) as u64);
        let string = || value.text().ok_or(must("a string"));
        let command = || string().map(|command| Some(Program::shell(command).in_folder(folder)));
        let is_second_of = |choices: [&str; 2]| {
            let found = choices.iter().position(|&choice| value.text() == Some(choice));
            found.map(|index| index == 1).ok_or(must(&choices.join(" or ")))
        };
        let file = || {
            let name = string()
                .ok()
                .filter(|&name| Path::new(name).file_name().is_some_and(|last| last == name));
            name.map(|name| Some(name.into())).ok_or(must("the name of a file, with no folder"))
        };
        let switch = || match value {
            Json::Bool(is_on) => Ok(*is_on),
            _ => Err(must("true or false")),
        };
        let list =
            || if let Json::List(items) = value { Ok(items.iter()) } else { Err(must("a list")) };
        match key {
            "links" => self.links = list()?.map(text).collect(),
            "title" => self.title = Some(string()?.into()),
            "time-limit" => {
                self.time = Some(Duration::from_secs_f64(number(LIMITS, " of seconds")?))
            }
            "memory-limit" => self.memory = Some(bytes()?),
            "stack-limit" => self.stack = Some(bytes()?),
            "source-limit" => self.source_limit = Some(number(1.0..=1e9, " of bytes")? as usize),
            "tolerance" => {
                let eps = value.number().filter(|eps| (0.0..1.0).contains(eps));
                let eps =
                    eps.ok_or(must("a number from 0 to below 1, such as 1e-6 for six places"))?;
                self.comparison.tolerance = Some(Tolerance::either(eps));
            }
            "compare" => self.comparison.by_tokens = is_second_of(["lines", "tokens"])?,
            "ignore-case" => self.comparison.ignores_case = switch()?,
            "keep" => {
                let names: Option<Vec<&str>> = list()?.map(Json::text).collect();
                self.kept =
                    names.ok_or(must("a list of names"))?.into_iter().map(String::from).collect();
            }
            "tuned" => self.is_tuned = switch()?,
            "checker" => self.checker = command()?,
            "interactor" => self.interactor = command()?,
            "protocol" => {
                self.protocol = if is_second_of(["testlib", "kattis"])? {
                    Protocol::Kattis
                } else {
                    Protocol::Testlib
                }
            }
            "input-file" => self.input_file = file()?,
            "output-file" => self.output_file = file()?,
            "at-most" => {
                let bounds: Option<Vec<u64>> =
                    list()?.map(|bound| Some(bound.number()? as u64)).collect();
                self.at_most = bounds.ok_or(must("a list of numbers"))?;
            }
            _ => return Err(format!("{key:?} is not one of {KEYS}")),
        }
        Ok(())
    }

    /// Sets a key from the command line.
    pub fn set_by_flag(&mut self, key: &str, value: Json) -> Result<()> {
        self.set(key, &value, None)?;
        self.flags.push((key.into(), value));
        Ok(())
    }

    pub fn has_flag(&self, key: &str) -> bool {
        self.flags.iter().any(|(flag, _)| flag == key)
    }

    /// Puts the command line's keys back on top.
    pub fn restore_flags(&mut self) -> Result<()> {
        self.flags.clone().iter().try_for_each(|(key, value)| self.set(key, value, None))
    }

    pub fn limits(&self) -> Limits {
        let stack = self.stack.or(self.judges_stack()).or(self.memory);
        Limits {
            time: self.time.unwrap_or(DEFAULT_TIME),
            memory: self.memory,
            stack: stack.unwrap_or(Limits::DEFAULT_STACK),
        }
    }

    fn judges_stack(&self) -> Option<u64> {
        let is_at = |link: &String, judge: &str| {
            let address = link.split_once("://").map_or(&link[..], |(_, address)| address);
            let host = address.split('/').next().unwrap_or(address);
            host.split('.').any(|label| label.eq_ignore_ascii_case(judge))
        };
        let linked =
            STACKS.iter().filter(|(judge, _)| self.links.iter().any(|link| is_at(link, judge)));
        linked.map(|&(_, stack)| stack).min()
    }

    /// `input` with each of its first numbers lowered to `at_most`, if any is above that.
    pub fn lowered(&self, input: &[u8]) -> Option<Vec<u8>> {
        let mut bounds = self.at_most.iter();
        let mut lowered = Vec::new();
        for piece in
            input.split_inclusive(u8::is_ascii_whitespace).filter(|_| !self.at_most.is_empty())
        {
            let word = piece.trim_ascii_end();
            let bound = if word.is_empty() { None } else { bounds.next() };
            match bound.filter(|&&bound| {
                String::from_utf8_lossy(word)
                    .parse()
                    .is_ok_and(|number: u128| number > bound.into())
            }) {
                Some(bound) => {
                    lowered.extend([bound.to_string().as_bytes(), &piece[word.len()..]].concat())
                }
                None => lowered.extend(piece),
            }
        }
        Some(lowered).filter(|lowered| !self.at_most.is_empty() && lowered != input)
    }
}
