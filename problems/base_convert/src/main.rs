//! LibreOJ 183: write a long number in another base.

use base_convert::read::{read_base, read_numeral};
use base_convert::{convert, spell, MAX_BASE, MAX_DIGITS};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let from = read_base(input, "the source base")?;
        let to = read_base(input, "the target base")?;
        let number = read_numeral(input, from.unsigned_abs())?;
        input.finish()?;
        if trace {
            fastio::trace(base_convert::trace(&number, from, to))?;
        }
        output.bytes(&spell(convert(number, from, to)))
    });
}

fn help() -> String {
    format!(
        "Writes an integer in another base.

Input:   FROM TO NUMBER, with digits 0-9A-Za-z and perhaps a sign
         (case matters only above base 36; 0b, 0o and 0x suit bases 2, 8 and 16)
Output:  the number in base TO; in a negative base it has no sign
Limits:  bases from 2 to {0} and from -2 to -{0}, {1} digits
Flags:   --trace  show the digits' values and the divisions, on standard error
Example: 10 16 255  gives  FF",
        MAX_BASE, MAX_DIGITS
    )
}
