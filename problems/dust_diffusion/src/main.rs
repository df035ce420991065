//! BOJ 17144: the dust left after T seconds.

use dust_diffusion::{Room, MAX_AMOUNT, MAX_SECONDS, MAX_SIDE};
use fastio::{Reader, Result};
use grid::Grid;

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let rows = input.int("the number of rows", 4..=MAX_SIDE)?;
        let columns = input.int("the number of columns", 2..=MAX_SIDE)?;
        let seconds = input.int("the number of seconds", 0..=MAX_SECONDS)?;
        let mut room = read_room(input, rows, columns)?;

        let draw = |second, stage, room: &Room| match trace && fastio::is_tracing() {
            true => fastio::trace(format!("Second {}, {}: {}", second, stage, room.picture())),
            false => Ok(()),
        };
        draw(0, "at the start", &room)?;
        for second in 1..=seconds {
            room.spread_dust();
            draw(second, "after spreading", &room)?;
            room.run_purifier();
            draw(second, "after the purifier", &room)?;
        }
        output.line(room.total())
    });
}

fn read_room(input: &mut Reader, rows: usize, columns: usize) -> Result<Room> {
    input.expect_rows(rows, columns);
    let (mut cells, mut purifier) = (Vec::new(), None);
    for row in 0..rows {
        let first = input.int("an amount of dust", -1..=MAX_AMOUNT)?;
        let is_lower_half = purifier.map(|upper| upper + 1) == Some(row);
        if is_lower_half && first != -1 {
            return Err(input.expected("-1, the lower half of the purifier"));
        } else if first == -1 && !is_lower_half {
            if purifier.is_some() || row == 0 || row + 2 >= rows {
                return Err(input.error("there must be one purifier, with rows above and below it"));
            }
            purifier = Some(row);
        }
        cells.push(first);
        cells.extend(input.ints_in("an amount of dust", columns - 1, 0..=MAX_AMOUNT)?);
    }
    let missing = || input.error("the room has no purifier: two cells of -1 in the first column");
    Ok(Room::new(Grid::from_cells(columns, cells), purifier.ok_or_else(missing)?))
}

fn help() -> String {
    format!(
        "Spreads dust through a room and runs its air purifier, for T seconds.

Input:   R C T, then R rows of C amounts; the purifier is two cells of -1, one above
         the other, in the first column and in neither the first nor the last row
Output:  the total dust left
Limits:  R from 4 and C from 2, up to {}; T up to {}; amounts up to {}
Flags:   --trace  draw the room after each half of a second, on standard error
Example: 4 2 1  3 0  -1 0  -1 4  0 0  gives  4",
        MAX_SIDE, MAX_SECONDS, MAX_AMOUNT
    )
}
