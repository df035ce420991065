//! Keeps the snake as a list of cells, and moves it one cell a second where the board allows.

use fastio::{Reader, Result, Writer};
use snake_game::limits::{APPLES, LAST_TURN, LEG, LEGS, REACH, SIDE, TURNS};
use std::collections::HashSet;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("snake_game", board), ("boj_10875", trail)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn board(input: &mut Reader, output: &mut Writer) -> Result {
    let side = input.int("N", SIDE)? as i32;
    let mut apples = HashSet::new();
    for _ in 0..input.int("K", APPLES)? {
        let apple = (input.int("a row", 1..=side)?, input.int("a column", 1..=side)?);
        if apple == (1, 1) || !apples.insert(apple) {
            return Err(input.error("the cell is taken"));
        }
    }
    let mut turns = vec![(0, 0)];
    for _ in 0..input.int("L", TURNS)? {
        turns.push((
            input.int("X", turns[turns.len() - 1].0 + 1..=LAST_TURN)?,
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

/// Up to here, the board is small enough to walk on.
const WALKED_REACH: i64 = 1000;

type Cell = (i64, i64);

fn trail(input: &mut Reader, output: &mut Writer) -> Result {
    let (reach, mut heading, mut legs) = (input.int("L", REACH)? as i64, (1, 0), Vec::new());
    for _ in 0..input.int("N", LEGS)? {
        legs.push((input.int("t", LEG)? as i64, heading));
        let is_left = input.letter("a turn", "LR")? == 0;
        heading = if is_left { (-heading.1, heading.0) } else { (heading.1, -heading.0) };
    }
    legs.push((2 * reach + 1, heading));
    output.line(if reach <= WALKED_REACH { walk(reach, &legs) } else { bisect(reach, &legs) })
}

fn walk(reach: i64, legs: &[(i64, Cell)]) -> i64 {
    let (mut head, mut body) = ((0i64, 0i64), HashSet::from([(0, 0)]));
    for heading in legs.iter().flat_map(|&(length, heading)| (0..length).map(move |_| heading)) {
        head = (head.0 + heading.0, head.1 + heading.1);
        if head.0.abs().max(head.1.abs()) > reach || !body.insert(head) {
            break;
        }
    }
    body.len() as i64
}

/// On each leg, a binary search for the most steps whose cells are all free.
fn bisect(reach: i64, legs: &[(i64, Cell)]) -> i64 {
    let (mut head, mut body, mut seconds) = ((0i64, 0i64), vec![((0, 0), (0, 0))], 0);
    let overlap = |a: i64, b: i64, c: i64, d: i64| a.min(b).max(c.min(d)) <= a.max(b).min(c.max(d));
    for &(length, heading) in legs {
        let after = |steps: i64| (head.0 + heading.0 * steps, head.1 + heading.1 * steps);
        let is_free = |steps: i64| {
            let (a, b) = (after(1), after(steps));
            let crosses =
                |&(c, d): &(Cell, Cell)| overlap(a.0, b.0, c.0, d.0) && overlap(a.1, b.1, c.1, d.1);
            steps <= length && b.0.abs().max(b.1.abs()) <= reach && !body.iter().any(crosses)
        };
        let free = (0..30).rev().fold(0, |free, bit| {
            if is_free(free + (1 << bit)) {
                free + (1 << bit)
            } else {
                free
            }
        });
        seconds += free;
        if free < length {
            break;
        }
        body.push((head, after(length)));
        head = after(length);
    }
    seconds + 1
}
