//! Library Checker, Many A + B (128 bit): input and output take nearly all of the time.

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
Output:  each sum; sums are printed as they are read, so some may come before an error
Limits:  any T; A, B and their sum are signed 128-bit integers
Example: 1  2 3  gives  5";
