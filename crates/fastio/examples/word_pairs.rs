//! Swaps T pairs of words. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Swaps T pairs of words.", |input, output| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (String, String) = input.read()?;
            output.line((b, a))?;
        }
        Ok(())
    });
}
