//! The command line of `stress`.

use crate::problems::{flags, Selection};
use harness::judging::Plan;
use harness::process::{Limits, Program};
use harness::Result;
use std::ffi::OsString;
use std::num::NonZeroU32;

const SWITCHES: [&str; 2] = ["--save", "--no-shrink"];
const OPTIONS: [&str; 6] = ["--command", "--naive", "--generator", "--seed", "--cases", "--size"];

pub struct Options {
    pub selection: Selection,
    pub plan: Plan,
    /// Each replaces a program that would be built.
    pub solution: Option<Program>,
    pub naive: Option<Program>,
    pub generator: Option<Program>,
    pub shrinks: bool,
    pub saves: bool,
    /// The flags that a run of the same cases needs, as they are typed.
    pub flags_to_repeat: String,
}

impl Options {
    pub fn parse(arguments: Vec<OsString>) -> Result<Options> {
        let arguments = flags::parse(arguments, &SWITCHES, &OPTIONS)?;
        let count = |flag: &str, usual: usize| -> Result<usize> {
            Ok(arguments
                .whole_number(flag)?
                .map_or(usual, |count: NonZeroU32| count.get() as usize))
        };
        let plan = Plan {
            seed: arguments.whole_number("--seed")?.unwrap_or(1),
            cases: count("--cases", 1000)?,
            size: count("--size", 25)?,
            patience: Limits::HELPER.time,
        };
        let command = |flag: &str| arguments.text(flag).map(|line| Program::shell(&line));
        Ok(Options {
            selection: Selection::new(&arguments)?,
            plan,
            solution: command("--command"),
            naive: command("--naive"),
            generator: command("--generator"),
            shrinks: !arguments.has("--no-shrink"),
            saves: arguments.has("--save"),
            flags_to_repeat: arguments.retyped(&["--seed", "--cases", "--save"]),
        })
    }
}
