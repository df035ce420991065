//! The little of YAML that a package's few keys need. A key is parsed only when it is asked for, and
//! whatever is not understood there is an error.

use crate::files::Result;

/// YAML gives these a meaning at the start of a value: a map, an anchor, an alias, a tag and so on.
const MARKS: [char; 13] = ['{', '}', '[', ']', ',', '&', '*', '!', '|', '>', '%', '@', '`'];

/// A value that has not been parsed yet.
pub(super) struct Yaml<'t> {
    file: &'t str,
    key: &'t str,
    /// What follows the key on its line.
    head: &'t str,
    /// The lines that belong to the key, without those that are blank or only a comment.
    below: Vec<&'t str>,
}

impl<'t> Yaml<'t> {
    /// The whole `text` of the file with this name.
    pub(super) fn new(file: &'t str, text: &'t str) -> Self {
        let lines = text.split(['\n', '\r']).filter(|line| !uncommented(line).is_empty());
        let is_a_start = |line: &&str| uncommented(line) == "---" || line.starts_with("%YAML");
        Yaml { file, key: "the top level", head: "", below: lines.skip_while(is_a_start).collect() }
    }

    /// The keys and values of a map.
    pub(super) fn entries(&self) -> Result<Vec<(&'t str, Yaml<'t>)>> {
        if !["", "{}", "~", "null"].contains(&uncommented(self.head)) {
            return self.refuse(self.head);
        }
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut entries: Vec<(&str, Yaml)> = Vec::new();
        for &line in self.below.iter().filter(|line| !["{}", "..."].contains(&line.trim_end())) {
            let continues = indent(line) > indent(self.below[0])
                || line.trim_start().starts_with([']', '}'])
                || list_item(line).is_some()
                || entries.last().is_some_and(|(_, last)| last.is_unfinished());
            match (entries.last_mut(), key_and_value(line)) {
                (Some((_, last)), _) if continues => last.below.push(line),
                (_, Some((key, head))) if !continues && indent(line) == indent(self.below[0]) => {
                    entries.push((key, Yaml { file: self.file, key, head, below: Vec::new() }))
                }
                _ => return self.refuse(line),
            }
        }
        Ok(entries)
    }

    /// The value of `key` in a map.
    pub(super) fn get(&self, key: &str) -> Result<Option<Yaml<'t>>> {
        let mut found = self.entries()?.into_iter().filter(|(name, _)| *name == key);
        match (found.next(), found.next()) {
            (first, None) => Ok(first.map(|(_, value)| value)),
            _ => Err(format!("{} has the key {key} twice", self.file)),
        }
    }

    /// The items of a list, each as it is, or else the words of a text.
    pub(super) fn words(&self) -> Result<Vec<String>> {
        let split = |text: &str| text.split_whitespace().map(String::from).collect();
        let (head, whole) = (uncommented(self.head), self.in_one_line());
        if [">", ">-", "|", "|-"].contains(&head) {
            Ok(split(&self.below.join(" ")))
        } else if head.is_empty() && self.below.first().and_then(|line| list_item(line)).is_some() {
            let item = |line: &&str| list_item(line).and_then(|item| scalar(uncommented(item)));
            self.below.iter().map(|line| item(line).map_or_else(|| self.refuse(line), Ok)).collect()
        } else if let Some(inside) = whole.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        {
            items_between_commas(inside).map_or_else(|| self.refuse(&whole), Ok)
        } else {
            Ok(split(&self.text()?.unwrap_or_default()))
        }
    }

    /// A single value, unless it is empty or null.
    pub(super) fn text(&self) -> Result<Option<String>> {
        match &self.in_one_line()[..] {
            "" | "~" | "null" => Ok(None),
            text => scalar(text).map_or_else(|| self.refuse(text), |text| Ok(Some(text))),
        }
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.in_one_line().starts_with(['"', '\''])
    }

    /// Whether a quote or a bracket is still open at the end of the lines so far.
    fn is_unfinished(&self) -> bool {
        let text = self.in_one_line();
        let has_open_quote = self.is_quoted() && !text[1..].contains(&text[..1]);
        has_open_quote || text.starts_with('[') && !text.contains(']')
    }

    fn in_one_line(&self) -> String {
        let lines = [self.head].into_iter().chain(self.below.iter().copied());
        Vec::from_iter(lines.map(uncommented)).join(" ").trim().into()
    }

    fn refuse<T>(&self, part: &str) -> Result<T> {
        let Yaml { file, key, .. } = self;
        if part.trim_start().starts_with('{') {
            return Err(format!(
                "braces in {file} are not supported; write {key} with a key to a line"
            ));
        }
        Err(format!("{:?}, in {key} of {file}, is YAML that is not supported", part.trim()))
    }
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let ends_the_key =
        |&(at, _): &(usize, &str)| line[at + 1..].chars().next().is_none_or(is_blank);
    let (colon, _) = line.match_indices(':').find(ends_the_key)?;
    let key = line[..colon].trim();
    // `<<` merges another map into this one.
    let is_plain =
        !key.starts_with(MARKS) && !key.starts_with(['?', '<']) && !key.starts_with("---");
    is_plain.then(|| (key.trim_matches(['"', '\'']), &line[colon + 1..]))
}

