//! Inputs made of stretches, each in one style: a batch forms only in a long, regular one.

use crate::rng::Rng;

const ODD_TOKENS: [&[u8]; 26] = [
    b"-",
    b"+",
    b"--5",
    b"5-",
    b"5-5",
    b"+7",
    b"-0",
    b"+0",
    b"1,000",
    b"12abc",
    b"4:",
    b"/",
    b"\0",
    b"1\x012",
    b"L",
    b"d",
    b"caf\xe9",
    b"\xc3\xa9",
    b"a\xe3\x80\x80b",
    b"1.5",
    b"-0.250",
    b"5.",
    b".5",
    b"1e3",
    b"nan",
    b"9007199254740993.0",
];
const GAPS: [&[u8]; 10] =
    [b" ", b"\n", b"\r\n", b"\r", b"\t", b"  ", b" \n", b"\n\n   ", b"\r\n\r\n", b"\x0b\x0c\x1a"];

/// About `len` bytes, with any ending.
pub fn text(rng: &mut Rng, len: usize) -> Vec<u8> {
    let mut text = Vec::new();
    while text.len() < len {
        add_stretch(rng, len, &mut text);
    }
    text.truncate(len);
    text.extend(rng.pick(&["", "", "\n", "\r", "\r\n", "\x1a", "\r\n\x1a", " \n\n"]).bytes());
    text
}

fn add_stretch(rng: &mut Rng, len: usize, text: &mut Vec<u8>) {
    let most_digits = rng.pick(&[1, 2, 7, 8, 9, 15, 16, 17, 18, 19, 20, 24, 39, 40]);
    let least_digits = rng.pick(&[1, most_digits]);
    let (signs, oddness) = (rng.pick(&[1, 2, 1 << 30]), rng.pick(&[2, 50, 1 << 30, 1 << 30]));
    let gaps = &GAPS[..rng.pick(&[1, 2, 3, GAPS.len()])];
    for _ in 0..rng.index(1..=(len / 8).clamp(1, 1500)) {
        if rng.one_in(oddness) {
            text.extend(odd_token(rng));
        } else {
            let len = rng.index(least_digits..=most_digits);
            text.extend(rng.one_in(signs).then_some(b'-'));
            text.extend(rng.word("0123456789", len).bytes());
        }
        text.extend(rng.pick(gaps));
    }
}

fn odd_token(rng: &mut Rng) -> Vec<u8> {
    let near_a_limit = (1i128 << rng.pick(&[7, 8, 15, 31, 32, 63, 64])) + rng.int(-1..=1) as i128;
    match rng.index(0..=400) {
        0 => rng.pick(&["0", "x", " ", "\n"]).repeat(rng.pick(&[4096, 4097, 70_000])).into(),
        1..=100 => (rng.pick(&[-1, 1]) * near_a_limit).to_string().into(),
        101..=120 => format!("{}1", "0".repeat(rng.index(0..=60))).into(),
        _ => rng.pick(&ODD_TOKENS).into(),
    }
}
