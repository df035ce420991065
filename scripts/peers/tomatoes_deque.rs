//! BOJ 7576 with a plain `VecDeque` over a flat `Vec`. It reads bytes by hand and validates nothing,
//! so that what is compared is the search.

use std::collections::VecDeque;
use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text)?;
    let mut parts = text.splitn(2, |&byte| byte == b'\n');
    let header = String::from_utf8_lossy(parts.next().unwrap());
    let width: usize = header.split(' ').next().unwrap().parse().unwrap();
    let words = parts.next().unwrap().split(|&byte| byte <= b' ').filter(|word| !word.is_empty());
    let mut days: Vec<i32> =
        words.map(|word| if word[0] == b'-' { -1 } else { (word[0] - b'0') as i32 }).collect();

    let height = days.len() / width;
    let mut queue: VecDeque<(usize, usize)> =
        (0..days.len()).filter(|&at| days[at] == 1).map(|at| (at / width, at % width)).collect();
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in [
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
        ] {
            if r < height && c < width && days[r * width + c] == 0 {
                days[r * width + c] = days[row * width + column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("{}", if days.contains(&0) { -1 } else { days.iter().max().unwrap() - 1 });
    Ok(())
}
