//! Every call of the writer, in any order, against std's formatting.

use crate::rng::Rng;
use fastio::{Fixed, Printable, Result, Writer};
use std::cell::RefCell;
use std::io::{self, ErrorKind, Write};

/// Takes a few bytes at a time, with interruptions.
struct Narrow<'s>(&'s RefCell<Vec<u8>>, Rng);

impl Write for Narrow<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.one_in(4) {
            return Err(ErrorKind::Interrupted.into());
        }
        self.0.borrow_mut().write(&bytes[..self.1.index(1..=5000).min(bytes.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn any_calls_write_as_std_formats() {
    for seed in 0..300 {
        let (mut rng, sent, mut expected) = (Rng::new(seed), RefCell::default(), String::new());
        let mut output = Writer::new(Narrow(&sent, Rng::new(seed)));
        for _ in 0..60 {
            call(&mut rng, &mut output, &mut expected).unwrap();
            assert!(expected.len() - sent.borrow().len() < 100_000, "seed {seed}: it holds on");
            if rng.one_in(20) {
                output.flush().unwrap();
                assert!(*sent.borrow() == expected.as_bytes(), "seed {seed}");
            }
        }
        output.flush().unwrap();
        assert!(*sent.borrow() == expected.as_bytes(), "seed {seed}");
    }
}

fn call(rng: &mut Rng, output: &mut Writer, expected: &mut String) -> Result {
    let numbers = numbers(rng);
    let first = numbers.first().map_or(0, |&number| number as i64);
    match rng.index(0..=9) {
        0 => write_all(numbers.iter().map(|&number| number as u8), rng, output, expected),
        1 => write_all(numbers.iter().map(|&number| number as i32), rng, output, expected),
        2 => write_all(numbers.iter().map(|&number| number as u64), rng, output, expected),
        3 => write_all(numbers.iter().map(|&number| number << 64 | 7), rng, output, expected),
        4 => {
            *expected += &format!("{first} yes é 2.50\n");
            output.line((first, "yes", 'é', Fixed(2.5, 2)))
        }
        5 => {
            let text = "x".repeat(rng.pick(&[0, 0, 1, 9, 500, 70_000]));
            *expected += &text;
            output.bytes(text.as_bytes())
        }
        6 => {
            *expected += &format!("{first:+09}");
            write!(output, "{first:+09}")
        }
        _ => write_all(numbers.iter().map(|&number| number as i64), rng, output, expected),
    }
}

/// Numbers up to one power of ten, at which the words of a batch may change, and often beside it.
fn numbers(rng: &mut Rng) -> Vec<i128> {
    let limit = 10i128.pow(rng.pick(&[1, 7, 8, 9, 15, 16, 17, 19]));
    let (least, most) = (rng.pick(&[0, -limit / 10, -limit]), rng.pick(&[3, 20, 900]));
    let mut numbers: Vec<i128> = (0..rng.index(0..=most))
        .map(|_| (least + 1 + rng.bits() as i128 % (limit - least - 1)) >> rng.pick(&[0, 0, 9, 40]))
        .collect();
    if let Some(last) = numbers.last_mut() {
        *last =
            rng.pick(&[0, least, least + 1, limit - 1, limit, i64::MIN.into(), i64::MAX.into()]);
    }
    rng.shuffle(&mut numbers);
    numbers
}

fn write_all<T: Printable + ToString>(
    values: impl Iterator<Item = T>,
    rng: &mut Rng,
    output: &mut Writer,
    expected: &mut String,
) -> Result {
    let values: Vec<T> = values.collect();
    let texts: Vec<String> = values.iter().map(T::to_string).collect();
    let way = rng.index(0..=3);
    *expected += &match way {
        0 | 1 => texts.join(" ") + "\n",
        2 => texts.iter().map(|text| text.clone() + "\n").collect(),
        _ => texts.iter().take(3).cloned().collect(),
    };
    match way {
        0 => output.line(&values),
        1 => output.words(&values),
        2 => output.lines(&values),
        _ => values.iter().take(3).try_for_each(|value| value.print(output)),
    }
}
