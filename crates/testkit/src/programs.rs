//! The `main` of a generator and of a naive solution.
//!
//! Each serves every binary of its crate. The variable `RINGSIDE_BINARY` says which is wanted, and
//! without it the first listed is. One that is listed alone serves any name, so it can be copied.
//!
//! If `RINGSIDE_CHOICES` names a file, a generator lists its choices beside it, with the extension
//! `made`. If that file exists too, the choices come from it and not from the seed.

use crate::random::{Guide, CORNERS};
use crate::{Rng, Size};
use fastio::{Error, Reader, Result, Writer};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

/// Makes one input that the judge could send.
pub type Generator = fn(&mut Rng, Size) -> String;

/// Solves one input in the plainest way, and refuses any that the judge could not send.
pub type Naive = fn(&mut Reader, &mut Writer) -> Result;

/// Prints the input for the arguments `SEED SIZE`. A third, from `corner-1` to `corner-12`, holds the
/// places that draw at the ends of their ranges or sorts them, and says which on standard error.
pub fn generate(generators: &[(&str, Generator)]) {
    generate_with_shapes(generators, &[]);
}

/// Like [`generate`], but a third argument picks one of `shapes` by its name instead. Generated
/// cases and the benchmark ask for those: a path, all values at their bound, and so on.
pub fn generate_with_shapes(generators: &[(&str, Generator)], shapes: &[(&str, Generator)]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let list = std::env::var_os("RINGSIDE_CHOICES").map(PathBuf::from);
    let replayed = list.as_ref().map(|file| fs::read_to_string(file).ok());
    let guide = replayed.map(|text| text.map_or(Guide::default(), |text| Guide::replay(&text)));
    let written =
        generated(&arguments, || wanted(generators), shapes, guide).and_then(|(input, guide)| {
            eprint!("{}", guide.ends());
            if let Some(file) = list {
                fs::write(file.with_extension("made"), guide.list()).map_err(Error::new)?;
            }
            let mut output = Writer::new(std::io::stdout());
            output.bytes(input.as_bytes())?;
            output.flush()
        });
    if let Err(error) = written {
        fastio::trace(format!("error: {error}")).ok();
        std::process::exit(2);
    }
}

/// The input for the arguments `SEED SIZE`, or `SEED SIZE SHAPE`, and how it was chosen.
pub(crate) fn generated(
    arguments: &[String],
    usual: impl FnOnce() -> Result<Generator>,
    shapes: &[(&str, Generator)],
    guide: Option<Guide>,
) -> Result<(String, Guide)> {
    let number = |index: usize| arguments.get(index)?.parse::<u64>().ok();
    let (Some(seed), Some(size), ..=3) = (number(0), number(1), arguments.len()) else {
        return Err(Error::new("expected two whole numbers as arguments: SEED SIZE"));
    };
    let size = Size(size.min(Size::LARGEST.0 as u64) as usize);
    let run = |generator: Generator, guide: Option<Guide>| {
        let mut rng = Rng::new(seed);
        rng.guide = guide.map(Box::new);
        (generator(&mut rng, size), *rng.guide.unwrap_or_default())
    };
    let Some(shape) = arguments.get(2) else { return Ok(run(usual()?, guide)) };
    let corner = (0..CORNERS).find(|index| *shape == format!("corner-{}", index + 1));
    let (Err(_), Some(corner)) = (named(shapes, shape), corner) else {
        return Ok(run(named(shapes, shape)?, guide));
    };
    let generator = usual()?;
    let (_, survey) = run(generator, Some(Guide::default()));
    let patience = if size.is_largest() { 5_000_000 } else { 10_000 };
    let at_the_corner = |survey| run(generator, Some(Guide::corner(corner, survey, patience)));
    let (input, guide) = at_the_corner(survey);
    Ok(if guide.has_misjudged_its_lists() { at_the_corner(guide) } else { (input, guide) })
}

/// The most that the setting `at-most` allows for one of the input's first numbers, counted from 0.
/// Inputs past that are left out, so a generator that keeps to it wastes none.
pub fn at_most(position: usize) -> usize {
    let bounds = std::env::var("RINGSIDE_AT_MOST").unwrap_or_default();
    bounds.split(' ').nth(position).and_then(|bound| bound.parse().ok()).unwrap_or(usize::MAX)
}

/// Runs a naive solution as [`fastio::run`] runs a real one.
pub fn naive(solutions: &[(&str, Naive)]) {
    fastio::run("A naive solution, for scripts/stress.", |input, output| {
        wanted(solutions)?(input, output)
    });
}

/// Whether a program in a problem's `wrong` folder is asked to make this one of its mistakes.
pub fn makes(mistake: &str) -> bool {
    static ASKED: LazyLock<String> = LazyLock::new(|| std::env::var("MISTAKE").unwrap_or_default());
    *ASKED == mistake
}

fn wanted<T: Copy>(choices: &[(&str, T)]) -> Result<T> {
    match (choices, std::env::var("RINGSIDE_BINARY")) {
        ([(_, only)], _) | ([(_, only), ..], Err(_)) => Ok(*only),
        (_, name) => named(choices, &name.unwrap_or_default()),
    }
}

pub(crate) fn named<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T> {
    let found = choices.iter().find(|(listed, _)| *listed == name);
    found
        .map(|&(_, choice)| choice)
        .ok_or_else(|| Error::new(format!("nothing is listed for {name}")))
}
