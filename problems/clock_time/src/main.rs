//! BOJ 3029: the wait until a time next comes round.

use clock_time::read::read_time;

fn main() {
    fastio::strict::run(HELP, |input, output| {
        let now = read_time(input, "the present time")?;
        let target = read_time(input, "the target time")?;
        writeln!(output, "{}", now.until_next(target))
    });
}

const HELP: &str = "Finds the wait until the clock next shows a target time.

Input:   the present time and the target, each as hh:mm:ss
Output:  the wait as hh:mm:ss; equal times give 24:00:00
Limits:  times from 00:00:00 to 23:59:59
Example: 23:00:00 9:05:00  gives  10:05:00";
