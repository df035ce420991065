//! The reader against std's parsers, however the stream is cut up.

use fastio::{Integer, Reader};
use std::io::{self, ErrorKind, Read};
use testkit::Rng;

/// Gives a few bytes at a time, with interruptions.
struct Trickle<'a>(&'a [u8], usize, Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.2.one_in(4) {
            return Err(ErrorKind::Interrupted.into());
        }
        let len = self.2.index(1..=self.1).min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn readers(text: &[u8]) -> [Reader<'_>; 3] {
    let trickle = |most| Reader::new(Trickle(text, most, Rng::new(1)));
    [Reader::new(text), trickle(1), trickle(700)]
}

/// Integers of every length, with any padding, signs and whitespace.
fn tokens(rng: &mut Rng, count: usize, most_digits: usize, signed: bool) -> String {
    let (is_plain, wide) = (rng.one_in(2), " ".repeat(40));
    let token = |_| {
        let len = rng.index(1..=most_digits);
        let sign = if signed && rng.one_in(2) {
            "-"
        } else if !is_plain && rng.one_in(300) {
            "+"
        } else {
            ""
        };
        let zeros = if !is_plain && rng.one_in(300) { rng.index(1..=70) } else { 0 };
        let gap = if is_plain { " " } else { rng.pick(&[" ", "\n", "\r\n", "\t", &wide]) };
        format!("{sign}{}{}{gap}", "0".repeat(zeros), rng.word("0123456789", len))
    };
    (0..count).map(token).collect()
}

fn check_type<T: Integer + std::fmt::Debug>(min: T, max: T) {
    let mut rng = Rng::new(2);
    let (digits, signed) = (max.to_string().len() - 1, min.to_string() != "0");
    for count in [1, 40, 300, 9000] {
        let ends = format!("{min} {max} {max} {min}\n");
        let text = [
            tokens(&mut rng, count, digits, signed),
            ends,
            tokens(&mut rng, count, digits, signed),
        ]
        .concat();
        let expected: Vec<T> =
            text.split_whitespace().map(|word| word.parse().ok().unwrap()).collect();
        for mut input in readers(text.as_bytes()) {
            assert_eq!(input.ints::<T>("x", expected.len()).unwrap(), expected);
            assert!(input.at_end().unwrap());
        }
        for mut input in readers(text.as_bytes()) {
            assert_eq!(input.until_end::<T>().unwrap(), expected);
        }
    }
    // No maximum or minimum ends in 9, so this is one step past each.
    let padding = "1 ".repeat(200);
    for mut past in [max.to_string(), if signed { min.to_string() } else { "-0".into() }] {
        let last = past.pop().unwrap() as u8 + 1;
        let text = format!("{padding}{past}{} {padding}", last as char);
        let error = Reader::new(text.as_bytes()).ints::<T>("x", 401).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line 1, column 401: x must be from {min} to {max}")),
            "{error}"
        );
    }
}

