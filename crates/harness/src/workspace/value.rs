//! The value of one setting, as what it must be.

use crate::files::Result;
use json::Json;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

/// The seconds or megabytes that a limit may be.
pub const LIMITS: RangeInclusive<f64> = 0.001..=1e6;

pub(super) struct Value<'v> {
    pub(super) key: &'v str,
    pub(super) json: &'v Json,
}

impl<'v> Value<'v> {
    fn must_be<T>(&self, what: &str, found: Option<T>) -> Result<T> {
        found.ok_or_else(|| format!("{} must be {what}", self.key))
    }

    pub(super) fn text(&self) -> Result<&'v str> {
        self.must_be("a string", self.json.text())
    }

    pub(super) fn file_name(&self) -> Result<String> {
        let has_no_folder = |name: &&str| Path::new(name).file_name() == Some(name.as_ref());
        let name = self.json.text().filter(has_no_folder);
        self.must_be("the name of a file, with no folder", name.map(String::from))
    }

    pub(super) fn one_of<T>(&self, choices: [(&str, T); 2]) -> Result<T> {
        let names = choices.each_ref().map(|(name, _)| *name).join(" or ");
        let chosen = choices.into_iter().find(|(name, _)| self.json.text() == Some(name));
        self.must_be(&names, chosen.map(|(_, meaning)| meaning))
    }

    pub(super) fn switch(&self) -> Result<bool> {
        match self.json {
            Json::Bool(is_on) => Ok(*is_on),
            _ => self.must_be("true or false", None),
        }
    }

    pub(super) fn number(&self, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
        let what = format!("a number of {unit} from {} to {}", range.start(), range.end());
        self.must_be(&what, self.json.number().filter(|number| range.contains(number)))
    }

    pub(super) fn seconds(&self) -> Result<Duration> {
        self.number(LIMITS, "seconds").map(Duration::from_secs_f64)
    }

    /// As bytes.
    pub(super) fn megabytes(&self) -> Result<u64> {
        Ok((self.number(LIMITS, "megabytes")? * (1 << 20) as f64) as u64)
    }

    pub(super) fn fraction(&self) -> Result<f64> {
        let fraction = self.json.number().filter(|number| (0.0..1.0).contains(number));
        self.must_be("a number from 0 to below 1, such as 1e-6 for six places", fraction)
    }

    pub(super) fn list(&self) -> Result<&'v [Json]> {
        match self.json {
            Json::List(items) => Ok(items),
            _ => self.must_be("a list", None),
        }
    }

    pub(super) fn names(&self) -> Result<Vec<String>> {
        let names = self.list()?.iter().map(|item| item.text().map(String::from));
        self.must_be("a list of names", names.collect())
    }

    pub(super) fn whole_numbers(&self) -> Result<Vec<u64>> {
        let numbers = self.list()?.iter().map(|item| Some(item.number()? as u64));
        self.must_be("a list of numbers", numbers.collect())
    }
}
