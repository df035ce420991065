//! Reading what several formats share.

use crate::Time;
use fastio::{Reader, Result};

/// A time as `hh:mm:ss`.
pub fn read_time(input: &mut Reader, what: &str) -> Result<Time> {
    Time::parse(input.word(what, 4096)?).map_err(|wanted| input.expected(wanted))
}
