//! The value and the winner of a game `{L|R}` whose options are numbers.

use fastio::{Reader, Result};
use hackenbush::Dyadic;
use hackenbush_chain::limits::DIGITS;
use hackenbush_chain::surreal::evaluate;
use std::ops::Range;

const GAME: &str = "a game such as {0|1}, on one line";
const NUMBER: &str = "an integer, or a fraction whose denominator is a power of two";
const MAX_LINE: usize = 10_000_000;

fn main() {
    fastio::strict::run_with(help(), [], |input, output, []| {
        let line = input.line(GAME, MAX_LINE)?.to_vec();
        let bar = match (&line[..], line.iter().position(|&byte| byte == b'|')) {
            ([b'{', .., b'}'], Some(bar)) => bar,
            _ => return Err(input.expected(GAME)),
        };
        let left = read_side(input, &line, 1..bar)?.into_iter().max();
        let right = read_side(input, &line, bar + 1..line.len() - 1)?.into_iter().min();
        input.expect_end("only one game")?;

        let (value, outcome) = evaluate(left.as_ref(), right.as_ref());
        writeln!(output, "Position value: {}", value)?;
        writeln!(output, "Winner: {}", outcome.winner())
    });
}

/// The numbers in one `side` of the line that `input` has just read.
fn read_side(input: &Reader, line: &[u8], side: Range<usize>) -> Result<Vec<Dyadic>> {
    let mut numbers = Vec::new();
    if line[side.clone()].iter().all(u8::is_ascii_whitespace) {
        return Ok(numbers);
    }
    let mut start = side.start;
    let mut previous: &[u8] = b"";
    for piece in line[side].split(|&byte| byte == b',') {
        let span = start..start + piece.len();
        start = span.end + 1;
        let digits = piece.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let follows_a_digit = previous.last().map_or(false, u8::is_ascii_digit);
        let are_two_fractions = previous.contains(&b'/') && piece.contains(&b'/');
        previous = piece;
        if digits == 3 && follows_a_digit && !are_two_fractions {
            let what = "a space after the comma, or none within a number, as 1,000 could be either";
            return Err(input.expected_at(span, what));
        }
        let number = parse(String::from_utf8_lossy(piece).trim());
        let what = || format!("{}, of up to {} digits", NUMBER, DIGITS);
        numbers.push(number.ok_or_else(|| input.expected_at(span, what()))?);
    }
    Ok(numbers)
}

fn parse(text: &str) -> Option<Dyadic> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let (numerator, denominator): (i64, u64) = (numerator.parse().ok()?, denominator.parse().ok()?);
    let fits = numerator.unsigned_abs().max(denominator) < 10_u64.pow(DIGITS as u32);
    let number = || Dyadic::from_scaled(numerator, denominator.trailing_zeros());
    (fits && denominator.is_power_of_two()).then(number)
}

fn help() -> String {
    format!(
        "Finds the value and the winner of a game in which each player can move to some numbers.

Input:   {{L|R}} on one line; each side is a list of numbers with commas between them, and may
         be empty; a number is an integer, or a fraction whose denominator is a power of two
Output:  the simplest number between the sides, or the game if it is no number; and the winner
Limits:  {} digits in a numerator or a denominator, a line of {} characters
Example: {{0|1}}  gives  Position value: 1/2
                       Winner: Left (Blue)",
        DIGITS, MAX_LINE
    )
}
