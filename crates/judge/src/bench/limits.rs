//! Each binary that has a judge, on the largest input that the judge could send.

use super::{median, peak, timed};
use crate::build::{build, Built};
use crate::files::Scratch;
use crate::process::{self, Limits, Setup};
use crate::settings::Settings;
use crate::terminal::{megabytes, milliseconds, paint, progress};
use crate::workspace::{Binary, Workspace};
use crate::Result;
use testkit::Size;

/// Prints the share of its limits that each uses on the slowest of three seeds, and returns whether
/// all stay within them.
pub fn report(
    workspace: &Workspace,
    binaries: &[Binary],
    built: &Built,
    scratch: &Scratch,
    is_tiny: bool,
) -> Result<bool> {
    let mut judged = Vec::new();
    for &binary in binaries {
        let settings = Settings::stored(binary)?;
        if !settings.links.is_empty() || settings.time.is_some() {
            judged
                .extend(binary.example("generate").map(|generator| (binary, generator, settings)));
        }
    }
    let targets: Vec<_> =
        judged.iter().map(|(binary, generator, _)| (binary.package, *generator)).collect();
    let (generators, mut all_within) = (build(workspace, &targets, false)?, true);
    if !judged.is_empty() {
        say!("At the judge's largest input, and the share of its limits");
    }
    let (size, repeats) = if is_tiny { (10, 1) } else { (Size::LARGEST.0, 3) };
    for (binary, generator, settings) in judged {
        progress(binary.name);
        let generator = generators.program(binary.package, generator)?.serving(binary.name);
        let program = built.program(binary.package, binary.target)?;
        let (mut time, mut memory) = Default::default();
        for seed in 1..=repeats {
            let input = scratch.fresh("input");
            let setup = Setup { output: Some(&input), ..Setup::default() };
            process::run(
                &generator.with([seed, size].map(|n| n.to_string())),
                Limits::HELPER,
                setup,
            )?
            .or_blame("the generator")?;
            let runs =
                (0..repeats).map(|_| timed(&program, &input, &scratch.fresh("output"), scratch));
            let mut runs = runs.collect::<Result<Vec<_>>>()?;
            (time, memory) = (median(&mut runs).max(time), peak(&runs).max(memory));
        }
        let shares = [
            settings.time.map(|limit| time.div_duration_f64(limit)),
            settings.memory.zip(memory).map(|(limit, used)| used as f64 / limit as f64),
        ];
        let is_within = is_tiny || shares.iter().flatten().all(|&share| share <= 1.0);
        let [of_time, of_memory] = shares
            .map(|share| share.map_or("unknown".into(), |share| format!("{:.1}%", 100.0 * share)));
        let warning = if is_within { String::new() } else { paint("  PAST THE LIMIT", false) };
        say!(
            "  {:<22} {:>11} {of_time:>7} {:>10} {of_memory:>7}{warning}",
            binary.name,
            milliseconds(time),
            megabytes(memory)
        );
        all_within &= is_within;
    }
    Ok(all_within)
}
