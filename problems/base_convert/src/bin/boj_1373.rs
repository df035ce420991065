//! BOJ 1373: binary to octal.

use base_convert::read::read_numeral;
use base_convert::{convert_related, spell, MAX_DIGITS};

fn main() {
    fastio::strict::run(help(), |input, output| {
        let number = read_numeral(input, 2)?;
        output.bytes(&spell(convert_related(number, 2, 8)))
    });
}

fn help() -> String {
    format!(
        "Rewrites a number from binary to octal.

Input:   the number in binary
Output:  the number in octal
Limits:  {} digits
Example: 1101  gives  15",
        MAX_DIGITS
    )
}
