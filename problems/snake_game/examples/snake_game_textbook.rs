//! BOJ 3190: the second in which the snake dies, for numbers up to a million.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

/// From the input to the output.
pub fn solve(input: &str) -> Result<String, &'static str> {
    let mut words = input.split_whitespace();
    let number = |word: Option<&str>, least: i64, most: i64| match word.map(str::parse) {
        Some(Ok(number)) if least <= number && number <= most => Ok(number),
        _ => Err("a number is missing, out of range or out of order"),
    };
    let side = number(words.next(), 2, 1_000_000)?;
    let mut apples = HashSet::new();
    for _ in 0..number(words.next(), 0, 1_000_000)? {
        apples.insert((number(words.next(), 1, side)?, number(words.next(), 1, side)?));
    }
    let (mut turns, mut latest) = (HashMap::new(), 0);
    for _ in 0..number(words.next(), 0, 1_000_000)? {
        latest = number(words.next(), latest + 1, 1_000_000)?;
        let letter = words.next().filter(|&word| word == "L" || word == "D");
        turns.insert(latest, letter.ok_or("expected L or D")?);
    }
    if words.next().is_some() {
        return Err("expected nothing after the turns");
    }

    let is_inside = |(row, column)| (1..=side).contains(&row) && (1..=side).contains(&column);
    let mut body = VecDeque::from(vec![(1, 1)]);
    let mut step = (0, 1);
    let mut second = 0;
    loop {
        second += 1;
        let head = (body[0].0 + step.0, body[0].1 + step.1);
        if !is_inside(head) || body.contains(&head) {
            return Ok(format!("{}\n", second));
        }
        body.push_front(head);
        if !apples.remove(&head) {
            body.pop_back();
        }
        match turns.get(&second) {
            Some(&"L") => step = (-step.1, step.0),
            Some(_) => step = (step.1, -step.0),
            None => {}
        }
    }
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
