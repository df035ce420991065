//! BOJ 1942: the seconds at which a digital clock shows a multiple of 3.

use clock_time::read::read_time;

fn main() {
    fastio::strict::run(HELP, |input, output| {
        let mut counts = [0; 3];
        for count in &mut counts {
            let start = read_time(input, "the start of an interval")?;
            *count = start.multiples_of_three_until(read_time(input, "the end of an interval")?);
        }
        counts.iter().try_for_each(|&count| output.line(count))
    });
}

const HELP: &str = "Counts the seconds of an interval at which hhmmss is a multiple of 3.

Input:   three intervals, each a start and an end as hh:mm:ss; both ends count
Output:  a count for each
Limits:  times from 00:00:00 to 23:59:59; an interval may pass midnight
Example: 0:00:00 0:00:03  gives  2
         0:00:01 0:00:02         0
         23:59:59 0:00:00        2";
