//! Values from the definition: the simplest number between Left's options and Right's.

use fastio::{Reader, Result, Writer};
use hackenbush_chain::limits::{BOXES, PILES};
use std::collections::HashMap;
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] =
    &[("hackenbush_chain", stalks), ("boj_13409", boxes), ("surreal_number", game)];

fn main() {
    testkit::naive(SOLUTIONS);
}

const ONE: i128 = 1 << 64;

/// The value times `ONE` of the stalks cut down to `heights`. Left owns `B`.
fn value(stalks: &[Vec<u8>], heights: Vec<usize>, known: &mut HashMap<Vec<usize>, i128>) -> i128 {
    if let Some(&value) = known.get(&heights) {
        return value;
    }
    let (mut low, mut high) = (i128::MIN, i128::MAX);
    for (index, stalk) in stalks.iter().enumerate() {
        for (kept, &letter) in stalk[..heights[index]].iter().enumerate() {
            let mut after = heights.clone();
            after[index] = kept;
            let option = value(stalks, after, known);
            (low, high) =
                if letter == b'B' { (low.max(option), high) } else { (low, high.min(option)) };
        }
    }
    let simplest = simplest_between(low, high);
    known.insert(heights, simplest);
    simplest
}

/// Tries the numbers in the order in which they are born.
fn simplest_between(low: i128, high: i128) -> i128 {
    let (mut guess, mut step) = (0, ONE);
    while guess <= low || guess >= high {
        let sign = if guess <= low { 1 } else { -1 };
        step /= if step < ONE || sign * guess < 0 { 2 } else { 1 };
        guess += sign * step;
    }
    guess
}

fn fraction(value: i128) -> String {
    let common = value.trailing_zeros().min(64);
    format!("{}/{}", value >> common, ONE >> common)
}

/// The value times `ONE` of whole stalks.
pub fn total(stalks: &[Vec<u8>]) -> i128 {
    value(stalks, stalks.iter().map(Vec::len).collect(), &mut HashMap::new())
}

fn stalks(input: &mut Reader, output: &mut Writer) -> Result {
    let line = input.line("stalks", 64)?;
    if !line.iter().all(|letter| b"BR ".contains(letter)) {
        return Err(input.expected("stalks"));
    }
    let value =
        total(&line.split(|&letter| letter == b' ').map(<[u8]>::to_vec).collect::<Vec<_>>());
    writeln!(output, "Position value: {}", fraction(value))?;
    output.line((
        "Winner:",
        ["Right (Red)", "Second player", "Left (Blue)"][(value.signum() + 1) as usize],
    ))
}

/// Every subset of each half of the piles, by its value.
fn boxes(input: &mut Reader, output: &mut Writer) -> Result {
    let mut halves = [vec![(0, 0)], vec![(0, 0)]];
    for index in 0..input.int("n", PILES)? {
        let pile = input.word("a pile", *BOXES.end())?.to_vec();
        if !pile.iter().all(|letter| b"BW".contains(letter)) {
            return Err(input.expected("a pile"));
        }
        let (boxes, value, subsets) = (pile.len(), total(&[pile]), &mut halves[index % 2]);
        subsets
            .extend(subsets.clone().into_iter().map(|(sum, count)| (sum + value, count + boxes)));
    }
    let mut most = HashMap::new();
    for &(sum, count) in &halves[0] {
        most.insert(sum, count.max(most.get(&sum).copied().unwrap_or(0)));
    }
    output.line(
        halves[1]
            .iter()
            .filter_map(|(sum, count)| Some(count + most.get(&-sum)?))
            .max()
            .unwrap_or(0),
    )
}

/// The winner is found by trying every first move. A number is won by whoever it favours, and 0 by
/// whoever has just moved.
fn game(input: &mut Reader, output: &mut Writer) -> Result {
    let line = String::from_utf8_lossy(input.line("a game", 10_000)?).into_owned();
    let number = |text: &str| {
        let (top, bottom) = text.trim().split_once('/').unwrap_or((text.trim(), "1"));
        let (top, bottom) = (top.parse::<i16>().ok()?, bottom.parse::<u32>().ok()?);
        bottom.is_power_of_two().then(|| i128::from(top) * ONE / i128::from(bottom))
    };
    let side = |text: &str| -> Option<Vec<i128>> {
        text.split(',').filter(|_| !text.trim().is_empty()).map(number).collect()
    };
    let inside = line.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')?.split_once('|'));
    let sides = inside.and_then(|(left, right)| side(left).zip(side(right)));
    let (left, right) = sides.ok_or_else(|| input.expected("a game of small numbers"))?;

    let low = left.iter().copied().max().unwrap_or(i128::MIN);
    let high = right.iter().copied().min().unwrap_or(i128::MAX);
    let bare =
        |value: i128| if value % ONE == 0 { (value / ONE).to_string() } else { fraction(value) };
    let value = match low {
        _ if low < high => fraction(simplest_between(low, high)),
        _ if low > high => format!("{{{}|{}}}", bare(low), bare(high)),
        0 => "*".into(),
        _ => bare(low) + "*",
    };
    let winner = match (left.iter().any(|&to| to >= 0), right.iter().any(|&to| to <= 0)) {
        (true, true) => "First player",
        (true, false) => "Left (Blue)",
        (false, true) => "Right (Red)",
        (false, false) => "Second player",
    };
    writeln!(output, "Position value: {value}\nWinner: {winner}")
}
