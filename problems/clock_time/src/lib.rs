//! # The 24-hour clock
//!
//! A time is its seconds since midnight, and every interval is a difference modulo a day.
//!
//! The number `hhmmss` is `hh + mm + ss` modulo 3, because 100 leaves 1. Within a minute that sum
//! counts up with the seconds, so each whole minute has exactly 20 multiples of 3, and only a
//! partial minute needs a look. Everything takes `O(1)`.

pub mod read;

use std::fmt;

const DAY: u32 = 24 * 60 * 60;

/// A time of day, or a span of at most one day. It prints as `hh:mm:ss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time(u32);

impl Time {
    /// Reads `hh:mm:ss`, in which leading zeros may be left out. An error says what was expected.
    pub fn parse(text: &[u8]) -> Result<Time, &'static str> {
        let number = |field: &str| field.parse().ok();
        let fields: Option<Vec<u32>> =
            String::from_utf8_lossy(text).split(':').map(number).collect();
        match fields.unwrap_or_default()[..] {
            [hours, _, _] if hours > 23 => Err("a time with hours from 0 to 23"),
            [_, minutes, _] if minutes > 59 => Err("a time with minutes from 0 to 59"),
            [_, _, seconds] if seconds > 59 => Err("a time with seconds from 0 to 59"),
            [hours, minutes, seconds] => Ok(Time(hours * 3600 + minutes * 60 + seconds)),
            [_, _] => Err("a time with all three of hours, minutes and seconds"),
            _ => Err("a time as hh:mm:ss"),
        }
    }

    /// The span until the clock shows `target`, which is zero if it does now.
    pub fn until(self, target: Time) -> Time {
        Time((target.0 + DAY - self.0) % DAY)
    }

    /// The span until the clock next shows `target`, which is a whole day if it does now.
    pub fn until_next(self, target: Time) -> Time {
        match self.until(target) {
            Time(0) => Time(DAY),
            span => span,
        }
    }

    /// How many seconds from now to `end`, both included, read `hhmmss` as a multiple of 3.
    pub fn multiples_of_three_until(self, end: Time) -> u32 {
        multiples_of_three_before(self.0 + self.until(end).0 + 1)
            - multiples_of_three_before(self.0)
    }
}

/// `second` may lie in the next day: hours 24 and up leave the same remainders as 0 and up.
fn multiples_of_three_before(second: u32) -> u32 {
    let (minutes, seconds) = (second / 60, second % 60);
    let at_minute = (minutes / 60 + minutes % 60) % 3;
    20 * minutes + (seconds + (at_minute + 2) % 3) / 3
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60, self.0 % 60)
    }
}
