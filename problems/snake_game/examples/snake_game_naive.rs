//! Keeps the snake as a list of cells, and moves it one cell a second.

use fastio::{Reader, Result, Writer};
use std::collections::HashSet;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("snake_game", board), ("boj_10875", trail)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn board(input: &mut Reader, output: &mut Writer) -> Result {
    let side = input.int("N", 2..=100)?;
    let mut apples = HashSet::new();
    for _ in 0..input.int("K", 0..=100)? {
        let apple = (input.int("a row", 1..=side)?, input.int("a column", 1..=side)?);
        if apple == (1, 1) || !apples.insert(apple) {
            return Err(input.error("the cell is taken"));
        }
    }
    let mut turns = vec![(0, 0)];
    for _ in 0..input.int("L", 1..=100)? {
        turns.push((
            input.int("X", turns[turns.len() - 1].0 + 1..=10_000)?,
            input.letter("C", "LD")?,
        ));
    }
    let (mut body, mut down, mut right) = (vec![(1, 1)], 0, 1);
    for second in 1.. {
        let head = (body[0].0 + down, body[0].1 + right);
        if head.0.min(head.1) < 1 || head.0.max(head.1) > side || body.contains(&head) {
            return output.line(second);
        }
        body.insert(0, head);
        if !apples.remove(&head) {
            body.pop();
        }
        if turns.contains(&(second, 0)) {
            (down, right) = (-right, down);
        } else if turns.contains(&(second, 1)) {
            (down, right) = (right, -down);
        }
    }
    Ok(())
}

fn trail(input: &mut Reader, output: &mut Writer) -> Result {
    let reach = input.int("L", 1..=100_000_000i64)?;
    let mut legs = Vec::new();
    for _ in 0..input.int("N", 0..=1000)? {
        legs.push((input.int("t", 1..=200_000_000)?, input.letter("a turn", "LR")?));
    }
    let (mut head, mut heading, mut body) = ((0i64, 0i64), (1, 0), HashSet::from([(0, 0)]));
    for (length, turn) in legs.into_iter().chain([(i64::MAX, 0)]) {
        for _ in 0..length {
            head = (head.0 + heading.0, head.1 + heading.1);
            if head.0.abs().max(head.1.abs()) > reach || !body.insert(head) {
                return output.line(body.len());
            }
        }
        heading = if turn == 0 { (-heading.1, heading.0) } else { (heading.1, -heading.0) };
    }
    Ok(())
}
