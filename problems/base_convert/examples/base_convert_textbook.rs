//! Writes a number of any length in another base, from 2 to 62. It takes no sign. Long division takes
//! quadratic time, so 100,000 digits need many seconds.

use std::io::Read;

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Divides `digits`, which are in base `from`, by `to`. Returns the remainder.
fn divide(digits: &mut Vec<usize>, from: usize, to: usize) -> usize {
    let mut remainder = 0;
    for digit in digits.iter_mut() {
        let part = remainder * from + *digit;
        *digit = part / to;
        remainder = part % to;
    }
    let zeros = digits.iter().take_while(|&&digit| digit == 0).count();
    digits.drain(..zeros);
    remainder
}

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let words: Vec<&str> = input.split_whitespace().collect();
    if words.len() != 3 {
        return Err("expected two bases and a number");
    }
    let base = |word: &str| word.parse().ok().filter(|base| (2..=62).contains(base));
    let (from, to) = base(words[0]).zip(base(words[1])).ok_or("a base must be from 2 to 62")?;
    // Small letters are digits of their own only above base 36.
    let number = if from <= 36 { words[2].to_ascii_uppercase() } else { words[2].to_string() };
    let mut digits = Vec::new();
    for letter in number.chars() {
        digits.push(DIGITS[..from].find(letter).ok_or("expected only digits of the first base")?);
    }

    // The remainders are the new digits, from the right.
    let mut answer = Vec::new();
    while !digits.is_empty() {
        answer.push(DIGITS.as_bytes()[divide(&mut digits, from, to)] as char);
    }
    Ok(answer.iter().rev().collect::<String>() + "\n")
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
