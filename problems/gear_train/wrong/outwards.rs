//! Passes a turn outwards from the driven gear.
//!
//! - AC gear_train: with no mistake.
//! - WA gear_train turns_first: compares teeth that have already moved.
//! - WA gear_train skips_a_still_gear: drives gears beyond one that stays still.
//! - WA gear_train same_way: turns a neighbour the same way.
//! - WA gear_train as_numbers: loses leading zeros.

use fastio::Usize1;
use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let mut gears: Vec<Vec<u8>> = input.vec(4)?;
        for gear in gears.iter_mut().filter(|_| makes("as_numbers")) {
            let zeros = gear.iter().take_while(|&&tooth| tooth == b'0').count();
            gear.rotate_left(zeros);
        }
        let turn = |gear: &mut Vec<u8>, way: i32| gear.rotate_right(way.rem_euclid(8) as usize);
        for _ in 0..input.read::<usize>()? {
            let ((Usize1(driven), way), old): ((Usize1, i32), _) = (input.read()?, gears.clone());
            turn(&mut gears[driven], way);
            for side in [Vec::from_iter((0..driven).rev()), Vec::from_iter(driven + 1..4)] {
                let mut way = way;
                for gear in side {
                    let (left, seen) = (
                        gear - (gear > driven) as usize,
                        if makes("turns_first") { &gears } else { &old },
                    );
                    way = if makes("same_way") { way } else { -way };
                    if seen[left][2] != seen[left + 1][6] {
                        turn(&mut gears[gear], way);
                    } else if !makes("skips_a_still_gear") {
                        break;
                    }
                }
            }
        }
        output.line(gears.iter().rev().fold(0, |score, gear| 2 * score + gear[0] - b'0'))
    });
}
