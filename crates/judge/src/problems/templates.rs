//! The files from which problems and contests start.

use super::carried;
use harness::files;
use harness::judging::untouched::{own_templates, NAME};
use harness::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The folder that has all of ours, for the workspace at `root`.
pub fn standard(root: &Path) -> Result<PathBuf> {
    let of_a_checkout = root.join("scripts/templates");
    Ok(if of_a_checkout.is_dir() { of_a_checkout } else { carried::folder()?.join("templates") })
}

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
        Ok(Templates { own: own_templates(root), standard: standard(root)? })
    }

    /// The names of the files for one kind of problem, such as `checker`.
    pub fn names(&self, kind: &str) -> Result<Vec<String>> {
        let paths = files::list(&self.standard.join(kind))?;
        Ok(paths.iter().filter(|path| path.is_file()).map(|path| files::name(path)).collect())
    }

    /// The first of `choices` in the nearest folder that has any.
    pub fn find(&self, choices: &[&str]) -> Result<PathBuf> {
        let folders = self.own.iter().chain([&self.standard]);
        let mut paths = folders.flat_map(|folder| choices.iter().map(|choice| folder.join(choice)));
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
}

/// The text of a template, for the problem `name`.
pub fn fill(template: &Path, name: &str) -> Result<String> {
    Ok(files::read_text(template)?.replace(NAME, name))
}
