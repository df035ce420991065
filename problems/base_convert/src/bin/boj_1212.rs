//! BOJ 1212: octal to binary.

use base_convert::read::read_numeral;
use base_convert::{convert_related, spell, MAX_DIGITS};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let number = read_numeral(input, 8)?;
        output.bytes(&spell(convert_related(number, 8, 2)))
    });
}

fn help() -> String {
    format!(
        "Rewrites a number from octal to binary.

Input:   the number in octal
Output:  the number in binary
Limits:  {} digits
Example: 15  gives  1101",
        MAX_DIGITS
    )
}
