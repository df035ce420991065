//! What a problem's generator, naive solution and tests share. None of it is ever submitted.
//!
//! A problem has two examples. `<name>_generate` passes its [`Generator`]s to [`generate`], and
//! `<name>_naive` passes its [`Naive`] solutions to [`naive`], one of each for every binary of the
//! crate. `scripts/stress` and [`problem_tests!`] run them as programs.
//! Where a problem needs one, `<name>_check` calls [`check`] and `<name>_interact` calls [`interact`].
//!
//! The tests find cases, run programs and get verdicts through `harness`, as `scripts/check` does.

mod cases;
mod checkers;
mod contract;
#[doc(hidden)]
pub mod hackenbush;
mod inputs;
mod programs;
mod random;

pub use checkers::{check, interact, Answer, Dialogue, Fault, Outcome};
pub use inputs::{lines, words, Size};
pub use programs::{generate, generate_with_shapes, makes, naive, Generator, Naive};
pub use random::Rng;
#[doc(hidden)]
pub use {cases::check_cases, cases::compare, cases::sibling, contract::check_contract};

/// The tests that every problem has, given the paths of its generator and its naive solution: the
/// stored cases, a seeded comparison, and the rules of input and errors that all binaries share.
///
/// It also defines `binary(name)`, an `assert_cmd::Command`, and `refuses(name, input, message)`
/// for the problem's own tests. The crate needs `assert_cmd` and `predicates`.
#[macro_export]
macro_rules! problem_tests {
    ($generator:literal, $naive:literal) => {
        #[allow(dead_code)]
        #[path = $generator]
        mod generator;
        #[allow(dead_code)]
        #[path = $naive]
        mod naive;

        const DEFAULT_BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

        fn binary(name: &str) -> assert_cmd::Command {
            assert_cmd::Command::new($crate::sibling(DEFAULT_BINARY, name))
        }

        #[track_caller]
        fn refuses(name: &str, input: &str, message: &str) {
            let run = binary(name).write_stdin(input).assert();
            run.code(2).stdout("").stderr(predicates::str::contains(message));
        }

        #[test]
        fn stored_cases_pass() {
            $crate::check_cases(DEFAULT_BINARY, naive::SOLUTIONS);
        }

        #[test]
        fn seeded_inputs_agree_with_the_naive_solution() {
            $crate::compare(DEFAULT_BINARY, generator::GENERATORS);
        }

        #[test]
        fn input_is_read_as_people_bring_it() {
            $crate::check_contract(DEFAULT_BINARY, generator::GENERATORS);
        }
    };
}
