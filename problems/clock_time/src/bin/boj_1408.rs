//! BOJ 1408: the time left of a 24-hour mission.

use clock_time::read::read_time;

fn main() {
    fastio::strict::run(HELP, |input, output| {
        let now = read_time(input, "the present time")?;
        let start = read_time(input, "the time of the start")?;
        writeln!(output, "{}", now.until(start))
    });
}

const HELP: &str = "Finds the time left of a mission that lasts 24 hours.

Input:   the present time and the time of the start, each as hh:mm:ss
Output:  the time left as hh:mm:ss; equal times give 00:00:00
Limits:  times from 00:00:00 to 23:59:59
Example: 10:00:00 9:30:00  gives  23:30:00";
