//! The `constants` of a Kattis package, which replace `{{name}}` in its validator and its arguments.

use super::yaml::Yaml;
use crate::files::Result;

/// Each spelling, such as `{{name}}`, and its text. One that cannot be read is an error only where it
/// is used.
#[derive(Clone, Default)]
pub struct Constants(Vec<(String, Result<String>)>);

impl Constants {
    pub(super) fn of(problem: &Yaml) -> Result<Constants> {
        let mut all = Vec::new();
        for (name, value) in
            problem.get("constants")?.map_or(Ok(Vec::new()), |map| map.entries())?
        {
            // A constant is one value, or a map of variants, of which `value` is the usual one.
            let variants = value.entries().ok().filter(|variants| !variants.is_empty());
            for (variant, value) in variants.unwrap_or(vec![("value", value)]) {
                let text = text_of(name, &value);
                if variant == "value" {
                    all.push((["{{", name, "}}"].concat(), text.clone()));
                }
                all.push((["{{", name, ".", variant, "}}"].concat(), text));
            }
        }
        Ok(Constants(all))
    }

    pub(super) fn fill_in_text(&self, text: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.fill_in(text.as_bytes())?).into())
    }

    /// All other bytes stay as they are, even if they are not UTF-8.
    pub fn fill_in(&self, mut rest: &[u8]) -> Result<Vec<u8>> {
        if self.0.is_empty() {
            return Ok(rest.into());
        }
        let mut filled = Vec::new();
        while let Some((&byte, after_it)) = rest.split_first() {
            match self.0.iter().find(|(spelling, _)| rest.starts_with(spelling.as_bytes())) {
                Some((spelling, text)) => {
                    filled.extend(text.clone()?.bytes());
                    rest = &rest[spelling.len()..];
                }
                None => {
                    filled.push(byte);
                    rest = after_it;
                }
            }
        }
        Ok(filled)
    }
}

/// YAML reads `1_000` as 1000.
fn text_of(name: &str, value: &Yaml) -> Result<String> {
    let text = value.text()?.ok_or(format!("the constant {name} has no value"))?;
    let digits = text.replace('_', "");
    Ok(if !value.is_quoted() && digits.parse::<i128>().is_ok() { digits } else { text })
}
