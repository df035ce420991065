//! Reads the M edges of a weighted graph. `scripts/bench fastio` times it.

fn main() {
    fastio::run(
        "Reads M edges \"from to weight\", and adds all their numbers.",
        |input, output| {
            let count = input.read()?;
            let edges: Vec<(u32, u32, i64)> = input.vec(count)?;
            output.line(
                edges.iter().map(|&(from, to, weight)| (from + to) as i64 + weight).sum::<i64>(),
            )
        },
    );
}
