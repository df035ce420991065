//! The Tower of Hanoi, for up to 127 discs. The moves are listed for up to 20.

use std::io::Read;

fn move_tower(discs: u32, from: u8, to: u8, spare: u8, moves: &mut String) {
    if discs == 0 {
        return;
    }
    move_tower(discs - 1, from, spare, to, moves);
    moves.push_str(&format!("{} {}\n", from, to));
    move_tower(discs - 1, spare, to, from, moves);
}

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let discs: u32 = input.trim().parse().map_err(|_| "expected the number of discs")?;
    if discs > 127 {
        return Err("this program takes at most 127 discs");
    }
    let mut answer = format!("{}\n", (1_u128 << discs) - 1);
    if discs <= 20 {
        move_tower(discs, 1, 3, 2, &mut answer);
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
