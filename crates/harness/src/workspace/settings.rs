//! How a binary is judged: the keys of `[package.metadata.judge]`.

use super::links;
use super::packages::{Binary, Package};
use super::sites::Site;
use super::value::Value;
use crate::files::Result;
use crate::process::{Limits, Program};
use json::Json;
use std::collections::BTreeSet;
use std::time::Duration;
use text::{Comparison, Spacing, Tolerance};

/// For a problem that states no time limit.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
const COMPARISONS: [(&str, Spacing); 2] = [("lines", Spacing::Lines), ("tokens", Spacing::Tokens)];
const EDITIONS: [(&str, &str); 4] =
    [("2015", "2015"), ("2018", "2018"), ("2021", "2021"), ("2024", "2024")];
const PROTOCOLS: [(&str, Protocol); 2] =
    [("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];

/// How a checker or an interactor is called, and what its status means.
#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Testlib,
    Kattis,
}

/// How a command line gives a setting, as `--` and its key.
#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    /// With a value, in every command that judges.
    Valued,
    /// The same, alone.
    Switch,
    /// In the commands that name it themselves, if any do.
    Other,
}

/// From each `field: Type = ("key", Flag, parser)` to the struct, its keys, and the code that sets and
/// merges it. A field with no key is set only by the tools.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:ty $(= ($key:literal, $flag:ident, $parse:expr))?,)*) => {
        /// What one source says: the command line, a package's rules or the problem's manifest.
        #[derive(Clone, Default)]
        pub struct Settings {
            $($(#[$doc])* pub $field: Option<$type>,)*
        }

        impl Settings {
            pub const FLAGS: &[(&str, Flag)] = &[$($((concat!("--", $key), Flag::$flag),)?)*];

            pub fn set(&mut self, key: &str, value: Value) -> Result<()> {
                let set = match key {
                    $($($key => $parse(value).map(|parsed| self.$field = Some(parsed)),)?)*
                    _ => {
                        let keys = [$($($key,)?)*].join(", ");
                        return Err(format!("{key:?} is not one of {keys}, bin and site"));
                    }
                };
                set.map_err(|what| format!("{key} must be {what}"))
            }

            /// These settings, and those of `weaker` where these say nothing.
            pub fn or(self, weaker: Settings) -> Settings {
                Settings { $($field: self.$field.or(weaker.$field),)* }
            }
        }
    };
}

