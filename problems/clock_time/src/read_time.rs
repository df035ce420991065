//! Reading a time, for all three formats.

use clock_time::Time;

pub fn read_time(input: &mut fastio::Reader, what: &str) -> fastio::Result<Time> {
    Time::parse(input.word(what, 4096)?).map_err(|wanted| input.expected(wanted))
}
