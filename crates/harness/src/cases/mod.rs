//! The cases in a folder. What looks like a case but cannot run is a fault, not a skip.

mod constants;
mod kattis;
mod packages;
mod recipe;
mod rules;
mod yaml;

pub use recipe::{Digest, Recipe, CORNERS, LARGEST};
pub use rules::{Referee, Rules, Validator};

use crate::files::{self, list, name, Result};
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use text::{clip, normalized};

/// The words by which people name the files of a case.
const CASE_WORDS: [&str; 7] = ["in", "input", "out", "output", "ans", "answer", "expected"];

/// The folders of a package that have no cases.
const PARTS_OF_A_PACKAGE: &str = "answer_validators attachments gen generators grader graders \
    include input_format_validators input_validators input_visualizer output_validator \
    output_validators output_visualizer problem_statement sol solution statement static_validator \
    submissions visualizer visualizers";
/// Those in a Kattis package's `data` that test the package itself.
const TESTS_OF_A_PACKAGE: &str = "bad invalid_answer invalid_answers invalid_input invalid_inputs \
    invalid_output invalid_outputs testing_tool_test valid_output valid_outputs";

#[derive(Clone)]
pub struct Case {
    /// `<binary>/<case>`
    pub label: String,
    /// Its `.in` or its `.gen`.
    pub file: PathBuf,
    pub expected: Option<PathBuf>,
    /// What is wrong with its files, if anything.
    pub fault: Option<String>,
    /// How its package wants it judged, if it is in one.
    pub rules: Option<Rules>,
    /// Whether it came with that package, so that its bytes are exactly what the judge has.
    pub is_official: bool,
    /// Whether it is one of the problem that is being practised.
    pub is_borrowed: bool,
}

impl Case {
    pub fn is_generated(&self) -> bool {
        self.file.extension().is_some_and(|extension| extension == "gen")
    }

    pub fn has_a_weak_digest(&self) -> bool {
        self.is_generated() && Recipe::read(&self.file).is_ok_and(|it| it.has_a_weak_digest())
    }

    /// The words of its `.args`, which no shell reads.
    pub fn flags(&self) -> Result<Vec<String>> {
        if !self.has_flags() {
            return Ok(Vec::new());
        }
        let text = files::read_text(&self.file.with_extension("args"))?;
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
            let fault = Some("a case belongs in a folder that is named for its binary".into());
            cases.entry(String::new()).or_default().push(Case { fault, ..case });
        }
    }
    Ok(cases)
}

/// All the cases in one binary's folder, at any depth.
pub fn within(folder: &Path, label: &str) -> Result<Vec<Case>> {
    let package_rules = LazyCell::new(|| Rules::of_a_package(folder));
    let mut cases = Vec::new();
    for path in files::walk_again(folder, &may_hold_tests, &is_in_a_kattis_package)? {
        let above = path.strip_prefix(folder).ok().and_then(Path::parent).unwrap_or(Path::new(""));
        let parts = above.iter().map(|part| format!("/{}", part.to_string_lossy()));
        let label = format!("{label}{}", String::from_iter(parts)).replace("/data/s", "/s");
        if let Some(case) = case(&path, &label) {
            let own_rules = Rules::of(folder, &path)?;
            let is_official = own_rules.is_some();
            // A case that was added beside a package's own goes by its rules too.
            let rules = if is_official { own_rules } else { package_rules.clone()? };
            cases.push(Case { rules, is_official, ..case });
        }
    }
    Ok(cases)
}

/// A package of Kattis or of Library Checker has other files that are named as cases are.
fn may_hold_tests(folder: &Path) -> bool {
    let has = |part: &str| folder.with_file_name(part).exists();
    let is_among = |names: &str| names.split(' ').any(|listed| folder.ends_with(listed));
    if folder.parent().is_some_and(is_kattis_data) {
        return !is_among(TESTS_OF_A_PACKAGE);
    }
    let is_in_a_package = folder.parent().is_some_and(kattis::is_a_package) || has("info.toml");
    !(is_in_a_package && is_among(PARTS_OF_A_PACKAGE) || is_among("gen") && has("in") && has("out"))
}

