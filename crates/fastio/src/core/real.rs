//! Reading and writing real numbers, with the results of std.

use super::digits::{leading_digits, put_integer, put_last, put_sign, split_digits, GROUP, POWERS};
use super::reader::MAX_TOKEN;
use crate::{Printable, Reader, Result, Writer};

/// The bits that an `f64` stores below its leading 1.
const FRACTION_BITS: u64 = 52;
/// The most digits of a quick read, and the most decimals of a quick write.
const MAX_DIGITS: usize = POWERS.len() - 1;

impl Reader<'_> {
    /// A finite real number, such as `-1.5`, `3` or `2e-9`: the one that `str::parse` gives.
    #[inline]
    pub fn real(&mut self, what: &str) -> Result<f64> {
        self.real_that(what, f64::is_finite)
    }

    /// Every finite number must be `is_allowed`.
    #[inline]
    pub(crate) fn real_that(&mut self, what: &str, is_allowed: fn(f64) -> bool) -> Result<f64> {
        self.quick(quick_real).map_or_else(|| self.careful_real(what, is_allowed), Ok)
    }

    fn careful_real(&mut self, what: &str, is_allowed: fn(f64) -> bool) -> Result<f64> {
        let text = std::str::from_utf8(self.word(what, MAX_TOKEN)?).unwrap_or_default();
        let value = text.parse().ok().filter(|&value| is_allowed(value));
        value.ok_or_else(|| self.expected(what))
    }
}

/// Up to 2^53 the digits and the power of ten are both exact, so the one division rounds correctly
/// (Clinger, 1990).
#[inline(always)]
fn quick_real(text: &[u8]) -> Option<(f64, usize)> {
    let sign = (text[0] == b'-') as usize;
    let (whole, len) = leading_digits(&text[sign..])?;
    let (fraction, places, end) = if text[sign + len] == b'.' {
        let (fraction, places) = leading_digits(&text[sign + len + 1..])?;
        (fraction, places, sign + len + 1 + places)
    } else {
        (0, 0, sign + len)
    };
    if len + places > MAX_DIGITS {
        return None;
    }
    let digits = whole as u64 * POWERS[places] + fraction as u64;
    (digits <= 2 << FRACTION_BITS).then(|| {
        let size = digits as i64 as f64 / POWERS[places] as i64 as f64;
        (f64::from_bits(size.to_bits() | (sign as u64) << 63), end)
    })
}

/// The fewest digits that read back as the same number, never with an exponent.
impl Printable for f64 {
    fn print(&self, output: &mut Writer) -> Result {
        write!(output, "{}", self)
    }
}

/// A real number and how many decimals to write, rounded as `{:.N}` rounds it. What rounds to zero
/// has no minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    #[inline]
    fn print(&self, output: &mut Writer) -> Result {
        let Fixed(value, places) = *self;
        let (whole, decimals) = match round(value.abs(), places) {
            Some(parts) => parts,
            None => {
                let text = format!("{:.*}", places, value);
                let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
                let sign = (is_zero && text.starts_with('-')) as usize;
                return output.bytes(&text.as_bytes()[sign..]);
            }
        };
        let text = output.text();
        put_sign(text, (value < 0.0) & (whole | decimals != 0));
        put_integer(text, whole.into());
        if places > 0 {
            text.push(b'.');
            if places > 8 {
                put_last(text, places - 8, split_digits(decimals / GROUP));
            }
            put_last(text, places.min(8), split_digits(decimals % GROUP));
        }
        Ok(())
    }
}

/// The whole part and the first `places` decimals of `size`, with a tie going to the even digit.
/// It is `mantissa / 2^shift`, so integers give them exactly. None if those would be too wide.
#[inline]
fn round(size: f64, places: usize) -> Option<(u64, u64)> {
    const EXPONENT_BIAS: u64 = 1023;
    let unit = *POWERS.get(places)?;
    let shift = (EXPONENT_BIAS + FRACTION_BITS).wrapping_sub(size.to_bits() >> FRACTION_BITS);
    if !(1..128).contains(&shift) {
        return (size == 0.0).then(|| (0, 0));
    }
    let mantissa = (size.to_bits() % (1 << FRACTION_BITS) + (1 << FRACTION_BITS)) as u128;
    let (whole, below_one) = ((mantissa >> shift) as u64, (1 << shift) - 1);
    let scaled = (mantissa & below_one) * unit as u128;
    let is_odd = if places == 0 { whole as u128 } else { scaled >> shift } & 1;
    let decimals = ((scaled + below_one / 2 + is_odd) >> shift) as u64;
    Some(if decimals == unit { (whole + 1, 0) } else { (whole, decimals) })
}
