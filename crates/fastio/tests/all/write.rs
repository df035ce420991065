//! The writer against std's formatting.

use fastio::{Fixed, Result, Writer};
use testkit::{words, Rng};

fn written(write: impl FnOnce(&mut Writer) -> Result) -> String {
    let mut text = Vec::new();
    let mut output = Writer::new(&mut text);
    write(&mut output).and_then(|()| output.flush()).unwrap();
    drop(output);
    String::from_utf8(text).unwrap()
}

#[test]
fn every_integer_type_prints_as_std_does() {
    let mut rng = Rng::new(2);
    macro_rules! check {
        ($($type:ty)*) => {$(
            let powers = (0..39).map(|k| 10u128.pow(k)).flat_map(|p| [p - 1, p, p.wrapping_neg()]);
            let mut values: Vec<$type> = powers.map(|value| value as $type).collect();
            values.extend([<$type>::MIN, <$type>::MAX]);
            for shortest in [0, 100, 104] {
                let wide = |_| ((rng.bits() as i128) << 64 | rng.bits() as i128) >> rng.index(shortest..=127);
                values.extend((0..9000).map(wide).map(|value| value as $type));
            }
            values.extend((0..9000).map(|_| rng.int(0..=100_000_000) as $type));
            assert!(written(|out| out.line(&values)) == words(&values) + "\n");
            assert!(written(|out| values.iter().try_for_each(|&v| out.line(v))) == testkit::lines(&values));
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn text_of_any_length_mixes_with_numbers() {
    for len in (65_500..65_560).chain([0, 300_000]) {
        let text = "x".repeat(len);
        let found =
            written(|out| out.line((&text, [i64::MIN, 5], 'é')).and_then(|()| out.line(&text)));
        assert!(found == format!("{text} -9223372036854775808 5 é\n{text}\n"), "{len}");
    }
    assert_eq!(written(|out| out.line(Vec::<u8>::new())), "\n");
}

#[test]
fn real_numbers_round_and_have_no_negative_zero() {
    let line = [Fixed(2.0 / 3.0, 4), Fixed(-1e-9, 3), Fixed(-2.75, 0), Fixed(1e9, 1)];
    assert_eq!(written(|out| out.line(line)), "0.6667 0.000 -3 1000000000.0\n");
}

#[test]
fn a_failed_write_is_an_error() {
    let mut room = [0; 2];
    let mut output = Writer::new(&mut room[..]);
    output.line(1234).unwrap();
    assert!(output.flush().unwrap_err().to_string().starts_with("cannot write the output"));
}

#[test]
fn real_numbers_round_exactly_as_std_does() {
    let mut rng = Rng::new(3);
    let case = |_| {
        let value = match rng.index(0..=3) {
            0 => f64::from_bits(rng.bits()),
            // Few bits below the point make exact ties.
            1 => rng.int(-99_999..=99_999) as f64 / (1 << rng.int(0..=18)) as f64,
            2 => 10f64.powi(rng.int(-9..=9) as i32) - 0.5 * 10f64.powi(-rng.int(0..=17) as i32),
            _ => rng.bits() as i64 as f64 * 2f64.powi(rng.int(-150..=5) as i32),
        };
        Fixed(value, rng.index(0..=18))
    };
    let cases: Vec<Fixed> = (0..200_000)
        .map(case)
        .chain([Fixed(0.0, 2), Fixed(-0.0, 0), Fixed(f64::INFINITY, 1)])
        .collect();
    for (found, Fixed(value, places)) in written(|out| out.lines(&cases)).lines().zip(&cases) {
        let expected = format!("{value:.places$}");
        let is_zero = expected.parse() == Ok(0.0);
        assert_eq!(
            found,
            if is_zero { expected.trim_start_matches('-') } else { &expected },
            "{value:e}"
        );
    }
}

#[test]
fn every_short_number_has_its_digits() {
    // Each half of a group is split by itself, so this covers every step of the vector code.
    let values: Vec<u32> =
        (0..10_000).flat_map(|half| [half, half * 10_000, half * 10_000 + 9999]).collect();
    assert!(written(|out| out.line(&values)) == words(&values) + "\n");
}

#[test]
fn references_iterators_and_own_types_print() {
    fn echo<T: fastio::Integer + fastio::Printable>(text: &str, out: &mut Writer) -> Result {
        let values: Vec<T> = fastio::Reader::new(text.as_bytes()).vec(2)?;
        out.line((&values[0], values[1], &values))
    }
    struct Own;
    impl fastio::Printable for Own {
        fn print(&self, out: &mut Writer) -> Result {
            "own".print(out)
        }
    }
    let text = written(|out| {
        echo::<i16>("-1 2", out)?;
        out.line((&&1, &0.25, &'x', &(2, "y"), [Own], &Own))?;
        out.words(0..0)?;
        out.lines(["a", "b"].iter())
    });
    assert_eq!(text, "-1 2 -1 2\n1 0.25 x 2 y own own\n\na\nb\n");
}
