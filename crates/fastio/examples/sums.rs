//! Adds T pairs of numbers. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Adds T pairs of numbers.", |input, output| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (u64, u64) = input.read()?;
            output.line(a + b)?;
        }
        Ok(())
    });
}
