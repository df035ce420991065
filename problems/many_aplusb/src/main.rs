//! Library Checker, Many A + B: input and output take nearly all of the time.

fn main() {
    fastio::run(HELP, |input, output| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (i64, i64) = input.read()?;
            output.line(a.checked_add(b).ok_or_else(|| input.error("the sum is past 64 bits"))?)?;
        }
        input.finish()
    });
}

const HELP: &str = "Adds pairs of integers.

Input:   T, then T lines \"A B\"
Output:  each sum; sums are printed as they are read, so some may come before an error
Limits:  any T; A, B and their sum are signed 64-bit integers
Example: 1  2 3  gives  5";
