//! The `main` of a generator and of a naive solution.
//!
//! Each serves every binary of its crate. The variable `RINGSIDE_BINARY` says which is wanted, and
//! without it the first listed is. One that is listed alone serves any name, so it can be copied.

use crate::{Rng, Size};
use fastio::{Error, Reader, Result, Writer};
use std::sync::LazyLock;

/// Makes one input that the judge could send.
pub type Generator = fn(&mut Rng, Size) -> String;

/// Solves one input in the plainest way, and refuses any that the judge could not send.
pub type Naive = fn(&mut Reader, &mut Writer) -> Result;

/// Prints the input for the arguments `SEED SIZE`.
pub fn generate(generators: &[(&str, Generator)]) {
    generate_with_shapes(generators, &[]);
}

/// Like [`generate`], but a third argument picks one of `shapes` by its name instead. Generated
/// cases and the benchmark ask for those: a path, all values at their bound, and so on.
pub fn generate_with_shapes(generators: &[(&str, Generator)], shapes: &[(&str, Generator)]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let written = generated(&arguments, || wanted(generators), shapes).and_then(|input| {
        let mut output = Writer::new(std::io::stdout());
        output.bytes(&input)?;
        output.flush()
    });
    if let Err(error) = written {
        fastio::trace(format!("error: {error}")).ok();
        std::process::exit(2);
    }
}

/// The input for the arguments `SEED SIZE`, or `SEED SIZE SHAPE`.
pub(crate) fn generated(
    arguments: &[String],
    usual: impl FnOnce() -> Result<Generator>,
    shapes: &[(&str, Generator)],
) -> Result<Vec<u8>> {
    let number = |index: usize| arguments.get(index)?.parse::<u64>().ok();
    let (Some(seed), Some(size), ..=3) = (number(0), number(1), arguments.len()) else {
        return Err(Error::new("expected two whole numbers as arguments: SEED SIZE"));
    };
    let generator = arguments.get(2).map_or_else(usual, |shape| named(shapes, shape))?;
    Ok(generator(&mut Rng::new(seed), Size(size.min(Size::LARGEST.0 as u64) as usize)).into())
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
