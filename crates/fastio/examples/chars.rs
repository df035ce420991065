//! Counts the walls on the diagonal of a square grid. `scripts/bench fastio` times it.

fn main() {
    fastio::run("Counts the walls on the diagonal of a square grid.", |input, output| {
        let side = input.read()?;
        let rows: Vec<Vec<char>> = input.vec(side)?;
        output.line((0..side).filter(|&index| rows[index][index] == '#').count())
    });
}
