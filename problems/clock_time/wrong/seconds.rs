//! Works in seconds since midnight.
//!
//! - AC clock_time: with no mistake.
//! - WA clock_time no_wait: gives 00:00:00 for equal times.
//! - WA clock_time no_wrap: takes the size of the difference.
//! - WA clock_time unpadded: leaves out leading zeros.
//! - AC boj_1408: with no mistake.
//! - WA boj_1408 swapped: takes the start for the present.
//! - AC boj_1942: with no mistake.
//! - WA boj_1942 open_end: leaves out the last second.
//! - WA boj_1942 plain_seconds: tests the seconds since midnight.
//! - WA boj_1942 no_wrap: does not pass midnight.

use fastio::{Reader, Result, Writer};
use testkit::makes;

fn main() {
    testkit::naive(&[("clock_time", wait), ("boj_1408", wait), ("boj_1942", multiples)]);
}

const DAY: i32 = 86_400;

/// The first time read, and the seconds from it to the second.
fn interval(input: &mut Reader) -> Result<(i32, i32)> {
    let seconds =
        |text: String| text.split(':').fold(0, |sum, field| sum * 60 + field.parse().unwrap_or(0));
    let [from, to] = input.read::<[String; 2]>()?.map(seconds);
    let span = if makes("swapped") { from - to } else { to - from };
    Ok((from, if makes("no_wrap") { span.abs() } else { span.rem_euclid(DAY) }))
}

fn wait(input: &mut Reader, output: &mut Writer) -> Result {
    let span = match interval(input)?.1 {
        0 if !makes("no_wait") => DAY,
        span => span,
    };
    let width = if makes("unpadded") { 1 } else { 2 };
    writeln!(output, "{:0width$}:{:0width$}:{:0width$}", span / 3600, span / 60 % 60, span % 60)
}

fn multiples(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..3 {
        let (from, span) = interval(input)?;
        let shown = |at: i32| {
            if makes("plain_seconds") {
                at
            } else {
                at / 3600 * 10_000 + at / 60 % 60 * 100 + at % 60
            }
        };
        output.line(
            (from..from + span + !makes("open_end") as i32)
                .filter(|at| shown(at % DAY) % 3 == 0)
                .count(),
        )?;
    }
    Ok(())
}
