fn main() {
    fastio::run(HELP, |input, output| {
        // Replace this example, which splits N into any two positive parts.
        let n: i64 = input.read()?;
        output.line((1, n - 1))
    });
}

const HELP: &str = @HELP@;
