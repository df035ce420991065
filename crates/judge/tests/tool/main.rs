//! The real tool, on workspaces made for the purpose. The programs that it judges are steps of `act`.

mod builds;
mod bundle;
mod check;
mod contests;
mod corners;
mod default_validator;
mod dependencies;
mod examples;
mod generated;
mod interactive;
mod libraries;
mod limits;
mod new;
#[cfg(unix)]
mod newer_rust;
mod packages;
mod practice;
mod problem_tests;
mod random_libraries;
mod reuse;
mod sandbox;
mod short_form;
mod shrinking;
mod sites;
mod steps;
mod store;
mod streams;
mod stress;
mod submit;
#[cfg(unix)]
mod transcripts;
#[cfg(unix)]
mod unix;
mod verdicts;

use sandbox::{expect, wait_for, Sandbox};

#[test]
fn every_command_has_help_and_refuses_unknown_flags() {
    for command in ["check", "bundle", "stress", "new", "submit", "bench"] {
        let run = |flag| {
            assert_cmd::Command::new(env!("CARGO_BIN_EXE_ringside")).args([command, flag]).assert()
        };
        run("--help")
            .success()
            .stdout(predicates::str::starts_with(format!("Usage: scripts/{command}")));
        run("--nonsense").code(2).stderr(predicates::str::contains("unknown flag"));
    }
}
