//! The tests that every problem has. They find cases and give verdicts through `harness`, as
//! `scripts/check` does, but call the generator and the naive solution as functions.

mod cases;
mod contract;
mod subject;
mod textbook;

pub use cases::{check_cases, compare};
pub use contract::check_contract;
pub use subject::Problem;
pub use textbook::check_textbook;

/// The tests that every problem has, given the paths of its generator and its naive solution: the
/// stored cases, a seeded comparison, and the rules of input and errors that all binaries share.
///
/// The generator must export `GENERATORS`, and `SHAPES` if a case names one, and the naive solution
/// `SOLUTIONS`. The macro also defines `binary(name)`, an `assert_cmd::Command`, and `refuses(name, input, message)`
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

        static PROBLEM: $crate::problem_tests::Problem = $crate::problem_tests::Problem {
            folder: env!("CARGO_MANIFEST_DIR"),
            default_binary: DEFAULT_BINARY,
            generators: generator::GENERATORS,
            solutions: naive::SOLUTIONS,
            shapes: {
                #[allow(dead_code)]
                const SHAPES: &[(&str, $crate::Generator)] = &[];
                {
                    // The generator's own, if it has any, hide that empty list.
                    #[allow(unused_imports)]
                    use generator::*;
                    SHAPES
                }
            },
        };

        fn binary(name: &str) -> assert_cmd::Command {
            assert_cmd::Command::new(PROBLEM.binary(name))
        }

        #[track_caller]
        fn refuses(name: &str, input: &str, message: &str) {
            let run = binary(name).write_stdin(input).assert();
            run.code(2).stdout("").stderr(predicates::str::contains(message));
        }

        #[test]
        fn stored_cases_pass() {
            $crate::problem_tests::check_cases(&PROBLEM);
        }

        #[test]
        fn seeded_inputs_agree_with_the_naive_solution() {
            $crate::problem_tests::compare(&PROBLEM);
        }

        #[test]
        fn input_is_read_as_people_bring_it() {
            $crate::problem_tests::check_contract(&PROBLEM);
        }
    };
}
