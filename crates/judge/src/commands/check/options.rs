//! The command line of `check`.

use crate::cli::Arguments;
use crate::problems::{flags, Selection};
use harness::Result;
use std::ffi::OsString;
use std::path::PathBuf;

const SWITCHES: [&str; 6] = ["--bundled", "--tuned", "--largest", "--watch", "--wrong", "--record"];
const OPTIONS: [&str; 6] = ["--testdata", "--rustc", "--edition", "--command", "--keep", "--case"];

pub struct Options {
    pub selection: Selection,
    pub subject: Subject,
    /// What the names of the cases must contain.
    pub case: Option<String>,
    pub wants_the_largest: bool,
    pub watches: bool,
    pub records: bool,
    /// Every command line that was given, for the files that it names.
    pub commands: Vec<String>,
}

/// Which program is run.
pub enum Subject {
    CargosBuild,
    /// With the compiler that was named, if one was.
    Submission(Option<PathBuf>),
    Command(String),
    WrongSolutions,
}

impl Options {
    pub fn parse(arguments: Vec<OsString>) -> Result<Options> {
        let arguments = flags::parse(arguments, &SWITCHES, &OPTIONS)?;
        refuse_contradictions(&arguments)?;
        let subject = match arguments.text("--command") {
            Some(command) => Subject::Command(command),
            None if arguments.has("--bundled") => Subject::Submission(arguments.path("--rustc")),
            None if arguments.has("--wrong") => Subject::WrongSolutions,
            None => Subject::CargosBuild,
        };
        let commands = ["--command", "--checker", "--interactor"].map(|flag| arguments.text(flag));
        Ok(Options {
            selection: Selection::new(&arguments)?,
            subject,
            case: arguments.text("--case"),
            wants_the_largest: arguments.has("--largest"),
            watches: arguments.has("--watch"),
            records: arguments.has("--record"),
            commands: commands.into_iter().flatten().collect(),
        })
    }
}

fn refuse_contradictions(arguments: &Arguments) -> Result<()> {
    let has_any = |flags: &[&str]| flags.iter().any(|flag| arguments.has(flag));
    if arguments.has("--command") && arguments.has("--bundled") {
        Err("--command does not go with --bundled".into())
    } else if !arguments.has("--bundled") && has_any(&["--rustc", "--edition", "--tuned", "--keep"])
    {
        Err("--rustc and --edition go with --bundled, as do --tuned and --keep".into())
    } else if arguments.has("--wrong") && has_any(&["--command", "--bundled", "--largest"]) {
        Err("--wrong does not go with --command, --bundled or --largest".into())
    } else {
        Ok(())
    }
}
