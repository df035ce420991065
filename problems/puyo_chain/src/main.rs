//! BOJ 11559: the length of a Puyo Puyo chain.

use grid::Grid;
use puyo_chain::{Field, HEIGHT, WIDTH};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let cells = input.char_grid("one of . R G B P Y", HEIGHT, WIDTH, |cell| {
            Some(cell.to_ascii_uppercase()).filter(|cell| b".RGBPY".contains(cell))
        })?;
        let (mut field, mut rounds) = (Field::new(Grid::from_cells(WIDTH, cells)), 0);
        loop {
            if trace {
                fastio::trace(format!(
                    "Chain of {} so far; [ ] pops next\n{}",
                    rounds,
                    field.picture()
                ))?;
            }
            if !field.step() {
                return output.line(rounds);
            }
            rounds += 1;
        }
    });
}

fn help() -> String {
    format!(
        "Pops groups of four or more pieces and drops the rest, until nothing pops.

Input:   {} lines of {} characters, the top one first: . or a colour from RGBPY
Output:  the number of rounds in which something popped
Limits:  exactly that size; a floating piece falls only after something pops
Flags:   --trace  draw the field before each round, on standard error
Example: ...... ...... ...... ......  gives  2
         ...... ...... ...... ......
         ...... G..... RGG... RRRG..",
        HEIGHT, WIDTH
    )
}
