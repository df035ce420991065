//! BOJ 11576: base conversion with digits written as numbers.

use base_convert::MAX_DIGITS;

fn main() {
    fastio::strict::run(help(), |input, output| {
        let from = input.int("the source base", 2..=u8::MAX)?;
        let to = input.int("the target base", 2..=u8::MAX)?;
        let len = input.int("the number of digits", 1..=MAX_DIGITS)?;
        let digits = input.ints_in("a digit", len, 0..=from - 1)?;
        output.line(bignum::convert(&digits, from, to))
    });
}

fn help() -> String {
    format!(
        "Converts a number whose digits are written as decimal numbers.

Input:   A B, then m, then m digits of base A, most significant first
Output:  the digits in base B
Limits:  bases from 2 to {}, {} digits
Example: 10 16  3  2 5 5  gives  15 15",
        u8::MAX,
        MAX_DIGITS
    )
}
