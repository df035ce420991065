//! Reads N integers and writes them back. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Reads N and then N integers, and writes the integers.", |input, output| {
        let count = input.read()?;
        output.line(input.vec::<i64>(count)?)
    });
}
