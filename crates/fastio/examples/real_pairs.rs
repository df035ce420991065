//! Adds T pairs of real numbers. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Adds T pairs of real numbers, to six places.", |input, output| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (f64, f64) = input.read()?;
            output.line(fastio::Fixed(a + b, 6))?;
        }
        Ok(())
    });
}