#[test]
fn every_integer_type_reads_as_std_parses_it() {
    macro_rules! check {
        ($($type:ty)*) => { $(check_type(<$type>::MIN, <$type>::MAX);)* };
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn a_bad_token_anywhere_is_found_with_its_line_and_column() {
    let long = format!("1{}", "0".repeat(40));
    let bad = [
        "1,000", "1.0", "12abc", "-", "+", "--5", "5-", "5-5", "1e3", "\0", "1\u{1}2", "4:", "/",
        "é", &long, "1001", "-1001",
    ];
    let mut rng = Rng::new(3);
    for round in 0..600 {
        let count = rng.index(0..=if round % 50 == 0 { 40_000 } else { 400 });
        let before = tokens(&mut rng, count, 3, true);
        let text = format!("{before}{} {}", rng.pick(&bad), tokens(&mut rng, 300, 3, true));
        let lines = before.replace("\r\n", "\n").replace('\r', "\n");
        let (line, last) = lines.split('\n').enumerate().last().unwrap();
        let place = format!("line {}, column {}: ", line + 1, last.len() + 1);
        for mut input in readers(text.as_bytes()) {
            let error = input.ints_in("x", count + 301, -1000..=1000).unwrap_err().to_string();
            assert!(error.starts_with(&place), "{error} is not at {place}");
        }
    }
}

#[test]
fn a_run_of_integers_takes_no_more_than_its_count() {
    let text = testkit::words(0..3000);
    for count in 0..300 {
        let mut input = Reader::new(text.as_bytes());
        assert_eq!(input.ints::<usize>("x", count).unwrap().len(), count);
        assert_eq!(input.read::<usize>().unwrap(), count);
    }
}

#[test]
fn encodings_read_alike_wherever_they_are_cut() {
    let text = "\u{feff}한글\u{a0}😀 -0 x\r\n\x1a";
    let utf16 =
        |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        for mut input in readers(&bytes) {
            assert_eq!(input.read::<(String, char, u8)>().unwrap(), ("한글".into(), '😀', 0));
            let error = input.read::<u8>().unwrap_err().to_string();
            assert_eq!(error, "line 1, column 9: expected an integer, found \"x\"");
            assert!(input.at_end().unwrap());
        }
    }
    for broken in [&b"\xff"[..], b"\xff\xfe1\x002", b"1\xe2\x80", b"\xff\xfe\x00\xd8"] {
        for mut input in readers(broken) {
            assert!(input.read::<u8>().is_err(), "{broken:?}");
        }
    }
}

#[test]
fn it_never_reads_more_than_it_needs() {
    struct Blocked;
    impl Read for Blocked {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("would wait"))
        }
    }
    let mut input = Reader::new(b"3\n1 2 3\nsome words \n".chain(Blocked));
    let count = input.read().unwrap();
    assert_eq!(input.vec::<u8>(count).unwrap(), [1, 2, 3]);
    assert!(input.expect_end("no more").unwrap_err().to_string().starts_with("line 3, column 1: "));
    assert_eq!(input.line("text", 10).unwrap(), b"some words");
    assert_eq!(input.at_end().unwrap_err().to_string(), "cannot read the input: would wait");
}

#[test]
fn long_words_are_whole_and_endless_ones_are_refused() {
    let text = format!(" {} b", "a".repeat(200_000));
    for mut input in readers(text.as_bytes()) {
        assert_eq!(input.word("a word", 200_000).unwrap().len(), 200_000);
        assert_eq!(input.letter("a letter", "AB").unwrap(), 1);
    }
    let error = Reader::new(io::repeat(27)).read::<u8>().unwrap_err().to_string();
    assert!(error.ends_with("\\u{1b}...\"") && error.len() < 400, "{error}");
}

#[test]
fn real_numbers_are_finite() {
    assert_eq!(
        Reader::new(&b"-1.5 +3 2e-1 .5"[..]).until_end::<f64>().unwrap(),
        [-1.5, 3.0, 0.2, 0.5]
    );
    for bad in ["nan", "inf", "1e999", "1,5", "1.2.3"] {
        assert!(Reader::new(bad.as_bytes()).real("x").is_err(), "{bad}");
    }
}

#[test]
fn real_numbers_read_exactly_as_std_parses_them() {
    let mut rng = Rng::new(4);
    let token = |_| {
        let [whole, places] =
            [(); 2].map(|()| rng.index(0..=[2, 9, 17, 40][rng.clone().index(0..=3)]));
        let digits = rng.pick(&["0123456789", "09", "05"]);
        let fraction =
            if places > 0 { format!(".{}", rng.word(digits, places)) } else { String::new() };
        let exponent =
            if rng.one_in(5) { format!("e{}", rng.int(-340..=260)) } else { String::new() };
        format!(
            "{}{}{fraction}{exponent}",
            rng.pick(&["", "-"]),
            rng.word(digits, whole.max((places == 0) as usize))
        )
    };
    // Either side of 2^53, and halfway between two floats.
    let ties = "9007199254740992 9007199254740993 900719925474099.3 \
         0.9007199254740993 -0 -0.0 5. \
         1.00000000000000011102230246251565404236316680908203125";
    let text = format!("{ties} {}", testkit::words((0..200_000).map(token)));
    let found = Reader::new(text.as_bytes()).until_end::<f64>().unwrap();
    for (word, found) in text.split(' ').zip(found) {
        assert_eq!(found.to_bits(), word.parse::<f64>().unwrap().to_bits(), "{word}");
    }
    for bad in ["-", ".", "-.", "1.5x", "--1", "1-"] {
        assert!(Reader::new(format!("{bad:200}").as_bytes()).read::<f64>().is_err(), "{bad}");
    }
}

