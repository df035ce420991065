//! Library Checker, Many A + B (128 bit): a race of input and output, with no rules to speak of.

fn main() {
    fastio::run(HELP, |input, output| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (i128, i128) = input.read()?;
            output
                .line(a.checked_add(b).ok_or_else(|| input.error("the sum is past 128 bits"))?)?;
        }
        input.finish()
    });
}

const HELP: &str = "Adds pairs of integers.

Input:   T, then T lines \"A B\"
Output:  each sum, sent 64 KiB at a time, so some may precede a late error
Limits:  any T; A, B and their sum are signed 128-bit integers
Example: 1  2 3  gives  5";
