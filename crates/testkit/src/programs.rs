//! The `main` of a generator and of a naive solution.
//!
//! Each serves every binary of its crate. The variable `RINGSIDE_BINARY` says which is wanted, and
//! without it the first listed is.

use crate::{Rng, Size};
use fastio::{Error, Reader, Result, Writer};

/// Makes one input that the judge could send.
pub type Generator = fn(&mut Rng, Size) -> String;

/// Solves one input in the plainest way, and refuses any that the judge could not send.
pub type Naive = fn(&mut Reader, &mut Writer) -> Result;

/// Prints the input for the arguments `SEED SIZE`.
pub fn generate(generators: &[(&str, Generator)]) {
    let numbers: Vec<Option<u64>> = std::env::args().skip(1).map(|n| n.parse().ok()).collect();
    let written = match numbers[..] {
        [Some(seed), Some(size)] => wanted(generators).and_then(|generator| {
            let mut output = Writer::new(std::io::stdout());
            let size = Size(size.min(Size::LARGEST.0 as u64) as usize);
            output.bytes(generator(&mut Rng::new(seed), size).as_bytes())?;
            output.flush()
        }),
        _ => Err(Error::new("expected two whole numbers as arguments: SEED SIZE")),
    };
    if let Err(error) = written {
        fastio::trace(format!("error: {error}")).ok();
        std::process::exit(2);
    }
}

/// Runs a naive solution as [`fastio::run`] runs a real one.
pub fn naive(solutions: &[(&str, Naive)]) {
    fastio::run("A naive solution, for scripts/stress.", |input, output| {
        wanted(solutions)?(input, output)
    });
}

fn wanted<T: Copy>(choices: &[(&str, T)]) -> Result<T> {
    let binary = std::env::var("RINGSIDE_BINARY").ok();
    let found = choices.iter().find(|choice| binary.as_ref().is_none_or(|name| name == choice.0));
    let missing = || Error::new(format!("nothing is listed for {}", binary.unwrap_or_default()));
    found.map(|choice| choice.1).ok_or_else(missing)
}
