//! Lets the clock tick.

use fastio::{Reader, Result, Writer};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("clock_time", wait), ("boj_1408", mission), ("boj_1942", intervals)];

fn main() {
    testkit::naive(SOLUTIONS);
}

type Time = [u32; 3];

fn read(input: &mut Reader) -> Result<Time> {
    let text: String = input.read()?;
    let fields: Option<Vec<u32>> =
        text.split(':').map(|f| f.parse().ok().filter(|_| f.len() == 2)).collect();
    match fields.as_deref() {
        Some(&[hours @ 0..=23, minutes @ 0..=59, seconds @ 0..=59]) => {
            Ok([hours, minutes, seconds])
        }
        _ => Err(input.expected("a time")),
    }
}

/// Every time shown from the first one read until the second next comes round.
fn ticks(input: &mut Reader, may_be_equal: bool) -> Result<Vec<Time>> {
    let (mut shown, end) = (vec![read(input)?], read(input)?);
    if shown[0] == end && !may_be_equal {
        return Err(input.error("the times must differ"));
    }
    while shown.len() == 1 || shown[shown.len() - 1] != end {
        shown.push(match shown[shown.len() - 1] {
            [hours, 59, 59] => [(hours + 1) % 24, 0, 0],
            [hours, minutes, 59] => [hours, minutes + 1, 0],
            [hours, minutes, seconds] => [hours, minutes, seconds + 1],
        });
    }
    Ok(shown)
}

fn write_span(seconds: usize, output: &mut Writer) -> Result {
    writeln!(output, "{:02}:{:02}:{:02}", seconds / 3600, seconds % 3600 / 60, seconds % 60)
}

fn wait(input: &mut Reader, output: &mut Writer) -> Result {
    write_span(ticks(input, true)?.len() - 1, output)
}

fn mission(input: &mut Reader, output: &mut Writer) -> Result {
    write_span(ticks(input, false)?.len() - 1, output)
}

fn intervals(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in 0..3 {
        let shown = ticks(input, false)?;
        output
            .line(shown.iter().filter(|[h, m, s]| (h * 10_000 + m * 100 + s) % 3 == 0).count())?;
    }
    Ok(())
}
