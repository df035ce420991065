//! Reading a base, for the formats that allow negative ones.

use base_convert::MAX_BASE;

pub fn read_base(input: &mut fastio::Reader, what: &str) -> fastio::Result<i8> {
    match input.int(what, -MAX_BASE..=MAX_BASE)? {
        -1..=1 => Err(input.expected(format!("{} to be at least 2 or at most -2", what))),
        base => Ok(base),
    }
}
