//! The little of YAML that a package's few keys need.

use crate::files::{self, Result};
use std::path::Path;

/// The text of a file, unless a key that counts here could be hidden in braces.
pub(super) fn read(file: &Path) -> Result<String> {
    let text = files::read_text(file)?;
    let has_braces = |line: &str| {
        line.strip_prefix("limits:").unwrap_or(line).trim_start_matches(' ').starts_with('{')
    };
    let is_hidden = text
        .lines()
        .any(|line| has_braces(line) && !line.starts_with(' ') && !line.trim_end().ends_with("{}"));
    if is_hidden {
        return Err(format!(
            "braces in {} are not supported; write a key to a line",
            files::name(file)
        ));
    }
    Ok(text)
}

/// The words of the value at `path`, be it one word, several, or a list of either style.
pub(super) fn words(text: &str, path: &[&str]) -> Option<Vec<String>> {
    let uncommented = text.lines().map(|line| line.split(" #").next().unwrap_or(line));
    let has_content = |line: &&str| !matches!(line.trim_start().chars().next(), None | Some('#'));
    let mut lines: Vec<&str> =
        uncommented.filter(has_content).filter(|&line| line != "---").collect();
    for key in path {
        lines = value(&lines, key)?;
    }
    let is_separator = |letter: char| letter.is_whitespace() || "[],\"'".contains(letter);
    let words = lines.iter().flat_map(|line| line.split(is_separator));
    Some(words.filter(|word| !["", "-", ">", ">-", "|"].contains(word)).map(String::from).collect())
}

/// What follows `key`, among the least indented of `lines`, and the lines that hang from it.
fn value<'t>(lines: &[&'t str], key: &str) -> Option<Vec<&'t str>> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let least = indent(lines.first()?);
    let (index, rest) = lines.iter().enumerate().find_map(|(index, line)| {
        let (name, rest) = line.split_once(':')?;
        let is_the_key = indent(line) == least && name.trim().trim_matches(['"', '\'']) == key;
        is_the_key.then_some((index, rest))
    })?;
    let hangs = |line: &&&str| indent(line) > least || line.trim_start().starts_with("- ");
    let below = lines[index + 1..].iter().take_while(hangs).copied();
    Some(Some(rest).filter(|rest| !rest.trim().is_empty()).into_iter().chain(below).collect())
}

#[test]
fn a_value_may_be_written_in_any_style() {
    let text = "---\n# type: no\nsource:\n  type: book\ntype: [scoring, 'interactive'] # both\n\
        flags:\n- a\n- \"1e-6\"\nlimits:\n    memory: 64\nempty:\n";
    assert_eq!(words(text, &["type"]).unwrap(), ["scoring", "interactive"]);
    assert_eq!(words(text, &["flags"]).unwrap(), ["a", "1e-6"]);
    assert_eq!(words(text, &["limits", "memory"]).unwrap(), ["64"]);
    assert_eq!([words(text, &["empty"]), words(text, &["memory"])], [Some(vec![]), None]);
}
