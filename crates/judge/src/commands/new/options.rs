//! The command line of `new`.

use super::companion::Kind;
use crate::cli::Arguments;
use harness::workspace::Workspace;
use harness::Result;
use std::ffi::OsString;
use std::path::PathBuf;

const DEFAULT_PORT: u16 = 10043;

pub struct Options {
    pub contest: Option<PathBuf>,
    pub names: Vec<String>,
    pub source: Source,
    /// What `--checker` or `--interactive` asks for.
    pub kind: Option<Kind>,
    pub practice: Option<String>,
}

/// What the problems start from.
pub enum Source {
    Templates,
    Problem(String),
    Payloads(Vec<PathBuf>),
    Port(u16),
}

impl Options {
    pub fn parse(arguments: Vec<OsString>) -> Result<Options> {
        let arguments = Arguments::parse(
            arguments,
            &["--listen", "--checker", "--interactive"],
            &["--from", "--port", "--contest", "--like", "--practice"],
        )?;
        let kind = match (arguments.has("--checker"), arguments.has("--interactive")) {
            (true, true) => {
                let why =
                    "an interactor gives the verdict itself; choose --checker or --interactive";
                return Err(why.into());
            }
            (true, false) => Some(Kind::Checker),
            (false, true) => Some(Kind::Interactive),
            (false, false) => None,
        };
        let (payloads, port) = (arguments.paths("--from"), arguments.whole_number("--port")?);
        let source = match (arguments.text("--like"), payloads.len(), arguments.has("--listen")) {
            (None, 0, true) => Source::Port(port.unwrap_or(DEFAULT_PORT)),
            _ if port.is_some() => return Err("--port only works with --listen".into()),
            (None, 0, false) => Source::Templates,
            (None, _, false) => Source::Payloads(payloads),
            (Some(original), 0, false) => Source::Problem(original),
            _ => return Err("choose one of --from, --listen and --like".into()),
        };
        let contest = arguments.path("--contest");
        let practice = arguments.text("--practice");
        let options = Options { contest, names: arguments.names, source, kind, practice };
        options.refuse_a_misfit()?;
        Ok(options)
    }

    fn refuse_a_misfit(&self) -> Result<()> {
        let count = self.names.len();
        let is_alone = matches!(self.source, Source::Templates) && self.kind.is_none() && count > 0;
        let why = match &self.source {
            _ if self.practice.is_some() && !is_alone => {
                "--practice takes a NAME for your solution, and no other flag"
            }
            _ if self.practice.is_some()
                && self.contest.as_deref().is_some_and(|root| !Workspace::is_at(root)) =>
            {
                "--practice works within one workspace, and there is none in that folder yet"
            }
            Source::Templates if count == 0 && self.contest.is_none() => {
                "expected NAME, --from FILE.json or --listen; try --help"
            }
            Source::Problem(_) if count == 0 => "--like needs the NAME of the new problem",
            Source::Problem(_)
                if self.contest.as_deref().is_some_and(|root| !Workspace::is_at(root)) =>
            {
                "--like copies within one contest, and there is none in that folder yet"
            }
            Source::Problem(_) if self.kind.is_some() => {
                "make the copy first, and then add --checker or --interactive to it"
            }
            Source::Payloads(payloads) if count != 0 && count != payloads.len() => {
                "give one NAME for each --from, or none"
            }
            Source::Port(_) if count != 0 => "--listen names the problems itself",
            _ => return Ok(()),
        };
        Err(why.into())
    }
}
