//! Comparing outputs as judges do: line ends, a byte-order mark, trailing spaces and trailing blank
//! lines do not count, and all else does.

use crate::files::to_utf8;
use crate::terminal::clip;

/// The first line that differs, if one does. With a `tolerance`, real numbers may differ by that
/// much, or by that fraction of the expected one.
pub fn difference(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<String> {
    if expected == actual {
        return None;
    }
    let (expected, actual) = (to_utf8(expected), to_utf8(actual));
    let (mut wanted, mut found) = (lines(&expected), lines(&actual));
    let pairs = std::iter::repeat_with(|| (wanted.next(), found.next()))
        .take_while(|pair| *pair != (None, None));
    let agree = |a: &[u8], b: &[u8]| {
        a == b || tolerance.is_some_and(|tolerance| are_close(a, b, tolerance))
    };
    let (index, (wanted, found)) =
        pairs.enumerate().find(|(_, (a, b))| !a.zip(*b).is_some_and(|(a, b)| agree(a, b)))?;

    // A long line is shown from a little before the difference.
    let same = wanted
        .unwrap_or_default()
        .iter()
        .zip(found.unwrap_or_default())
        .take_while(|(a, b)| a == b)
        .count();
    let start = if same > 50 { same - 20 } else { 0 };
    let show = |line: Option<&[u8]>| {
        line.map_or("the end of the output".into(), |line| {
            let text = String::from_utf8_lossy(&line[start..line.len().min(start + 400)]);
            format!("\"{}{}\"", if start > 0 { "..." } else { "" }, clip(&text, 70))
        })
    };
    Some(format!(
        "line {}, column {}\n    expected {}\n    found    {}",
        index + 1,
        same + 1,
        show(wanted),
        show(found)
    ))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = text.trim_ascii_end();
    let lines = text.split(|&byte| byte == b'\n').filter(|_| !text.is_empty());
    lines
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'))
        .map(<[u8]>::trim_ascii_end)
}

fn are_close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let words = |line| <[u8]>::split(line, |&byte| byte == b' ');
    let real = |word: &[u8]| {
        std::str::from_utf8(word).ok()?.parse().ok().filter(|value: &f64| value.is_finite())
    };
    // Two integers are compared as they are written: a float would lose their last digits.
    let is_integer = |word: &[u8]| word.iter().all(|byte| byte.is_ascii_digit() || *byte == b'-');
    let is_close = |a: &[u8], b: &[u8]| {
        real(a).zip(real(b)).is_some_and(|(a, b)| (a - b).abs() <= tolerance * a.abs().max(1.0))
    };
    words(expected).count() == words(actual).count()
        && words(expected)
            .zip(words(actual))
            .all(|(a, b)| a == b || !(is_integer(a) && is_integer(b)) && is_close(a, b))
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn only_what_judges_ignore_is_ignored() {
        for same in [
            &b"1 2\r\n3\r\n"[..],
            b"1 2\r3",
            b"\xef\xbb\xbf1 2  \n3\n\n \n",
            b"\xff\xfe1\0 \x002\0\n\x003\0",
        ] {
            assert_eq!(difference(same, b"1 2\n3\n", None), None);
        }
        for other in [
            "1  2\n3",
            " 1 2\n3",
            "\n1 2\n3",
            "1 2\n\n3",
            "1 2 3",
            "1 2",
            "1 2\n3\n4",
            "1 2\n03",
            "",
        ] {
            assert!(difference(b"1 2\n3\n", other.as_bytes(), None).is_some(), "{other:?}");
        }
        assert!(difference(b"\xff", b"\xfe", None).is_some());
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        let passes = |expected: &str, actual: &str| {
            difference(expected.as_bytes(), actual.as_bytes(), Some(1e-6)).is_none()
        };
        assert!(passes("0 x", "-0.0000009 x") && passes("1e9", "1000000900.0"));
        assert!(
            !passes("0", "0.000002")
                && !passes("1", "nan")
                && !passes("1.0", "1.0 2")
                && !passes("x", "y")
        );
        assert!(!passes("1000000000000000001", "1000000000000000002"));
    }

    #[test]
    fn a_long_line_is_shown_around_its_difference() {
        let line = |middle| format!("{0}{middle}{0}", "7".repeat(3_000_000));
        let shown = difference(line("A").as_bytes(), line("B").as_bytes(), None).unwrap();
        assert!(
            shown.contains("column 3000001") && shown.contains("7B7") && shown.len() < 300,
            "{shown}"
        );
    }
}
