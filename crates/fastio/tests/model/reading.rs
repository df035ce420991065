//! Every call of the reader, in any order, with the input arriving in odd chunks.

use crate::plain::{Outcome, Plain};
use crate::rng::Rng;
use crate::texts::text;
use fastio::{Integer, Reader, Usize1};
use std::cell::Cell;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read};
use std::ops::RangeInclusive;

/// Gives up to `most` bytes at a time, with interruptions.
struct Chunks<'t> {
    text: &'t [u8],
    given: usize,
    most: usize,
    rng: Rng,
    /// The byte that the latest read would have waited for.
    awaited: &'t Cell<Option<usize>>,
}

impl Read for Chunks<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.awaited.set(Some(self.given));
        if self.rng.one_in(9) {
            return Err(ErrorKind::Interrupted.into());
        }
        let len = self.rng.index(1..=self.most).min(room.len());
        let count = (&self.text[self.given..]).read(&mut room[..len])?;
        self.given += count;
        Ok(count)
    }
}

/// A reader and its model, which get the same calls.
struct Twins<'t> {
    input: Reader<'t>,
    plain: Plain<'t>,
    rng: Rng,
}

#[test]
fn any_calls_read_as_the_model_does_and_never_wait_for_more() {
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let len = if seed % 100 == 0 { 200_000 } else { rng.pick(&[3, 20, 300, 6000]) };
        let (len, most) =
            (rng.index(len / 4..=len), rng.pick(&[1, 7, 200, 5000, 1 << 20, 1 << 20]));
        let (text, awaited) = (text(&mut rng, len), Cell::new(None));
        let source = Chunks { text: &text, given: 0, most, rng: Rng::new(seed), awaited: &awaited };
        let mut twins = Twins { input: Reader::new(source), plain: Plain::new(&text), rng };
        let mut calls_at_the_end = 0;
        while calls_at_the_end < 5 {
            twins.call().unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            assert!(awaited.get() < Some(twins.plain.needed), "seed {seed}: it waited");
            calls_at_the_end += usize::from(twins.plain.is_used_up());
        }
    }
}

impl Twins<'_> {
    fn call(&mut self) -> Outcome<()> {
        let Twins { input, plain, rng } = self;
        let max_len = rng.pick(&[0, 1, 5, 30, 5000, usize::MAX]);
        let (rows, columns) = (rng.index(0..=3), rng.index(1..=2));
        match rng.index(0..=26) {
            0..=2 => same("at_end", input.at_end(), Ok(plain.at_end())),
            3 => same("word", input.word("w", max_len), plain.word("w", max_len)),
            4 => same("line", input.line("l", max_len), plain.line("l", max_len)),
            5 | 6 => same("raw_line", input.raw_line("r", max_len), plain.raw_line("r", max_len)),
            7 => {
                plain.skip_line();
                same("skip_line", input.skip_line(), Ok(()))
            }
            8 => same("real", input.real("x").map(f64::to_bits), plain.real("x").map(f64::to_bits)),
            9 => same("String", input.read(), plain.string()),
            10 => same("char", input.read(), plain.char()),
            11 => same("letter", input.letter("t", "LD"), plain.letter("t", "LD")),
            12 => same("bytes", input.read(), plain.word("a word", usize::MAX).map(Vec::from)),
            13 => {
                let cells = input.char_grid("c", rows, columns, Some);
                same("char_grid", cells, plain.char_grid(rows, columns))
            }
            14 => {
                let index = plain.int("an index counted from 1", 1..=usize::MAX);
                same("Usize1", input.read(), index.map(|index| Usize1(index - 1)))
            }
            15 => same::<()>("expected", Err(input.expected("e")), Err(plain.expected("e"))),
            16 => self.integers(u8::MIN..=u8::MAX, 3..=200),
            17 => self.integers(i32::MIN..=i32::MAX, -99..=99),
            18 => self.integers(u32::MIN..=u32::MAX, 1..=99_999_999),
            19 => self.integers(u64::MIN..=u64::MAX, 1 << 63..=u64::MAX),
            20 => self.integers(u128::MIN..=u128::MAX, 5..=1 << 100),
            21 => self.integers(i128::MIN..=i128::MAX, i128::MIN..=0),
            22 => same("chars", input.read(), plain.string().map(|it| Vec::from_iter(it.chars()))),
            _ => self.integers(i64::MIN..=i64::MAX, -1 << 62..=1 << 62),
        }
    }

    fn integers<T: Integer + Debug>(
        &mut self,
        all: RangeInclusive<T>,
        some: RangeInclusive<T>,
    ) -> Outcome<()> {
        let Twins { input, plain, rng } = self;
        let most = rng.pick(&[2, 40, 700]);
        let count = rng.index(0..=most);
        let next = |plain: &mut Plain| plain.int("an integer", all.clone());
        let list = |plain: &mut Plain, len| (0..len).map(|_| next(plain)).collect::<Outcome<_>>();
        match rng.index(0..=60) {
            0..=19 => (0..count)
                .try_for_each(|_| match (input.read(), next(plain)) {
                    (Ok(found), Ok(expected)) if found == expected => Ok(()),
                    (found, expected) => Err(same("read", found, expected)),
                })
                .or_else(|verdict| verdict),
            20..=29 => same("int", input.int("n", some.clone()), plain.int("n", some)),
            30..=44 => same("vec", input.vec(count), list(plain, count)),
            45..=54 => {
                let expected = (0..count).map(|_| plain.int("n", some.clone())).collect();
                same("ints_in", input.ints_in("n", count, some), expected)
            }
            55 | 56 => {
                let rows = (0..3).map(|_| list(plain, count)).collect();
                same("matrix", input.matrix(3, count), rows)
            }
            57..=59 => {
                let found = input.read().map(|(a, [b, c]): (T, [T; 2])| vec![a, b, c]);
                same("a tuple", found, list(plain, 3))
            }
            _ => {
                let rest = std::iter::from_fn(|| (!plain.at_end()).then(|| next(plain))).collect();
                same("until_end", input.until_end(), rest)
            }
        }
    }
}

/// A submission's errors are shorter, so there it is enough that both fail.
fn same<T: PartialEq + Debug>(
    call: &str,
    found: fastio::Result<T>,
    expected: Outcome<T>,
) -> Outcome<()> {
    let found = found.map_err(|error| error.to_string());
    if found == expected || found.is_err() && expected.is_err() && !cfg!(feature = "local") {
        return Ok(());
    }
    Err(format!("{call} gave {found:?}, and the model {expected:?}"))
}
