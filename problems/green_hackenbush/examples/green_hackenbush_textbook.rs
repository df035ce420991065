//! The winner of green Hackenbush stalks, such as `3 5 2`, for lengths that fit in 64 bits.

use std::io::Read;

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let line = input.trim();
    if line.is_empty() || line.contains('\n') || line.contains('\r') {
        return Err("expected one line of lengths, with no count before them");
    }
    // Each stalk is a heap in the game of Nim.
    let mut value = 0;
    for word in line.split_ascii_whitespace() {
        let length: u64 = word.parse().map_err(|_| "expected lengths with spaces between them")?;
        if word != length.to_string() {
            return Err("write each length with no sign and no leading zeros");
        }
        value ^= length;
    }
    let winner = if value == 0 { "Second" } else { "First" };
    Ok(format!("Grundy value: {}\n{} player wins\n", value, winner))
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
