//! How a binary is judged: the keys of `[package.metadata.judge]`.

use super::packages::Binary;
use super::sites::Site;
use super::value::Value;
use crate::files::Result;
use crate::process::{Limits, Program};
use std::time::Duration;
use text::{Comparison, Spacing, Tolerance};

/// For a problem that states no time limit.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
const COMPARISONS: [(&str, Spacing); 2] = [("lines", Spacing::Lines), ("tokens", Spacing::Tokens)];
const EDITIONS: [(&str, &str); 4] =
    [("2015", "2015"), ("2018", "2018"), ("2021", "2021"), ("2024", "2024")];
const PROTOCOLS: [(&str, Protocol); 2] =
    [("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];
const KEYS: &str =
    "links, title, time-limit, memory-limit, stack-limit, source-limit, tolerance, compare, ignore-case, \
    checker, interactor, protocol, input-file, output-file, at-most, edition, tuned, keep, bin and site";

/// How a checker or an interactor is called, and what its status means.
#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Testlib,
    Kattis,
}

/// What one source says: the command line, a package's rules or the problem's manifest.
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
    pub spacing: Option<Spacing>,
    pub ignores_case: Option<bool>,
    pub tolerance: Option<Tolerance>,
    /// Whether those three stand for Kattis's default validator.
    pub compares_as_kattis: bool,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub protocol: Option<Protocol>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// The most that the input's first numbers may be.
    pub at_most: Vec<u64>,
    /// Whether its submission has fastio's tuned layer.
    pub is_tuned: bool,
    /// The crates that its judge has, which a submission only imports. A flag adds to them.
    pub kept: Vec<String>,
    /// Whether the manifest lists those crates, in place of what is known of the judge.
    pub lists_its_crates: bool,
    /// The edition in which a submission is compiled.
    pub edition: Option<String>,
}

impl Settings {
    /// The package's keys, overridden by those under `bin.<name>`, and those by `site.<site>`.
    pub fn stored(binary: Binary, site: Option<&str>) -> Result<Settings> {
        let package = binary.package;
        let mut settings = Settings::default();
        let table = &package.manifest["metadata"]["judge"];
        let manifest = package.folder.join("Cargo.toml");
        let in_manifest = |why| format!("{}: [package.metadata.judge]: {why}", manifest.display());
        let is_binary = |name: &str| package.programs("bin").any(|binary| binary.name == name);
        if let Some((name, _)) = table["bin"].members().iter().find(|(name, _)| !is_binary(name)) {
            return Err(in_manifest(format!("bin.{name} names no binary of this package")));
        }
        let shared = table.members().iter().filter(|(key, _)| key != "bin" && key != "site");
        let of_the_site = table["site"][site.unwrap_or_default()].members();
        for (key, value) in shared.chain(table["bin"][binary.name].members()).chain(of_the_site) {
            settings.set(key, Value::Stored(value, &package.folder)).map_err(in_manifest)?;
        }
        Ok(settings)
    }

    pub fn set(&mut self, key: &str, value: Value) -> Result<()> {
        let set = match key {
            "links" => value.texts().map(|links| self.links = links),
            "title" => value.text().map(|title| self.title = Some(title.into())),
            "time-limit" => value.seconds().map(|time| self.time = Some(time)),
            "memory-limit" => value.megabytes().map(|bytes| self.memory = Some(bytes)),
            "stack-limit" => value.megabytes().map(|bytes| self.stack = Some(bytes)),
            "source-limit" => value.bytes().map(|bytes| self.source_limit = Some(bytes)),
            "tolerance" => {
                value.fraction().map(|eps| self.tolerance = Some(Tolerance::either(eps)))
            }
            "compare" => value.one_of(COMPARISONS).map(|choice| self.spacing = Some(choice)),
            "ignore-case" => value.switch().map(|is_on| self.ignores_case = Some(is_on)),
            "keep" => value.texts().map(|names| (self.kept, self.lists_its_crates) = (names, true)),
            "edition" => value.one_of(EDITIONS).map(|year| self.edition = Some(year.into())),
            "tuned" => value.switch().map(|is_on| self.is_tuned = is_on),
            "checker" => value.command().map(|command| self.checker = Some(command)),
            "interactor" => value.command().map(|command| self.interactor = Some(command)),
            "protocol" => value.one_of(PROTOCOLS).map(|protocol| self.protocol = Some(protocol)),
            "input-file" => value.file_name().map(|name| self.input_file = Some(name)),
            "output-file" => value.file_name().map(|name| self.output_file = Some(name)),
            "at-most" => value.whole_numbers().map(|bounds| self.at_most = bounds),
            _ => return Err(format!("{key:?} is not one of {KEYS}")),
        };
        set.map_err(|what| format!("{key} must be {what}"))
    }

    /// These settings, and those of `weaker` where these say nothing.
    pub fn or(self, weaker: Settings) -> Settings {
        Settings {
            time: self.time.or(weaker.time),
            memory: self.memory.or(weaker.memory),
            stack: self.stack.or(weaker.stack),
            source_limit: self.source_limit.or(weaker.source_limit),
            spacing: self.spacing.or(weaker.spacing),
            ignores_case: self.ignores_case.or(weaker.ignores_case),
            tolerance: self.tolerance.or(weaker.tolerance),
            compares_as_kattis: self.compares_as_kattis || weaker.compares_as_kattis,
            checker: self.checker.or(weaker.checker),
            interactor: self.interactor.or(weaker.interactor),
            protocol: self.protocol.or(weaker.protocol),
            input_file: self.input_file.or(weaker.input_file),
            output_file: self.output_file.or(weaker.output_file),
            edition: self.edition.or(weaker.edition),
            is_tuned: self.is_tuned || weaker.is_tuned,
            kept: [self.kept, weaker.kept].concat(),
            // Only a manifest has the rest, and it is the weakest source.
            ..weaker
        }
    }

    pub fn comparison(&self) -> Comparison {
        Comparison {
            spacing: self.spacing.unwrap_or_default(),
            ignores_case: self.ignores_case.unwrap_or(false),
            tolerance: self.tolerance,
            is_kattis: self.compares_as_kattis,
        }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol.unwrap_or(Protocol::Testlib)
    }

    /// The judge of its first link, to which a submission goes.
    pub fn site(&self) -> Option<&'static Site> {
        Site::of(self.links.first()?)
    }

    /// In bytes, if the problem or its judge states one.
    pub fn source_limit(&self) -> Option<usize> {
        self.source_limit.or_else(|| self.site()?.source_limit)
    }

    pub fn limits(&self) -> Limits {
        let judges_stack = self.links.iter().filter_map(|link| Site::of(link)?.stack).min();
        Limits {
            time: self.time.unwrap_or(DEFAULT_TIME),
            memory: self.memory,
            stack: self.stack.or(judges_stack).or(self.memory).unwrap_or(Limits::DEFAULT_STACK),
        }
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
