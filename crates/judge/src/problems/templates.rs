//! The files from which problems and contests start.

use super::carried;
use harness::files;
use harness::workspace::Binary;
use harness::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Stands for the problem's name.
const NAME: &str = "@NAME@";
/// The templates of a problem's examples, with the role of each.
const EXAMPLES: [(&str, &str); 7] = [
    ("naive", "naive.rs"),
    ("check", "checker/check.rs"),
    ("interact", "interactive/interact.rs"),
    ("generate", "generate.rs"),
    ("generate", "many-tests/generate.rs"),
    ("generate", "checker/generate.rs"),
    ("generate", "interactive/generate.rs"),
];

/// What earlier releases made. A problem may still have one of these, untouched.
const EARLIER: [&str; 2] = [
    include_str!("../../earlier-templates/naive.txt"),
    include_str!("../../earlier-templates/generate.txt"),
];
/// A template has the first, and a problem with many tests gets the second in its place.
pub const ONE_TEST: &str = "buffered(solve)";
pub const MANY_TESTS: &str = "each_test(solve)";

pub struct Templates {
    /// The user's folders, from the nearest. Each may have any of the files.
    own: Vec<PathBuf>,
    /// The folder that has them all.
    standard: PathBuf,
}

/// The files in the user's folders that replace none of ours.
#[derive(Default)]
pub struct Extras {
    /// Each place within `src`, and its template.
    pub modules: BTreeMap<PathBuf, PathBuf>,
    pub left_out: Vec<PathBuf>,
}

impl Templates {
    /// Those for the workspace at `root`.
    pub fn of(root: &Path) -> Result<Templates> {
        let own = root.ancestors().map(|folder| folder.join("templates"));
        let mut standard = root.join("scripts/templates");
        if !standard.is_dir() {
            standard = carried::folder()?.join("templates");
        }
        Ok(Templates { own: own.filter(|folder| folder.is_dir()).collect(), standard })
    }

    fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.own.iter().chain([&self.standard])
    }

    /// The names of the files for one kind of problem, such as `checker`.
    pub fn names(&self, kind: &str) -> Result<Vec<String>> {
        let paths = files::list(&self.standard.join(kind))?;
        Ok(paths.iter().filter(|path| path.is_file()).map(|path| files::name(path)).collect())
    }

    /// The first of `choices` in the nearest folder that has any.
    pub fn find(&self, choices: &[&str]) -> Result<PathBuf> {
        let mut paths =
            self.folders().flat_map(|folder| choices.iter().map(|choice| folder.join(choice)));
        let missing = || format!("{} lacks {}", self.standard.display(), choices.join(" or "));
        paths.find(|path| path.is_file()).ok_or_else(missing)
    }

    /// Those for a problem that starts from the template `main`. A file in a subfolder such as
    /// `interactive` counts only if `main` is beside it.
    pub fn extras(&self, main: &Path) -> Result<Extras> {
        let mut extras = Extras::default();
        // The nearest come last, and replace the others.
        for folder in self.own.iter().rev() {
            let mut all = files::walk(folder, &|inner| !inner.ends_with("target"))?;
            let is_a_module = |file: &PathBuf| file.extension() == Some("rs".as_ref());
            let is_for_us = |file: &PathBuf| {
                self.is_a_template(file, folder)
                    || is_a_module(file) && file.parent() == Some(folder)
            };
            if !all.iter().any(is_for_us) {
                // The folder has that name by chance.
                continue;
            }
            all.retain(|file| !self.is_a_template(file, folder));
            all.sort_by_key(|file| self.home_of(file, folder) != *folder);
            for file in all {
                let home = self.home_of(&file, folder);
                if home != *folder && main.parent() != Some(&home) {
                    continue;
                } else if is_a_module(&file) {
                    let place = file.strip_prefix(&home).unwrap_or(&file);
                    extras.modules.insert(place.into(), file.clone());
                } else {
                    extras.left_out.push(file);
                }
            }
        }
        Ok(extras)
    }

    /// Whether it replaces one of ours, for all problems or for one kind.
    fn is_a_template(&self, file: &Path, folder: &Path) -> bool {
        let home = self.home_of(file, folder);
        let places = [file.strip_prefix(folder), file.strip_prefix(&home)];
        places.iter().flatten().any(|place| self.standard.join(place).is_file())
    }

    /// `folder` or, if `file` is for one kind of problem, the subfolder for that kind.
    fn home_of(&self, file: &Path, folder: &Path) -> PathBuf {
        let parts = file.strip_prefix(folder).into_iter().flatten();
        folder.join(PathBuf::from_iter(parts.take_while(|part| self.standard.join(part).is_dir())))
    }

    /// Whether `example` is still one of the templates, under any name and however it is formatted.
    pub fn is_untouched(&self, example: Binary) -> bool {
        let Ok(text) = files::read_text(&example.target.source) else { return false };
        let text = essence(&text);
        let of_its_role = EXAMPLES.iter().filter(|(role, _)| example.name.ends_with(role));
        let paths =
            of_its_role.flat_map(|(_, file)| self.folders().map(move |folder| folder.join(file)));
        let mut templates =
            paths.filter_map(|path| files::read_text(&path).ok()).chain(EARLIER.map(String::from));
        templates.any(|template| is_filled_from(&text, &essence(&template)))
    }
}

/// The text of a template, for the problem `name`.
pub fn fill(template: &Path, name: &str) -> Result<String> {
    Ok(files::read_text(template)?.replace(NAME, name))
}

/// `source` without its header, and without all that `rustfmt` or an import may change.
fn essence(source: &str) -> String {
    let body = String::from_iter(source.lines().filter(|line| !line.starts_with("//!")));
    body.replace(|letter: char| letter.is_whitespace() || ",;{}".contains(letter), "")
        .replace(MANY_TESTS, ONE_TEST)
}

fn is_filled_from(text: &str, template: &str) -> bool {
    let Some((start, _)) = template.split_once(NAME) else { return text == template };
    let Some(rest) = text.strip_prefix(start) else { return false };
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let longest = rest.find(|letter| !is_in_a_name(letter)).unwrap_or(rest.len());
    (1..=longest).any(|len| template.replace(NAME, &rest[..len]) == text)
}
