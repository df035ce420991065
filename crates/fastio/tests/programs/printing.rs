//! Prints the same to standard output with our macros, and to standard error with std's. `layers.rs`
//! compares the two. With `--cfg old`, rustc 1.56 compiles it.

#![allow(unknown_lints, named_arguments_used_positionally)]

use fastio::short::{buffered, print, println, spaced};
use std::collections::{BTreeSet, VecDeque};
use std::fmt::{self, Display, Formatter};

#[allow(dead_code, unused_imports)]
#[cfg(not(old))]
#[path = "../../../testkit/src/random/mod.rs"]
mod rng;

macro_rules! line {
    ($($text:tt)*) => {{
        println!($($text)*);
        eprintln!($($text)*);
    }};
}

macro_rules! part {
    ($($text:tt)*) => {{
        print!($($text)*);
        eprint!($($text)*);
    }};
}

fn in_each_format<T: Display>(value: &T) {
    line!("{}", *value);
    line!("{}", value,);
    line!("{}", &value);
    line!("{} {}", *value, 7);
    line!("{} {}", "x", *value,);
    part!("{}", *value);
    part!("{}", value);
    part!("{} ", *value);
    part!("{} {}", *value, *value);
    line!("{:>+7}|{0:<03}", *value);
    line!("{:.0}", *value);
    line!("{:.1}", *value);
    part!("{:.6}", value);
    line!("{:.16}", *value);
    line!("{:.17}", *value);
    line!("{:.2} ", *value);
    line!("{:9.2}", *value);
}

/// It derefs to an integer, and must not be shown as one.
struct Metres(i64);

impl std::ops::Deref for Metres {
    type Target = i64;
    fn deref(&self) -> &i64 {
        &self.0
    }
}

impl Display for Metres {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} m", self.0)
    }
}

fn types() {
    macro_rules! integers {
        ($($type:ty)*) => {$(
            [<$type>::MIN, 0, 1, 100, <$type>::MAX].iter().for_each(in_each_format);
        )*};
    }
    integers!(u8 u16 u32 u64 usize u128 i8 i16 i32 i64 isize i128);
    for real in [0.0, 0.05, 0.25, 0.5, 0.75, 2.5, 1e-9, 0.999_999_9, 1e15, 1e300, f64::INFINITY] {
        [real, -real, real * f64::NAN, -f64::NAN].iter().for_each(in_each_format);
        in_each_format(&(real as f32));
    }
    let owned = String::from("two wörds\n");
    in_each_format(&owned);
    in_each_format(&&owned[3..]);
    in_each_format(&"");
    in_each_format(&"long".repeat(20_000));
    ['a', 'é', '\n'].iter().for_each(in_each_format);
    in_each_format(&true);
    in_each_format(&Box::new(5));
    in_each_format(&&mut 5);
    in_each_format(&Metres(3));
    in_each_format::<&dyn Display>(&(&5 as _));
    in_each_format(&std::borrow::Cow::from(&owned));
}

fn spellings() {
    let (later, number) = (Default::default(), 1);
    line!("{} {}", later, number);
    line!("{:?}", later);
    let _: (bool, u16) = (later, number);

    line!();
    line!("YES");
    part!("{{}}");
    line!("{}", a = 1);
    line!("{} {}", 1, b = 2);
    line!("{} {}", a = 1, b = 2,);
    line!("{a:.2}", a = 0.125);
    line!("{}", number == 1);
    line!("{:.*}", 2, 0.125);
    line!("{0:0$}", 4);
    line!("{:p}", &number);
    line!(r"{}", 5);
    line!(concat!("{}", "!"), 5);
    line!("{}", format_args!("{}{}", 1, 2));
    line!("{}", if number > 0 { "a" } else { "b" });
    #[cfg(not(old))]
    {
        let (value, places) = (0.125, 2);
        line!("{value} {}", 1);
        line!("{:.places$}", value);
        line!("{number}");
    }
    macro_rules! forwarded {
        ($format:expr, $value:expr) => {
            line!($format, $value)
        };
    }
    forwarded!("{}", 1 + 2);
    forwarded!(concat!("{:.", 3, "}"), 0.5);

    // Nothing is moved, and a temporary ends with the call.
    let (text, cell) = (String::from("kept"), std::cell::RefCell::new(0.5));
    line!("{} {}", text, cell.borrow());
    line!("{:.3}", cell.borrow_mut());
    line!("{} {}", cell.replace(0.5), text);
}

/// `spaced` beside its items, one at a time.
fn list<T: Display>(ours: impl Display, items: &[T]) {
    macro_rules! each {
        ($($format:tt)*) => {$(
            println!($format, ours);
            eprintln!("{}", items.iter().map(|it| format!($format, it)).collect::<Vec<_>>().join(" "));
        )*};
    }
    each!("{}" "{:.1}" "{:#}" "{:+}" "{:03}" "{:x<4}");
}

fn lists(numbers: &[i64]) {
    macro_rules! integers {
        ($($type:ty)*) => {$(
            let values: Vec<$type> = numbers.iter().map(|&number| number as $type).collect();
            list(spaced(&values), &values);
        )*};
    }
    integers!(i64 u64 usize i32 u32 u8 i128 f64);
    list(spaced(numbers.to_vec()), numbers);
    list(spaced(&numbers.iter().copied().collect::<VecDeque<_>>()), numbers);
    let set: BTreeSet<u64> = numbers.iter().map(|&number| number as u64).collect();
    list(spaced(&set), &set.iter().collect::<Vec<_>>());
    let mut rest = numbers.iter();
    rest.next();
    list(spaced(rest.clone()), rest.as_slice());
    list(spaced(["a", "é"]), &["a", "é"]);
}

/// Numbers of every length, and calls in any order, so that each finds the buffer in any state.
#[cfg(not(old))]
fn at_random() {
    let mut rng = rng::Rng::new(1);
    for len in [63, 64, 65, 257, 4096, 4097] {
        let (low, high) = rng.pick(&[(0, 9), (0, 99_999_999), (-999, 999), (i64::MIN, i64::MAX)]);
        lists(&(0..len).map(|_| rng.int(low..=high)).collect::<Vec<_>>());
    }
    for _ in 0..400 {
        let kind = rng.index(0..=6);
        for _ in 0..rng.pick(&[1, 1, 2, 9, 300]) {
            let number = rng.int(i64::MIN..=i64::MAX) >> rng.index(0..=63);
            let real = number as f64 / (1u64 << rng.index(0..=63)) as f64;
            match kind {
                0 => line!("{}", number),
                1 => line!("{} {}", number as u64, number as i32),
                2 => part!("{}", number),
                3 => part!("{} ", number),
                4 => line!("{:.9}", real),
                5 => line!("{:.2}", real),
                _ => line!("NO"),
            }
        }
    }
}

fn main() {
    spellings();
    buffered(|| {
        types();
        spellings();
        for numbers in [&[][..], &[0], &[-1, i64::MIN, i64::MAX], &[7; 100]] {
            lists(numbers);
        }
        #[cfg(not(old))]
        at_random();
    });
}
