//! Seeded times. Small sizes keep them close together, around midnight.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("clock_time", wait), ("boj_1408", mission), ("boj_1942", intervals)];

fn main() {
    testkit::generate(GENERATORS);
}

/// A second of the day. Each call of this is a place of its own in a corner.
#[track_caller]
fn moment(rng: &mut Rng, size: Size) -> i64 {
    let reach = (size.0.min(36) as i64).pow(3);
    rng.int(-reach..=reach).rem_euclid(86_400)
}

fn spelt(second: i64) -> String {
    format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60)
}

fn different_times(rng: &mut Rng, size: Size) -> [String; 2] {
    let (first, second) = (moment(rng, size), moment(rng, size));
    [first, if second == first { (first + 1) % 86_400 } else { second }].map(spelt)
}

fn wait(rng: &mut Rng, size: Size) -> String {
    lines([moment(rng, size), moment(rng, size)].map(spelt))
}

fn mission(rng: &mut Rng, size: Size) -> String {
    lines(different_times(rng, size))
}

fn intervals(rng: &mut Rng, size: Size) -> String {
    lines((0..3).map(|_| words(different_times(rng, size))))
}
