//! The files of a `testdata` folder. What looks like a case but cannot run is a fault, not a skip.

use crate::files::{self, list, name};
use crate::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Case {
    /// `<binary>/<case>`
    pub label: String,
    pub input: PathBuf,
    /// What is wrong with its files, if anything.
    pub fault: Option<&'static str>,
}

impl Case {
    pub fn expected(&self) -> Result<Vec<u8>> {
        files::read(&self.input.with_extension("out"))
    }

    /// The words of its `.args`, which no shell reads.
    pub fn flags(&self) -> Result<Vec<String>> {
        let path = self.input.with_extension("args");
        let text = if path.exists() { files::read_text(&path)? } else { String::new() };
        Ok(text.split_whitespace().map(String::from).collect())
    }

    /// Whether a judge could send it, so that it is fair to anyone's solution.
    pub fn is_fair(&self) -> bool {
        !self.input.with_extension("args").exists() && !name(&self.input).starts_with("beyond-")
    }
}

/// The cases under `folders`, by the name of the folder that each is in. Those that lie loose at
/// the top have the empty name.
pub fn find(folders: &[PathBuf]) -> Result<BTreeMap<String, Vec<Case>>> {
    let mut cases: BTreeMap<String, Vec<Case>> = BTreeMap::new();
    for folder in folders {
        for path in list(folder)? {
            if path.is_dir() {
                gather(&path, &name(&path), cases.entry(name(&path)).or_default())?;
            } else if let Some(case) = case(&path, ".") {
                let fault = Some("a case belongs in a folder that is named for its binary");
                cases.entry(String::new()).or_default().push(Case { fault, ..case });
            }
        }
    }
    Ok(cases)
}

fn gather(folder: &Path, label: &str, cases: &mut Vec<Case>) -> Result<()> {
    for path in list(folder)? {
        if path.is_dir() {
            gather(&path, &format!("{label}/{}", name(&path)), cases)?;
        } else {
            cases.extend(case(&path, label));
        }
    }
    Ok(())
}

fn case(path: &Path, folder: &str) -> Option<Case> {
    let file = name(path);
    let fault = match path.extension()?.to_str()? {
        "in" if path.with_extension("out").is_file() => None,
        "in" => Some("there is no .out file beside it"),
        "out" | "args" if !path.with_extension("in").is_file() => {
            Some("there is no .in file beside it")
        }
        _ if [".in", ".in.txt"].iter().any(|end| file.to_lowercase().ends_with(end)) => {
            Some("an input's name must end in .in")
        }
        _ => return None,
    };
    let shown = if fault.is_none() { &file[..file.len() - ".in".len()] } else { &file };
    Some(Case {
        label: crate::terminal::clip(&format!("{folder}/{shown}"), 200),
        input: path.into(),
        fault,
    })
}