/// Whether it is the `data` folder of a Kattis package, under this name or behind a link.
fn is_kattis_data(folder: &Path) -> bool {
    let is_it =
        |path: &Path| path.ends_with("data") && path.parent().is_some_and(kattis::is_a_package);
    is_it(folder) || folder.canonicalize().is_ok_and(|real| is_it(&real))
}

/// There a group may link to another group's cases, to judge them again with its own flags.
fn is_in_a_kattis_package(folder: &Path) -> bool {
    let is_in_one = |path: &Path| path.ancestors().any(is_kattis_data);
    is_in_one(folder) || folder.canonicalize().is_ok_and(|real| is_in_one(&real))
}

/// The file of the same name in the folder `other`, if `path` is in the folder `own` beside that.
fn counterpart(path: &Path, own: &str, other: &str) -> Option<PathBuf> {
    let folder = path.parent().filter(|folder| name(folder) == own)?;
    Some(folder.with_file_name(other).join(path.file_name()?))
}

fn case(path: &Path, folder: &str) -> Option<Case> {
    let find = |own: &str, other: &str, extensions: [&str; 2]| {
        let places = [Some(path.to_owned()), counterpart(path, own, other)].into_iter().flatten();
        let files = places.flat_map(|place| extensions.map(|end| place.with_extension(end)));
        Vec::from_iter(files.filter(|file| file.is_file()))
    };
    let file = name(path);
    let answers = find("in", "out", ["ans", "out"]);
    let (shown, fault) = match path.extension().and_then(|extension| extension.to_str()) {
        Some("in" | "gen") => (name(&path.with_extension("")), dispute(path, &answers)),
        Some("out" | "ans" | "args") if !find("out", "in", ["in", "gen"]).is_empty() => {
            return None
        }
        Some("out" | "ans" | "args") => (file, Some("there is no .in file beside it".into())),
        _ if looks_like_a_case(&file) => {
            (file, Some("an input's name must end in .in, and its answer's in .out".into()))
        }
        None if is_a_broken_link(path) => {
            (file, Some("it should link to a folder of cases, but leads nowhere".into()))
        }
        _ => return None,
    };
    let label = clip(&format!("{folder}/{shown}"), 200);
    Some(Case {
        label,
        file: path.into(),
        expected: answers.into_iter().next(),
        fault,
        rules: None,
        is_official: false,
        is_borrowed: false,
    })
}

/// Git on Windows turns a link into a file that holds its target.
fn is_a_broken_link(path: &Path) -> bool {
    files::read(path).map_or(path.is_symlink(), |text| text.starts_with(b"../"))
}

/// Why the answers to `input` cannot be trusted. In a Kattis package `.out` is only for show.
fn dispute(input: &Path, answers: &[PathBuf]) -> Option<String> {
    let is_kattis =
        input.ancestors().any(|up| up.ends_with("data/sample") || up.ends_with("data/secret"));
    if is_kattis {
        return None;
    }
    let text = |file: &PathBuf| files::read(file).map(|text| normalized(&text));
    let (first, others) = answers.split_first()?;
    let other = others.iter().find(|other| text(other) != text(first))?;
    Some(format!(
        "{} and {} differ; delete the one that is not the answer",
        name(first),
        name(other)
    ))
}

/// Such as `input2.txt`, `a.in.txt`, `B.IN`, `out.3`, or Polygon's `01` and `01.a`.
fn looks_like_a_case(file: &str) -> bool {
    let file = file.to_lowercase();
    let words = file.split(|letter: char| !letter.is_ascii_alphabetic());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_plain = ["txt", "dat", "a", "in", "out", "ans"].contains(&extension)
        || extension.bytes().all(|byte| byte.is_ascii_digit());
    let is_a_number =
        matches!(words[..], [] | ["a"] | ["txt"]) && file.starts_with(char::is_numeric);
    is_plain && (is_a_number || words.iter().any(|word| CASE_WORDS.contains(word)))
}
