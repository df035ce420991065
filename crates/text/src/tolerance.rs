//! Whether two numbers are close enough. They may have more digits than an `f64` holds.

use std::collections::BTreeMap;

/// Numbers agree if they are within either of these.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// As a fraction of the expected number.
    pub relative: f64,
    /// Whether numbers are rounded first, as Kattis does. Two integers are still not, because
    /// DOMjudge takes the same packages and sees all 64 bits of them.
    pub uses_f64: bool,
}

/// Lets a difference of exactly the tolerance pass, although the tolerance itself was rounded.
const MARGIN: f64 = 1.0 + 1e-12;

impl Tolerance {
    pub fn either(eps: f64) -> Tolerance {
        Tolerance { absolute: eps, relative: eps, uses_f64: false }
    }

    /// False unless both are numbers.
    pub(crate) fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        let (Some((expected, a)), Some((actual, b))) = (number(expected), number(actual)) else {
            return false;
        };
        let allowed = self.absolute.max(self.relative * a.abs());
        let is_an_integer = |text: &str| text.parse::<i128>().is_ok();
        if self.uses_f64 && !(is_an_integer(expected) && is_an_integer(actual)) {
            return (a - b).abs() <= allowed;
        }
        let rounding = (a.abs() + b.abs()) * f64::EPSILON + f64::MIN_POSITIVE;
        let is_clearly_close = (a - b).abs() + rounding <= allowed;
        is_clearly_close || distance(expected, actual) <= allowed * MARGIN
    }
}

fn number(word: &[u8]) -> Option<(&str, f64)> {
    let text = std::str::from_utf8(word).ok()?;
    let value: f64 = text.parse().ok()?;
    value.is_finite().then_some((text, value))
}

/// `|a - b|`, subtracted digit by digit and only then rounded. It is 0 only if they are equal.
fn distance(a: &str, b: &str) -> f64 {
    let mut places = BTreeMap::new();
    for (place, digit) in digits(a).chain(digits(b).map(|(place, digit)| (place, -digit))) {
        *places.entry(place).or_insert(0) += digit;
    }
    // The difference so far is `sum * 10^unit`.
    let (mut sum, mut unit) = (0.0_f64, 0);
    for (&place, &digit) in places.iter().rev() {
        if sum != 0.0 {
            let shifted = sum * 10_f64.powf((unit - place) as f64);
            if shifted.abs() > 1e30 {
                break;
            }
            sum = shifted;
        }
        sum += f64::from(digit);
        unit = place;
    }
    if sum == 0.0 {
        return 0.0;
    }
    let rounded: f64 = format!("{sum}e{unit}").parse().expect("that is a number");
    rounded.abs().max(f64::MIN_POSITIVE)
}

/// Each digit of a number, with its power of ten and the number's sign.
fn digits(number: &str) -> impl Iterator<Item = (i64, i32)> + '_ {
    let sign = if number.starts_with('-') { -1 } else { 1 };
    let unsigned = number.trim_start_matches(['+', '-']);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    // A finite number has so long an exponent only if it is zero or tiny.
    let exponent: i32 = exponent.parse().unwrap_or(i32::MIN);
    let highest = i64::from(exponent) + mantissa.find('.').unwrap_or(mantissa.len()) as i64 - 1;
    let digits = mantissa.bytes().filter(u8::is_ascii_digit);
    (0..).zip(digits).map(move |(index, digit)| (highest - index, sign * i32::from(digit - b'0')))
}

#[test]
fn digits_past_the_precision_of_f64_count() {
    let accepts = |absolute, a: &str, b: &str| {
        Tolerance { absolute, relative: 0.0, uses_f64: false }.accepts(a.as_bytes(), b.as_bytes())
    };
    let nines = format!("0.{}", "9".repeat(400));
    for (a, b) in [("9007199254740993", "9007199254740992"), ("1", &nines), ("0", "1e-999")] {
        assert!(!accepts(0.0, a, b) && !accepts(0.0, b, a) && accepts(1.0, a, b), "{a} {b}");
    }
    for (a, b) in [("9007199254740993", "+900719925474099.30e1"), ("-0", ".0e99999999999")] {
        assert!(accepts(0.0, a, b), "{a} {b}");
    }
    assert!(accepts(1e-6, "1000000000000000000", "999999999999999999.999999"));
    assert!(!accepts(1e-6, "1000000000000000000", "1000000000000000000.0000011"));
    assert!(accepts(0.1, "9007199254740993", "9007199254740993.05"));
    assert!(!accepts(0.5, "1", "1e-999") && !accepts(0.5, "-1", "1"));
}

#[test]
fn kattis_rounds_before_it_compares() {
    let accepts = |absolute, a: &str, b: &str| {
        Tolerance { absolute, relative: 0.0, uses_f64: true }.accepts(a.as_bytes(), b.as_bytes())
    };
    assert!(
        !accepts(0.01, "2.35", "2.34") && !accepts(0.0, "9007199254740993", "9007199254740992")
    );
    assert!(accepts(1e-6, "123456789012.345678", "123456789012.345673"));
}
