//! BOJ 14891: the score of four gears after some turns.

use fastio::{Reader, Result};
use gear_train::{Train, GEARS, MAX_TURNS};
use grid::Spin;

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let mut train = read_train(input)?;
        if trace {
            fastio::trace(format!("Start\n{}", train.picture()))?;
        }
        for step in 1..=input.int("the number of turns", 0..=MAX_TURNS)? {
            let gear = input.int("a gear", 1..=GEARS)?;
            let (spin, name) = match input.int("a way to turn", -1..=1)? {
                1 => (Spin::Clockwise, "clockwise"),
                -1 => (Spin::CounterClockwise, "counter-clockwise"),
                _ => return Err(input.expected("1 (clockwise) or -1 (counter-clockwise)")),
            };
            train.turn(gear - 1, spin);
            if trace && fastio::is_tracing() {
                fastio::trace(format!(
                    "Turn {}: gear {} {}\n{}",
                    step,
                    gear,
                    name,
                    train.picture()
                ))?;
            }
        }
        output.line(train.score())
    });
}

fn read_train(input: &mut Reader) -> Result<Train> {
    let mut gears = [[false; 8]; GEARS];
    for gear in &mut gears {
        let teeth = input.char_grid("a tooth, 0 or 1", 1, 8, |pole| {
            b"01".contains(&pole).then(|| pole == b'1')
        })?;
        gear.copy_from_slice(&teeth);
    }
    Ok(Train::new(gears))
}

fn help() -> String {
    format!(
        "Turns four gears, each of which drives a neighbour whose touching tooth differs.

Input:   four words of eight 0 and 1, the teeth clockwise from twelve o'clock;
         K; then K turns \"gear way\", with way 1 for clockwise and -1 for counter-clockwise
Output:  the sum of 1, 2, 4 and 8 for the gears that end with 1 at twelve o'clock
Limits:  K up to {}
Flags:   --trace  draw the gears after each turn, on standard error
Example: 00100001 01000000 00000000 00000000  1  1 1  gives  3",
        MAX_TURNS
    )
}
