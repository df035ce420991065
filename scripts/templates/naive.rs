//! The slow, sure solution that `stress @NAME@` trusts.
//!
//! Read with the statement's limits: shrinking keeps only the inputs that this accepts.

fn main() {
    fastio::run("A naive solution.", |input, output| {
        // Replace this example, which adds N numbers.
        let n = input.int("N", 1..=200_000)?;
        let values: Vec<i64> = input.ints_in("a value", n, 1..=1_000_000_000)?;
        output.line(values.iter().sum::<i64>())
    });
}
