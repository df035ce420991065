//! Keeps each gear as text, and spreads a turn until no more gears move.

use fastio::{Reader, Result, Writer};
use gear_train::limits::TURNS;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("gear_train", turns)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn turns(input: &mut Reader, output: &mut Writer) -> Result {
    let teeth = input.char_grid("a tooth", 4, 8, |pole| b"01".contains(&pole).then(|| pole))?;
    let mut gears: Vec<Vec<u8>> = teeth.chunks(8).map(<[u8]>::to_vec).collect();
    for _ in 0..input.int("K", TURNS)? {
        let (gear, mut ways) = (input.int("a gear", 1..=4usize)?, [0i32; 4]);
        ways[gear - 1] = input.int("a way", -1..=1)?;
        if ways[gear - 1] == 0 {
            return Err(input.expected("1 or -1"));
        }
        for left in [0, 1, 2, 1, 0].into_iter().filter(|&left| gears[left][2] != gears[left + 1][6])
        {
            let way = if ways[left] != 0 { ways[left] } else { -ways[left + 1] };
            (ways[left], ways[left + 1]) = (way, -way);
        }
        for (gear, way) in gears.iter_mut().zip(ways) {
            *gear = (0..8).map(|tooth| gear[(tooth + 8 - way) as usize % 8]).collect();
        }
    }
    output.line((0..4).filter(|&gear| gears[gear][0] == b'1').map(|gear| 1 << gear).sum::<u32>())
}
