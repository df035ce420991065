//! Whether an example is still as `new` made it. Such a one is about another problem.

use crate::files;
use crate::workspace::Binary;
use std::path::{Path, PathBuf};
use text::digest;

/// Stands for the problem's name in a template.
pub const NAME: &str = "@NAME@";
/// A template has the first, and a problem with many tests gets the second in its place.
pub const ONE_TEST: &str = "buffered(solve)";
pub const MANY_TESTS: &str = "each_test(solve)";

/// Starts an example's last line, which goes on with the digest of its code.
const MARK: &str = "// The tools ignore this file until you edit its code. It was made as ";

/// An example of format 4 or earlier has no mark, and is compared with these templates of its role.
const TEMPLATES: [(&str, &str); 7] = [
    ("naive", "naive.rs"),
    ("check", "checker/check.rs"),
    ("interact", "interactive/interact.rs"),
    ("generate", "generate.rs"),
    ("generate", "many-tests/generate.rs"),
    ("generate", "checker/generate.rs"),
    ("generate", "interactive/generate.rs"),
];
/// And with those that are no longer in use.
const EARLIER: [&str; 2] = [
    include_str!("../../earlier-templates/naive.txt"),
    include_str!("../../earlier-templates/generate.txt"),
];

/// The user's folders of templates for the workspace at `root`, from the nearest.
pub fn own_templates(root: &Path) -> Vec<PathBuf> {
    root.ancestors().map(|folder| folder.join("templates")).filter(|it| it.is_dir()).collect()
}

/// The text of a new example. A template that was copied from an example loses that one's mark.
pub fn marked(source: &str) -> String {
    let lines = source.split_inclusive('\n').filter(|line| mark_in(line).is_none());
    let mark = digest(essence(source).as_bytes());
    format!("{}\n\n{MARK}{mark}.\n", String::from_iter(lines).trim_end())
}

/// However it is named or formatted.
pub(super) fn is_untouched(example: Binary, template_folders: &[PathBuf]) -> bool {
    let Ok(source) = files::read_text(&example.target.source) else { return false };
    let text = essence(&source);
    if let Some(mark) = source.lines().find_map(mark_in) {
        return mark == digest(text.as_bytes());
    }
    let of_its_role = TEMPLATES.iter().filter(|(role, _)| example.name.ends_with(role));
    let paths =
        of_its_role.flat_map(|(_, file)| template_folders.iter().map(move |at| at.join(file)));
    let mut templates =
        paths.filter_map(|path| files::read_text(&path).ok()).chain(EARLIER.map(String::from));
    templates.any(|template| is_filled_from(&text, &essence(&template)))
}

fn mark_in(line: &str) -> Option<&str> {
    line.trim().strip_prefix(MARK)?.strip_suffix('.')
}

/// `source` without its header and its mark, and without all that `rustfmt` or an import may change.
fn essence(source: &str) -> String {
    let body = source.lines().filter(|line| !line.starts_with("//!") && mark_in(line).is_none());
    String::from_iter(body)
        .replace(|letter: char| letter.is_whitespace() || ",;{}".contains(letter), "")
        .replace(MANY_TESTS, ONE_TEST)
}

fn is_filled_from(text: &str, template: &str) -> bool {
    let Some((start, _)) = template.split_once(NAME) else { return text == template };
    let Some(rest) = text.strip_prefix(start) else { return false };
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let longest = rest.find(|letter| !is_in_a_name(letter)).unwrap_or(rest.len());
    (1..=longest).any(|len| template.replace(NAME, &rest[..len]) == text)
}
