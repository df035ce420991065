//! The `constants` of a Kattis package, which replace `{{name}}` in its validator and its arguments.

use super::yaml::Yaml;
use crate::files::Result;

/// A value that cannot be read is an error only where it is used.
#[derive(Clone, Default)]
pub struct Constants(Vec<(String, Result<String>)>);

impl Constants {
    pub(super) fn of(problem: &Yaml) -> Result<Constants> {
        let Some(map) = problem.get("constants")? else { return Ok(Constants::default()) };
        let constant = |(name, value): (&str, Yaml)| {
            let empty = format!("the constant {name} has no value");
            (name.into(), value.text().and_then(|text| text.ok_or(empty)))
        };
        Ok(Constants(map.entries()?.into_iter().map(constant).collect()))
    }

    pub(super) fn fill_in_text(&self, text: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.fill_in(text.as_bytes())?).into())
    }

    /// All other bytes stay as they are, even if they are not UTF-8.
    pub fn fill_in(&self, mut rest: &[u8]) -> Result<Vec<u8>> {
        let mut filled = Vec::new();
        while let Some((&byte, after_it)) = rest.split_first() {
            match self.at_the_start_of(rest) {
                Some((value, after_the_name)) => {
                    filled.extend(value.clone()?.bytes());
                    rest = after_the_name;
                }
                None => {
                    filled.push(byte);
                    rest = after_it;
                }
            }
        }
        Ok(filled)
    }

    /// `{{name.value}}` is another spelling. Other variants belong to a map, which cannot be read.
    fn at_the_start_of<'t>(&self, text: &'t [u8]) -> Option<(&Result<String>, &'t [u8])> {
        let text = text.strip_prefix(b"{{")?;
        self.0.iter().find_map(|(name, value)| {
            let rest = text.strip_prefix(name.as_bytes())?;
            let variant = || rest.strip_prefix(b".").filter(|_| value.is_err());
            let rest = rest.strip_prefix(b"}}").or(rest.strip_prefix(b".value}}")).or_else(variant);
            Some((value, rest?))
        })
    }
}