fn list_item(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('-').filter(|rest| rest.chars().next().is_none_or(is_blank))
}

fn is_blank(letter: char) -> bool {
    letter == ' ' || letter == '\t'
}

/// `line` without its comment, and trimmed. A `#` within quotes starts no comment.
fn uncommented(line: &str) -> &str {
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let after_a_word = || rest.find([' ', '\t', '[', ',']).map_or("", |end| &rest[end + 1..]);
        let next = quoted(rest).map_or_else(after_a_word, |(_, after)| after);
        // A comment needs a blank before it.
        let is_joined = !line[..line.len() - next.len()].ends_with(is_blank);
        rest = if is_joined { next.trim_start_matches('#') } else { next }.trim_start();
    }
    line[..line.len() - rest.len()].trim()
}

fn items_between_commas(mut rest: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    while !rest.trim().is_empty() {
        rest = rest.trim_start();
        let end = match quoted(rest) {
            Some((_, after)) => rest.len() - after.trim_start().len(),
            None => rest.find([',', '[', ']', '{', '}']).unwrap_or(rest.len()),
        };
        items.push(scalar(rest[..end].trim_end())?);
        rest = if end == rest.len() { "" } else { rest[end..].strip_prefix(',')? };
    }
    Some(items)
}

/// The value of `text`, if all of it is one quoted or plain string.
fn scalar(text: &str) -> Option<String> {
    if text.starts_with(['"', '\'']) {
        return quoted(text).filter(|(_, after)| after.is_empty()).map(|(value, _)| value);
    }
    let is_more = text.starts_with(MARKS)
        || text.starts_with("? ")
        || list_item(text).is_some()
        || key_and_value(text).is_some();
    (!is_more && !["", "~", "null"].contains(&text)).then(|| text.into())
}

/// The quoted string with which `text` starts, and what follows it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut letters = text.chars();
    let quote = letters.next().filter(|&first| first == '"' || first == '\'')?;
    let mut value = String::new();
    loop {
        value.push(match (letters.next()?, quote) {
            ('\'', '\'') if letters.as_str().starts_with('\'') => letters.next()?,
            ('\\', '"') => letters.next().filter(|&escaped| escaped == '"' || escaped == '\\')?,
            (letter, _) if letter == quote => return Some((value, letters.as_str())),
            (letter, _) => letter,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{Result, Yaml};

    fn words(text: &str) -> Result<Vec<String>> {
        Yaml::new("a.yaml", text).get("k")?.expect("the key is there").words()
    }

    #[test]
    fn a_value_may_be_written_in_any_style() {
        for (text, expected) in [
            ("---\n# k: no\nother:\n  k: no\nk: [a, 'b'] # both\n", &["a", "b"][..]),
            ("k:\n- a b # c\n- \"1,2\"\n- '-'\nz: &anchor {a: b}", &["a b", "1,2", "-"]),
            (
                "k: [\"a # b\", 'it''s',\n  \"\\\"\", '', it's ,\n]",
                &["a # b", "it's", "\"", "", "it's"],
            ),
            ("\"k\" : a,b  c#d\n  -e\r\n", &["a,b", "c#d", "-e"]),
            ("k: >-\n  a\n  [b]\n", &["a", "[b]"]),
            ("k: '-x 1'", &["-x", "1"]),
            ("name: \"a\nk: b\"\nz: [a,\nb]\nk: c", &["c"]),
            ("k: ~", &[]),
            ("k: []", &[]),
        ] {
            assert_eq!(words(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn what_is_not_understood_is_refused() {
        let values = [
            "*alias",
            "&anchor a",
            "!!str a",
            "{a: b}",
            "[[a]]",
            "[a: b]",
            "[a",
            "[a,,b]",
            "['a' b]",
            "'a",
            "\"\\n\"",
            "'a' b",
            "\n  a: b",
            "\n- - a",
            "\n- a: b",
            "\n- a\n  b",
            "\n-",
            "[~]",
            "a\nk: b",
            "a\n<<: *base",
            "a\n---\nz: b",
            "a\n? k\n: b",
            "|2\n   a",
        ];
        for text in values.map(|value| format!("k: {value}")).into_iter().chain(["k:a".into()]) {
            assert!(words(&text).is_err(), "{text}");
        }
    }
}
