//! The files from which problems and contests start.

use super::carried;
use harness::files;
use harness::workspace::Binary;
use harness::Result;
use std::path::{Path, PathBuf};

/// Stands for the problem's name.
const NAME: &str = "@NAME@";
/// The templates of a problem's examples, with the role of each.
const EXAMPLES: [(&str, &str); 6] = [
    ("naive", "naive.rs"),
    ("check", "checker/check.rs"),
    ("interact", "interactive/interact.rs"),
    ("generate", "generate.rs"),
    ("generate", "checker/generate.rs"),
    ("generate", "interactive/generate.rs"),
];

pub struct Templates {
    /// The user's folders, from the nearest. Each may have any of the files.
    own: Vec<PathBuf>,
    /// The folder that has them all.
    standard: PathBuf,
}

impl Templates {
    /// Those for the workspace at `root`.
    pub fn of(root: &Path) -> Result<Templates> {
        let own = root.ancestors().map(|folder| folder.join("templates"));
        let mut standard = root.join("scripts/templates");
        if !standard.is_dir() {
            standard = carried::folder()?.join("scripts/templates");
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

    /// The template of `example`, if the user has done no more to it than format it.
    pub fn original_of(&self, example: Binary) -> Option<PathBuf> {
        let text = unformatted(&files::read_text(&example.target.source).ok()?);
        let of_its_role = EXAMPLES.iter().filter(|(role, _)| example.name.ends_with(role));
        let mut paths =
            of_its_role.flat_map(|(_, file)| self.folders().map(move |folder| folder.join(file)));
        paths.find(|path| {
            fill(path, &example.package.name).is_ok_and(|own| unformatted(&own) == text)
        })
    }
}

/// The text of a template, for the problem `name`.
pub fn fill(template: &Path, name: &str) -> Result<String> {
    Ok(files::read_text(template)?.replace(NAME, name))
}

/// `source` without all that `rustfmt` may add or take away.
fn unformatted(source: &str) -> String {
    source.replace(|letter: char| letter.is_whitespace() || ",;{}".contains(letter), "")
}
