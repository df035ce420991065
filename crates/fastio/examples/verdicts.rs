//! Says whether each of T lists has an even sum. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Says whether each of T lists has an even sum.", |input, output| {
        for _ in 0..input.read::<usize>()? {
            let count = input.read()?;
            let is_even = input.vec::<i64>(count)?.iter().sum::<i64>() % 2 == 0;
            output.line(if is_even { "YES" } else { "NO" })?;
        }
        Ok(())
    });
}
