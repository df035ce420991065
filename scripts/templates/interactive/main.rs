fn main() {
    fastio::run(HELP, |input, output| {
        // Replace this example, which finds a secret from 1 to N by asking whether it is above X.
        let (mut low, mut high): (i64, i64) = (1, input.read()?);
        while low < high {
            let middle = (low + high) / 2;
            output.line(("?", middle))?;
            output.flush()?;
            match input.read()? {
                'Y' => low = middle + 1,
                _ => high = middle,
            }
        }
        output.line(("!", low))
    });
}

const HELP: &str = @HELP@;
