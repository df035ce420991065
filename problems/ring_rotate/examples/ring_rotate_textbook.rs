//! BOJ 16926 and 16927: turn every ring of a grid counter-clockwise. Numbers must fit in 64 bits.

use std::io::Read;

fn rotate(grid: &mut [Vec<i64>], steps: i64) {
    let (rows, columns) = (grid.len(), grid[0].len());
    for depth in 0..rows.min(columns) / 2 {
        let (top, bottom) = (depth, rows - 1 - depth);
        let (left, right) = (depth, columns - 1 - depth);
        // The ring's cells, clockwise from its top left corner.
        let mut ring = Vec::new();
        ring.extend((left..right).map(|column| (top, column)));
        ring.extend((top..bottom).map(|row| (row, right)));
        ring.extend((left + 1..=right).rev().map(|column| (bottom, column)));
        ring.extend((top + 1..=bottom).rev().map(|row| (row, left)));

        let mut line: Vec<i64> = ring.iter().map(|&(row, column)| grid[row][column]).collect();
        line.rotate_left((steps % ring.len() as i64) as usize);
        for (&(row, column), value) in ring.iter().zip(line) {
            grid[row][column] = value;
        }
    }
}

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let numbers: Result<Vec<i64>, _> = input.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|_| "expected only whole numbers")?;
    if numbers.len() < 3 || numbers[0] < 1 || numbers[1] < 1 || numbers[2] < 0 {
        return Err("expected the rows, the columns and the steps");
    }
    let (rows, columns, steps, cells) = (numbers[0], numbers[1], numbers[2], &numbers[3..]);
    if rows.checked_mul(columns) != Some(cells.len() as i64) {
        return Err("expected one value for each cell");
    }
    let mut grid: Vec<Vec<i64>> = cells.chunks(columns as usize).map(|row| row.to_vec()).collect();
    rotate(&mut grid, steps);

    let mut answer = String::new();
    for row in grid {
        let words: Vec<String> = row.iter().map(|value| value.to_string()).collect();
        answer += &(words.join(" ") + "\n");
    }
    Ok(answer)
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input must be text");
    match solve(&input) {
        Ok(answer) => print!("{}", answer),
        Err(why) => {
            eprintln!("error: {}", why);
            std::process::exit(2);
        }
    }
}
