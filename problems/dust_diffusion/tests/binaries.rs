//! The real binaries: cases, flags, errors and exit codes.

testkit::problem_tests!(
    "../examples/dust_diffusion_generate.rs",
    "../examples/dust_diffusion_naive.rs"
);

#[test]
fn a_missing_or_misplaced_purifier_is_refused() {
    refuses("dust_diffusion", "4 2 1  0 0  0 0  0 0  0 0", "the room has no purifier");
    refuses("dust_diffusion", "4 2 1  0 0  -1 0  0 0  0 0", "the lower half of the purifier");
    refuses("dust_diffusion", "4 2 1  -1 0  -1 0  0 0  0 0", "rows above and below");
    refuses("dust_diffusion", "4 2 1  0 0  0 0  -1 0  -1 0", "rows above and below");
    refuses("dust_diffusion", "5 2 1  0 0  -1 0  -1 0  -1 0  0 0", "one purifier");
    refuses("dust_diffusion", "4 2 1  0 0  0 -1  0 -1  0 0", "must be from 0 to");
}

#[test]
fn the_trace_draws_both_halves_of_a_second() {
    let run =
        binary("dust_diffusion").arg("--trace").write_stdin("4 2 1  5 0  -1 0  -1 0  0 0").assert();
    run.stdout("1\n").stderr(
        "Second 0, at the start: total 5\n 5  0\n-1  0\n-1  0\n 0  0\n\n\
         Second 1, after spreading: total 5\n 4  1\n-1  0\n-1  0\n 0  0\n\n\
         Second 1, after the purifier: total 1\n 1  0\n-1  0\n-1  0\n 0  0\n\n",
    );
}

#[test]
fn swapped_sizes_are_refused() {
    refuses(
        "dust_diffusion",
        "5 4 1\n0 0 0 0 0\n-1 0 0 0 0\n-1 0 0 0 0\n0 0 0 0 0",
        "the two sizes are swapped",
    );
}