settings! {
    links: Vec<String> = ("links", Other, Value::texts),
    title: String = ("title", Other, Value::string),
    /// The problem whose settings, helpers and cases it uses.
    practice: String = ("practice", Other, Value::string),
    time: Duration = ("time-limit", Valued, Value::seconds),
    /// In bytes.
    memory: u64 = ("memory-limit", Valued, Value::megabytes),
    /// In bytes.
    stack: u64 = ("stack-limit", Valued, Value::megabytes),
    /// In bytes. Only a package states one.
    output: u64,
    source_limit: usize = ("source-limit", Valued, Value::bytes),
    tolerance: Tolerance = ("tolerance", Valued, Value::tolerance),
    spacing: Spacing = ("compare", Valued, |value| Value::one_of(value, COMPARISONS)),
    ignores_case: bool = ("ignore-case", Switch, Value::switch),
    /// A package's own, which those three change.
    comparison: Comparison,
    checker: Program = ("checker", Valued, Value::command),
    interactor: Program = ("interactor", Valued, Value::command),
    protocol: Protocol = ("protocol", Valued, |value| Value::one_of(value, PROTOCOLS)),
    input_file: String = ("input-file", Valued, Value::file_name),
    output_file: String = ("output-file", Valued, Value::file_name),
    /// The most that the input's first numbers may be.
    at_most: Vec<u64> = ("at-most", Other, Value::whole_numbers),
    /// The edition in which a submission is compiled.
    edition: &'static str = ("edition", Other, |value| Value::one_of(value, EDITIONS)),
    /// Whether its submission has fastio's tuned layer.
    is_tuned: bool = ("tuned", Other, Value::switch),
    /// The crates that its judge has, in place of those that the table of judges gives.
    kept: Vec<String> = ("keep", Other, Value::texts),
    /// Further ones, from the command line.
    also_kept: Vec<String>,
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
        check_sites(package).map_err(in_manifest)?;
        let shared = table.members().iter().filter(|(key, _)| key != "bin" && key != "site");
        let of_the_site = table["site"][site.unwrap_or_default()].members();
        for (key, value) in shared.chain(table["bin"][binary.name].members()).chain(of_the_site) {
            settings.set(key, Value::Stored(value, &package.folder)).map_err(in_manifest)?;
        }
        Ok(settings)
    }

    /// Those of a binary, even if another setting is faulty.
    pub fn stored_links(binary: Binary<'_>) -> impl Iterator<Item = &str> {
        let table = &binary.package.manifest["metadata"]["judge"];
        let own = &table["bin"][binary.name]["links"];
        (if *own == Json::Null { &table["links"] } else { own }).items().iter().flat_map(Json::text)
    }

    pub fn links(&self) -> &[String] {
        self.links.as_deref().unwrap_or_default()
    }

    /// The crates that the user says the judge has. A submission only imports them.
    pub fn kept(&self) -> impl Iterator<Item = &String> {
        self.kept.iter().chain(&self.also_kept).flatten()
    }

    pub fn comparison(&self) -> Comparison {
        let base = self.comparison.unwrap_or_default();
        Comparison {
            spacing: self.spacing.unwrap_or(base.spacing),
            ignores_case: self.ignores_case.unwrap_or(base.ignores_case),
            tolerance: self.tolerance.or(base.tolerance),
            ..base
        }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol.unwrap_or(Protocol::Testlib)
    }

    /// The judge of its first link, to which a submission goes.
    pub fn site(&self) -> Option<&'static Site> {
        Site::of(self.links().first()?)
    }

    /// In bytes, if the problem or its judge states one.
    pub fn source_limit(&self) -> Option<usize> {
        self.source_limit.or_else(|| self.site()?.source_limit)
    }

    pub fn limits(&self) -> Limits {
        let judges_stack = self.links().iter().filter_map(|link| Site::of(link)?.stack).min();
        Limits {
            time: self.time.unwrap_or(DEFAULT_TIME),
            memory: self.memory.unwrap_or(Limits::DEFAULT_MEMORY),
            output: self.output.unwrap_or(Limits::DEFAULT_OUTPUT),
            stack: self.stack.or(judges_stack).or(self.memory).unwrap_or(Limits::DEFAULT_STACK),
        }
    }

    /// Whether `input` keeps to `at_most`.
    pub fn allows(&self, input: &[u8]) -> bool {
        let words = input.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let numbers = words.map(|word| String::from_utf8_lossy(word).parse::<u128>().unwrap_or(0));
        self.at_most.iter().flatten().zip(numbers).all(|(&bound, number)| number <= bound.into())
    }
}

/// A table under `site` is used only when its name is asked for, so a typo there would never show.
fn check_sites(package: &Package) -> Result<()> {
    let links = package.programs("bin").flat_map(Settings::stored_links);
    let names = BTreeSet::from_iter(links.map(links::name));
    for (name, table) in package.manifest["metadata"]["judge"]["site"].members() {
        // Up to format 4, `new --like` left the original's tables in a copy with no links.
        if !names.contains(name) && !names.is_empty() {
            let names = Vec::from_iter(names).join(", ");
            return Err(format!("site.{name} matches none of its links, whose names are: {names}"));
        }
        for (key, value) in table.members() {
            let set = Settings::default().set(key, Value::Stored(value, &package.folder));
            set.map_err(|why| format!("site.{name}: {why}"))?;
        }
    }
    Ok(())
}
