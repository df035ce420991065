//! The command line of `stress`.

use crate::problems::{flags, Selection};
use harness::judging::Plan;
use harness::process::{Limits, Program};
use harness::Result;
use std::ffi::OsString;
use std::num::NonZeroU32;
use std::time::Duration;

const SWITCHES: [&str; 2] = ["--save", "--no-shrink"];
const OPTIONS: [&str; 6] = ["--command", "--naive", "--generator", "--seed", "--cases", "--size"];

const USUAL_SIZE: usize = 25;
/// The naive solution's time for one case is its share of this, within the bounds of the two below.
const FOR_ALL_CASES: Duration = Duration::from_secs(250);
const LEAST_FOR_ONE: Duration = Duration::from_millis(250);
const MOST_FOR_ONE: Duration = Limits::HELPER.time;
/// It gets this long on the least size, whatever its share.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Options {
    pub selection: Selection,
    pub plan: Plan,
    /// Each replaces a program that would be built.
    pub solution: Option<Program>,
    pub naive: Option<Program>,
    pub generator: Option<Program>,
    pub shrinks: bool,
    pub saves: bool,
    /// Those that another run needs beside its plan, as they are typed.
    flags_to_repeat: String,
}

impl Options {
    pub fn parse(arguments: Vec<OsString>) -> Result<Options> {
        let arguments = flags::parse(arguments, &SWITCHES, &OPTIONS)?;
        let count = |flag: &str, usual: usize| -> Result<usize> {
            Ok(arguments
                .whole_number(flag)?
                .map_or(usual, |count: NonZeroU32| count.get() as usize))
        };
        let cases = count("--cases", 1000)?;
        let plan = Plan {
            seed: arguments.whole_number("--seed")?.unwrap_or(1),
            cases,
            size: count("--size", USUAL_SIZE)?,
            quick: (FOR_ALL_CASES / cases as u32).clamp(LEAST_FOR_ONE, MOST_FOR_ONE),
            patience: PATIENCE,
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
            flags_to_repeat: arguments.retyped(&["--seed", "--cases", "--size", "--save"]),
        })
    }

    /// The flags that run the cases of `plan` again.
    pub fn to_repeat(&self, Plan { seed, cases, size, .. }: Plan) -> String {
        let size = if size == USUAL_SIZE { String::new() } else { format!(" --size {size}") };
        format!("{}{size} --seed {seed} --cases {cases}", self.flags_to_repeat)
    }
}
