//! How a binary is judged: the keys of `[package.metadata.judge]`.

use super::packages::{text, Binary};
use super::value::Value;
use crate::files::Result;
use crate::process::{Limits, Program};
use json::Json;
use std::path::Path;
use std::time::Duration;
use text::{Comparison, Tolerance};

/// For a problem that states no time limit.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The judges whose stack is not as large as their memory limit, by a part of their address.
const STACKS: [(&str, u64); 1] = [("codeforces", 256 << 20)];
const PROTOCOLS: [(&str, Protocol); 2] =
    [("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];
const KEYS: &str =
    "links, title, time-limit, memory-limit, stack-limit, source-limit, tolerance, compare, ignore-case, \
    checker, interactor, protocol, input-file, output-file, at-most, tuned, keep, bin and site";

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
        let package = binary.package;
        let mut settings = Settings::default();
        let table = &package.manifest["metadata"]["judge"];
        let in_manifest = |why| {
            format!(
                "{}: [package.metadata.judge]: {why}",
                package.folder.join("Cargo.toml").display()
            )
        };
        let is_binary = |name: &str| package.programs("bin").any(|binary| binary.name == name);
        if let Some((name, _)) = table["bin"].members().iter().find(|(name, _)| !is_binary(name)) {
            return Err(in_manifest(format!("bin.{name} names no binary of this package")));
        }
        let shared = table.members().iter().filter(|(key, _)| key != "bin" && key != "site");
        let of_the_site = table["site"][site.unwrap_or_default()].members();
        for (key, value) in shared.chain(table["bin"][binary.name].members()).chain(of_the_site) {
            settings.set(key, value, Some(&package.folder)).map_err(in_manifest)?;
        }
        Ok(settings)
    }

    /// A checker or an interactor runs in `folder`, or else where the user is.
    pub fn set(&mut self, key: &str, value: &Json, folder: Option<&Path>) -> Result<()> {
        let value = Value { key, json: value };
        let command = || -> Result<Program> { Ok(Program::shell(value.text()?).in_folder(folder)) };
        match key {
            "links" => self.links = value.list()?.iter().map(text).collect(),
            "title" => self.title = Some(value.text()?.into()),
            "time-limit" => self.time = Some(value.seconds()?),
            "memory-limit" => self.memory = Some(value.megabytes()?),
            "stack-limit" => self.stack = Some(value.megabytes()?),
            "source-limit" => self.source_limit = Some(value.number(1.0..=1e9, "bytes")? as usize),
            "tolerance" => self.comparison.tolerance = Some(Tolerance::either(value.fraction()?)),
            "compare" => {
                self.comparison.by_tokens = value.one_of([("lines", false), ("tokens", true)])?
            }
            "ignore-case" => self.comparison.ignores_case = value.switch()?,
            "keep" => self.kept = value.names()?,
            "tuned" => self.is_tuned = value.switch()?,
            "checker" => self.checker = Some(command()?),
            "interactor" => self.interactor = Some(command()?),
            "protocol" => self.protocol = value.one_of(PROTOCOLS)?,
            "input-file" => self.input_file = Some(value.file_name()?),
            "output-file" => self.output_file = Some(value.file_name()?),
            "at-most" => self.at_most = value.whole_numbers()?,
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
        if self.at_most.is_empty() {
            return None;
        }
        let mut bounds = self.at_most.iter();
        let mut lowered = Vec::new();
        for piece in input.split_inclusive(u8::is_ascii_whitespace) {
            let (word, blank) = piece.split_at(piece.trim_ascii_end().len());
            let bound = if word.is_empty() { None } else { bounds.next() };
            let number = || String::from_utf8_lossy(word).parse::<u128>().unwrap_or(0);
            match bound {
                Some(&bound) if number() > bound.into() => {
                    lowered.extend(bound.to_string().bytes())
                }
                _ => lowered.extend(word),
            }
            lowered.extend(blank);
        }
        (lowered != input).then_some(lowered)
    }
}
