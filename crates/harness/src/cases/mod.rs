//! The cases in a folder. What looks like a case but cannot run is a fault, not a skip.

mod recipe;

pub use recipe::{digest, Recipe, LARGEST};

use crate::files::{self, list, name, Result};
use crate::text::clip;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Case {
    /// `<binary>/<case>`
    pub label: String,
    /// Its `.in` or its `.gen`.
    pub file: PathBuf,
    pub expected: Option<PathBuf>,
    /// What is wrong with its files, if anything.
    pub fault: Option<&'static str>,
}

impl Case {
    pub fn is_generated(&self) -> bool {
        self.file.extension().is_some_and(|extension| extension == "gen")
    }

    /// The words of its `.args`, which no shell reads.
    pub fn flags(&self) -> Result<Vec<String>> {
        let text = if self.has_flags() {
            files::read_text(&self.file.with_extension("args"))?
        } else {
            String::new()
        };
        Ok(text.split_whitespace().map(String::from).collect())
    }

    pub fn has_flags(&self) -> bool {
        self.file.with_extension("args").exists()
    }

    /// Whether a judge could send it, so that it is fair to anyone's solution.
    pub fn is_fair(&self) -> bool {
        !self.has_flags() && !name(&self.file).starts_with("beyond-")
    }
}

/// The cases of a `testdata` folder, by the name of the folder that each is in. Those that lie loose
/// at the top have the empty name.
pub fn by_binary(folder: &Path) -> Result<BTreeMap<String, Vec<Case>>> {
    let mut cases: BTreeMap<String, Vec<Case>> = BTreeMap::new();
    for path in list(folder)? {
        if path.is_dir() {
            cases.insert(name(&path), within(&path, &name(&path))?);
        } else if let Some(case) = case(&path, ".") {
            let fault = Some("a case belongs in a folder that is named for its binary");
            cases.entry(String::new()).or_default().push(Case { fault, ..case });
        }
    }
    Ok(cases)
}

/// All the cases in one binary's folder, at any depth. Of a Kattis or a Library Checker package,
/// only the folders that hold tests count.
pub fn within(folder: &Path, label: &str) -> Result<Vec<Case>> {
    let has = |part: &str| folder.join(part).is_dir();
    let is_package = ["problem.yaml", "info.toml"].iter().any(|file| folder.join(file).is_file())
        || has("data/secret")
        || has("data/sample")
        || has("in") && has("out") && has("gen");
    let tests = ["data/sample", "data/secret", "in"].into_iter().filter(|part| has(part));
    let mut cases = Vec::new();
    for path in
        if is_package { tests.map(|part| folder.join(part)).collect() } else { list(folder)? }
    {
        if path.is_dir() {
            cases.extend(within(&path, &format!("{label}/{}", name(&path)))?);
        } else {
            cases.extend(case(&path, label));
        }
    }
    Ok(cases)
}

/// The file of the same name in the folder `other`, if `path` is in the folder `own` beside that.
fn counterpart(path: &Path, own: &str, other: &str) -> Option<PathBuf> {
    let folder = path.parent().filter(|folder| name(folder) == own)?;
    Some(folder.with_file_name(other).join(path.file_name()?))
}

fn case(path: &Path, folder: &str) -> Option<Case> {
    let find = |own: &str, other: &str, extensions: [&str; 2]| {
        let places = [Some(path.to_owned()), counterpart(path, own, other)].into_iter().flatten();
        places
            .flat_map(|place| extensions.map(|extension| place.with_extension(extension)))
            .find(|file| file.is_file())
    };
    let file = name(path);
    let fault = match path.extension()?.to_str()? {
        "in" | "gen" => None,
        "out" | "ans" | "args" if find("out", "in", ["in", "gen"]).is_none() => {
            Some("there is no .in file beside it")
        }
        _ if [".in", ".in.txt"].iter().any(|end| file.to_lowercase().ends_with(end)) => {
            Some("an input's name must end in .in")
        }
        _ => return None,
    };
    let shown = if fault.is_none() { path.file_stem()?.to_string_lossy().into() } else { file };
    let label = clip(&format!("{folder}/{shown}"), 200);
    Some(Case { label, file: path.into(), expected: find("in", "out", ["out", "ans"]), fault })
}
