//! Decides whether an output is right. `check` and `stress` find it by its name.
//!
//! What cannot be read from `actual` is a wrong answer. In a stress with no naive solution, the
//! expected output is empty.

fn main() {
    testkit::check(|input, actual, _expected| {
        // Replace this example, which takes any two positive parts of N.
        let n: i64 = input.read()?;
        let (a, b) = (actual.int("the first part", 1..=n)?, actual.int("the second part", 1..=n)?);
        actual.require(a + b == n, format!("{a} + {b} is not {n}"))
    });
}
