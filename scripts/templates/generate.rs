//! Seeded inputs for `stress @NAME@` and `submit @NAME@`.
//!
//! Whatever `rng` gives, the input must be valid: the tools shrink a failure by asking for numbers
//! nearer to 0, and make corners by holding each call at one end, or by making it rise or fall. Write
//! the statement's limits here.
//!
//! | call                      | gives                                 | its corners            |
//! |---------------------------|---------------------------------------|------------------------|
//! | `size.count(rng, 1..=n)`  | a small `usize`; `n` for the largest  |                        |
//! | `rng.int(a..=b)`          | an `i64`                              | `a`, `b`               |
//! | `rng.index(a..=b)`        | a `usize`                             | `a`, `b`               |
//! | `rng.bits()`              | any `u64`                             | 0, all ones            |
//! | `rng.one_in(n)`           | true once in `n` times                | true, false            |
//! | `rng.pick(&items)`        | one of them                           | the first, the last    |
//! | `rng.word("ab", len)`     | a `String` of those letters           | `aaa`, `bbb`           |
//! | `rng.shuffle(&mut items)` | a random order                        | as given, reversed     |
//! | `rng.permutation(n)`      | 1 to `n` in a random order            | ascending, descending  |
//! | `rng.distinct(n, a..=b)`  | `n` different `i64`s                  | the lowest, highest    |
//! | `rng.split(total, parts)` | positive numbers that add to `total`  | one large, all equal   |
//! | `rng.tree(n)`             | edges `[u, v]` on 1 to `n`            | a path, a star         |
//! | `rng.graph(n, m)`         | `m` edges, connected and simple       | those, with more edges |
//!
//! Use `size.count` for sizes only. A parameter such as a window's width needs `rng.index`.
//! `testkit` also has `words(items)` for one line, `lines(items)` for a line each, and
//! `tests(rng, size, counts, lengths, |rng, n| text)` for a count and then that many tests.
//! There `lengths` bounds each `n` and also the sum of all. If the statement has no bound on the sum,
//! write `let t = size.count(rng, counts);` and make `t` tests, each with `size.count(rng, lengths)`.

use testkit::{words, Rng, Size};

fn main() {
    testkit::generate(&[("@NAME@", generate)]);
}

fn generate(rng: &mut Rng, size: Size) -> String {
    // Replace this example, which makes N numbers. Small ones find ties, and large ones overflow.
    let n = size.count(rng, 1..=200_000);
    let most = if size.is_largest() { 1_000_000_000 } else { rng.pick(&[5, 100, 1_000_000_000]) };
    format!("{n}\n{}\n", words((0..n).map(|_| rng.int(1..=most))))
}
