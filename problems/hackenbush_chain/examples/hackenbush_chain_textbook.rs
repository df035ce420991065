//! The value of Blue-Red Hackenbush stalks, such as `BBR RB`, for up to 100 edges in all.

use std::io::Read;

/// Values are counted in units of 1/2^100, so that all of them are whole numbers.
const ONE: i128 = 1 << 100;

fn value(stalk: &[u8]) -> i128 {
    let mut sum = 0;
    let mut weight = ONE;
    let mut colour_has_changed = false;
    for &edge in stalk {
        colour_has_changed |= edge != stalk[0];
        if colour_has_changed {
            weight /= 2;
        }
        sum += if edge == b'B' { weight } else { -weight };
    }
    sum
}

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let line = input.trim();
    if line.is_empty() || !line.chars().all(|letter| "BR ".contains(letter)) {
        return Err("expected one line of stalks, each a word of B and R");
    }
    if line.replace(' ', "").len() > 100 {
        return Err("this program takes at most 100 edges");
    }
    let mut numerator: i128 = line.split(' ').map(|stalk| value(stalk.as_bytes())).sum();
    let mut denominator = ONE;
    while numerator % 2 == 0 && denominator > 1 {
        numerator /= 2;
        denominator /= 2;
    }
    let winner = match numerator.signum() {
        1 => "Left (Blue)",
        -1 => "Right (Red)",
        _ => "Second player",
    };
    Ok(format!("Position value: {}/{}\nWinner: {}\n", numerator, denominator, winner))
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
