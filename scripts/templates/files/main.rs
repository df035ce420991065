use grid as _;

fn main() {
    fastio::run(HELP, |input, output| {
        // Replace this example, which adds N numbers.
        let n: usize = input.read()?;
        let values: Vec<i64> = input.vec(n)?;
        output.line(values.iter().sum::<i64>())
    });
}

const HELP: &str = @HELP@;
