//! BOJ 14503: the number of cells that a robot cleans.

use fastio::{Reader, Result};
use grid::{Direction, Grid, Point};
use robot_vacuum::{Cell, Robot, MAX_SIDE};

fn main() {
    fastio::strict::run_with(help(), ["--trace"], |input, output, [trace]| {
        let mut robot = read_robot(input)?;
        for step in 0u64.. {
            if trace && fastio::is_tracing() {
                fastio::trace(format!("Step {}: {}", step, robot.picture()))?;
            }
            if !robot.step() {
                break;
            }
        }
        if trace {
            fastio::trace(format!("Stopped by the wall behind: {}", robot.picture()))?;
        }
        output.line(robot.cleaned())
    });
}

fn read_robot(input: &mut Reader) -> Result<Robot> {
    let rows = input.int("the number of rows", 3..=MAX_SIDE)?;
    let columns = input.int("the number of columns", 3..=MAX_SIDE)?;
    let row = input.int("the robot's row", 1..=rows - 2)?;
    let start = Point::new(row, input.int("the robot's column", 1..=columns - 2)?);
    let heading = Direction::CLOCKWISE[input.int("the robot's heading", 0..=3)?];

    input.expect_rows(rows, columns);
    let mut room = Grid::filled(rows, columns, Cell::Wall);
    for point in room.points() {
        if input.int("a cell", 0..=1)? == 0 {
            if room.neighbors(point).count() < 4 {
                return Err(input.expected("1, since a wall must surround the room"));
            }
            room[point] = Cell::Dirty;
        } else if point == start {
            return Err(input.expected("0, since the robot starts here"));
        }
    }
    Ok(Robot::new(room, start, heading))
}

fn help() -> String {
    format!(
        "Runs a robot vacuum until it backs into a wall.

Input:   N M; the robot's row and column, counted from 0, and its heading (0 north, 1 east,
         2 south, 3 west); then N rows of M cells, 0 for floor and 1 for wall, walled all round
Output:  the number of cells cleaned
Limits:  N and M from 3 to {}
Flags:   --trace  draw the room after each step, on standard error
Example: 3 4  1 1 0  1 1 1 1  1 0 0 1  1 1 1 1  gives  2",
        MAX_SIDE
    )
}