#[test]
fn the_everyday_forms_read() {
    use fastio::Usize1;
    for mut input in readers("1 2  3 1  7 -8 9 4  a\u{1}b 가나 0".as_bytes()) {
        assert_eq!(input.read::<[u8; 2]>().unwrap(), [1, 2]);
        assert_eq!(input.vec::<Usize1>(2).unwrap(), [Usize1(2), Usize1(0)]);
        assert_eq!(input.matrix::<i8>(2, 2).unwrap(), [[7, -8], [9, 4]]);
        assert_eq!(
            input.read::<(Vec<u8>, Vec<char>)>().unwrap(),
            (b"a\x01b".to_vec(), vec!['가', '나'])
        );
        assert!(input.read::<[Usize1; 2]>().unwrap_err().to_string().contains("must be from 1 to"));
    }
}

#[test]
fn any_byte_but_those_of_a_no_break_space_arrives_as_it_is() {
    let text = b"a\xc2\xa0b caf\xe9 \xa0 a\xe3\x80\x80b \xff\xfe\xef\xbb\xbf \xc2\xc2\xa0\xc2";
    let words: [&[u8]; 8] = [
        b"a",
        b"b",
        b"caf\xe9",
        b"\xa0",
        "a\u{3000}b".as_bytes(),
        b"\xff\xfe\xef\xbb\xbf",
        b"\xc2",
        b"\xc2",
    ];
    for mut input in readers(text) {
        assert_eq!(input.until_end::<Vec<u8>>().unwrap(), words);
    }
    for start in [&b"\xef"[..], b"\xef\xbb", b"\xef\xbbx", b"\xff", b"\xfe\xfe"] {
        for mut input in readers(start) {
            assert_eq!(input.read::<Vec<u8>>().unwrap(), start);
        }
    }
}

#[test]
fn looking_changes_nothing_and_each_skip_drops_a_line() {
    let numbers: Vec<u32> = (100..9000).collect();
    for mut input in readers(format!("{:99}{}", "", testkit::words(&numbers)).as_bytes()) {
        assert!(!input.at_end().unwrap());
        assert_eq!(input.vec::<u32>(numbers.len()).unwrap(), numbers);
    }
    for text in ["1\n2\n3\n", "1\r\n2\r\n3", "1\r2\r3\r"] {
        for mut input in readers(text.as_bytes()) {
            input.skip_line().and_then(|()| input.skip_line()).unwrap();
            assert_eq!(input.read::<u8>().unwrap(), 3);
        }
        for mut input in readers(text.as_bytes()) {
            assert_eq!(input.read::<u8>().unwrap(), 1);
            assert!(!input.at_end().unwrap());
            input.skip_line().unwrap();
            assert_eq!(input.read::<u8>().unwrap(), 2);
        }
    }
}

#[test]
fn raw_lines_are_those_of_std_however_the_file_ends() {
    let mut rng = Rng::new(6);
    for _ in 0..300 {
        let len = rng.index(0..=12);
        let clean = rng.word("\n a", len);
        let saved = clean.replace('\n', rng.pick(&["\n", "\r\n", "\r"])) + rng.pick(&["", "\x1a"]);
        for mut input in readers(saved.as_bytes()) {
            for line in clean.lines() {
                assert_eq!(input.raw_line("a line", 12).unwrap(), line.as_bytes(), "{saved:?}");
            }
            assert!(input.raw_line("a line", 12).is_err(), "{saved:?}");
        }
    }
}

#[test]
fn lines_are_counted_with_any_mixture_of_ends() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let len = rng.index(0..=700);
        let before = rng.word("\r\n ", len);
        let line = before.replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
        for mut input in readers(format!("{before}x").as_bytes()) {
            assert!(input
                .read::<u8>()
                .unwrap_err()
                .to_string()
                .starts_with(&format!("line {line}, ")));
        }
    }
}

#[test]
fn a_sign_wraps_no_number_into_range() {
    let padded = |text: &str| format!("{}{text} {}", "1 ".repeat(100), "1 ".repeat(100));
    for text in [
        "-1",
        "-18446744073709551615",
        "18446744073709551617",
        "-340282366920938463463374607431768211455",
    ] {
        assert!(Reader::new(padded(text).as_bytes()).vec::<u64>(201).is_err(), "{text}");
        assert!(Reader::new(padded(text).as_bytes()).until_end::<u64>().is_err(), "{text}");
    }
    assert!(Reader::new(padded("-1").as_bytes()).vec::<u128>(201).is_err());
    assert!(Reader::new(padded("-200").as_bytes()).until_end::<i8>().is_err());
}
