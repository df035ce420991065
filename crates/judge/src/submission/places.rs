//! A panic names a line of the one file. The user needs the line that they wrote.

use super::source::Submission;
use std::path::{Path, PathBuf};

/// The folder in which a compiled submission believes its source to be.
pub const FOLDER: &str = "bundled";

pub struct Places {
    /// What stands before a line's number.
    start: String,
    text: String,
    files: Vec<PathBuf>,
    root: PathBuf,
}

impl Places {
    pub fn new(submission: &Submission, root: &Path) -> Places {
        let start = format!("{}.rs:", Path::new(FOLDER).join(&submission.name).display());
        Places {
            start,
            text: submission.text.clone(),
            files: submission.files.clone(),
            root: root.into(),
        }
    }

    /// `errors` with `src/main.rs:4` for `bundled/a.rs:6:22`, wherever that is sure.
    pub fn in_the_sources(&self, errors: &str) -> String {
        let rewrite = |line: &str| {
            let (before, place) = line.split_once(&self.start)?;
            let (number, column) = place.split_once(':')?;
            let (file, number) = bundle::origin(&self.text, number.parse().ok()?, &self.files)?;
            let file = file.strip_prefix(&self.root).unwrap_or(file).display();
            let after = column.trim_start_matches(|letter: char| letter.is_ascii_digit());
            Some(format!("{before}{file}:{number}{after}"))
        };
        let is_a_panic = |line: &&str| line.contains("panicked at");
        let lines = errors.split_inclusive('\n');
        lines
            .map(|line| Some(line).filter(is_a_panic).and_then(rewrite).unwrap_or(line.into()))
            .collect()
    }
}
