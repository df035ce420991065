//! Seeded times. Small sizes keep them close together, around midnight.

use testkit::{lines, words, Generator, Rng, Size};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] =
    &[("clock_time", wait), ("boj_1408", mission), ("boj_1942", intervals)];

fn main() {
    testkit::generate(GENERATORS);
}

fn time(rng: &mut Rng, size: Size) -> String {
    let reach = (size.0.min(36) as i64).pow(3);
    let second = rng.int(-reach..=reach).rem_euclid(86_400);
    format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60)
}

fn different_times(rng: &mut Rng, size: Size) -> [String; 2] {
    loop {
        let times = [time(rng, size), time(rng, size)];
        if times[0] != times[1] {
            return times;
        }
    }
}

fn wait(rng: &mut Rng, size: Size) -> String {
    lines([time(rng, size), time(rng, size)])
}

fn mission(rng: &mut Rng, size: Size) -> String {
    lines(different_times(rng, size))
}

fn intervals(rng: &mut Rng, size: Size) -> String {
    lines((0..3).map(|_| words(different_times(rng, size))))
}
