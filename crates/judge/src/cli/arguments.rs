//! Command lines. Each command turns its own into a struct, once.

use harness::Result;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

pub struct Arguments {
    /// Those that are not flags or their values.
    pub names: Vec<String>,
    given: Vec<(&'static str, OsString)>,
}

impl Arguments {
    /// `switches` stand alone, and `options` take a value as `--option VALUE` or `--option=VALUE`.
    pub fn parse(
        arguments: Vec<OsString>,
        switches: &[&'static str],
        options: &[&'static str],
    ) -> Result<Arguments> {
        let mut names = Vec::new();
        let mut given = Vec::new();
        let mut rest = arguments.into_iter();
        while let Some(argument) = rest.next() {
            let text = argument.to_string_lossy();
            let (flag, attached) = text
                .split_once('=')
                .map_or((&*text, None), |(flag, value)| (flag, Some(value.into())));
            if let Some(&switch) = switches.iter().find(|&&switch| switch == text) {
                given.push((switch, OsString::new()));
            } else if let Some(&option) = options.iter().find(|&&option| option == flag) {
                given.push((
                    option,
                    attached.or_else(|| rest.next()).ok_or(format!("{option} needs a value"))?,
                ));
            } else if text.starts_with('-') {
                return Err(format!("unknown flag {text:?}; try --help"));
            } else {
                names.push(text.into());
            }
        }
        Ok(Arguments { names, given })
    }

    fn values<'a>(&'a self, flag: &'a str) -> impl Iterator<Item = &'a OsString> {
        self.given.iter().filter(move |(name, _)| *name == flag).map(|(_, value)| value)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.values(flag).next().is_some()
    }

    pub fn paths(&self, flag: &str) -> Vec<PathBuf> {
        self.values(flag).map(PathBuf::from).collect()
    }

    pub fn path(&self, flag: &str) -> Option<PathBuf> {
        self.paths(flag).pop()
    }

    /// The last value given.
    pub fn text(&self, flag: &str) -> Option<String> {
        self.texts(flag).pop()
    }

    pub fn texts(&self, flag: &str) -> Vec<String> {
        self.values(flag).map(|value| value.to_string_lossy().into()).collect()
    }

    pub fn whole_number<T: FromStr>(&self, flag: &str) -> Result<Option<T>> {
        let parse = |text: String| {
            text.parse()
                .map_err(|_| format!("{flag} takes a whole number in its range, not {text:?}"))
        };
        self.text(flag).map(parse).transpose()
    }

    /// The flags other than `except`, as they would be typed again.
    pub fn retyped(&self, except: &[&str]) -> String {
        let kept = self.given.iter().filter(|(flag, _)| !except.contains(flag));
        kept.map(|(flag, value)| match value.to_string_lossy() {
            value if value.is_empty() => format!(" {flag}"),
            value if cfg!(windows) => format!(" {flag} \"{}\"", value.replace('"', "\"\"")),
            value => format!(" {flag} '{}'", value.replace('\'', r"'\''")),
        })
        .collect()
    }
}
