//! The value of one setting. An error says what it must be.

use crate::files::Result;
use crate::process::Program;
use json::Json;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;
use text::Tolerance;

/// The seconds or megabytes that a limit may be.
pub const LIMITS: RangeInclusive<f64> = 0.001..=1e6;

#[derive(Clone, Copy)]
pub enum Value<'v> {
    /// From the manifest in this folder.
    Stored(&'v Json, &'v Path),
    /// From the command line, or from a package's file.
    Typed(&'v str),
}

impl<'v> Value<'v> {
    pub(super) fn text(self) -> Result<&'v str> {
        match self {
            Value::Stored(json, _) => json.text().ok_or("a string".into()),
            Value::Typed(text) => Ok(text),
        }
    }

    pub(super) fn string(self) -> Result<String> {
        self.text().map(String::from)
    }

    fn number(self) -> Option<f64> {
        match self {
            Value::Stored(json, _) => json.number(),
            Value::Typed(text) => text.parse().ok(),
        }
    }

    /// A stored one runs in its manifest's folder, and a typed one where the user is.
    pub(super) fn command(self) -> Result<Program> {
        let folder = if let Value::Stored(_, folder) = self { Some(folder) } else { None };
        Ok(Program::shell(self.text()?).in_folder(folder))
    }

    pub(super) fn file_name(self) -> Result<String> {
        let has_no_folder = |name: &&str| Path::new(name).file_name() == Some(name.as_ref());
        let name = self.text().ok().filter(has_no_folder);
        name.map(String::from).ok_or("the name of a file, with no folder".into())
    }

    pub(super) fn one_of<T, const N: usize>(self, choices: [(&str, T); N]) -> Result<T> {
        let names = choices.each_ref().map(|(name, _)| *name).join(" or ");
        let chosen = choices.into_iter().find(|&(name, _)| self.text() == Ok(name));
        chosen.map(|(_, meaning)| meaning).ok_or(names)
    }

    pub(super) fn switch(self) -> Result<bool> {
        match self {
            Value::Stored(Json::Bool(is_on), _) => Ok(*is_on),
            Value::Typed("") => Ok(true),
            _ => Err("true or false".into()),
        }
    }

    fn within(self, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
        let what = format!("a number of {unit} from {} to {}", range.start(), range.end());
        self.number().filter(|number| range.contains(number)).ok_or(what)
    }

    pub(super) fn seconds(self) -> Result<Duration> {
        self.within(LIMITS, "seconds").map(Duration::from_secs_f64)
    }

    pub(super) fn bytes(self) -> Result<usize> {
        Ok(self.within(1.0..=1e9, "bytes")? as usize)
    }

    /// As bytes.
    pub(crate) fn megabytes(self) -> Result<u64> {
        Ok((self.within(LIMITS, "megabytes")? * (1 << 20) as f64) as u64)
    }

    pub(super) fn tolerance(self) -> Result<Tolerance> {
        let fraction = self.number().filter(|number| (0.0..1.0).contains(number));
        fraction
            .map(Tolerance::either)
            .ok_or("a number from 0 to below 1, such as 1e-6 for six places".into())
    }

    fn list<T>(self, item: impl Fn(&Json) -> Option<T>) -> Option<Vec<T>> {
        let Value::Stored(Json::List(items), _) = self else { return None };
        items.iter().map(item).collect()
    }

    pub(super) fn texts(self) -> Result<Vec<String>> {
        self.list(|item| item.text().map(String::from)).ok_or("a list of strings".into())
    }

    pub(super) fn whole_numbers(self) -> Result<Vec<u64>> {
        self.list(|item| Some(item.number()? as u64)).ok_or("a list of numbers".into())
    }
}
