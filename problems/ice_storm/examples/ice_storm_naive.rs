//! Works out where each cell comes from, and spreads labels until they settle.

use fastio::{Reader, Result, Writer};
use ice_storm::limits::{ICE, ORDER, STORMS};
use testkit::Naive;

/// One for each binary.
pub const SOLUTIONS: &[(&str, Naive)] = &[("ice_storm", storms)];

fn main() {
    testkit::naive(SOLUTIONS);
}

fn storms(input: &mut Reader, output: &mut Writer) -> Result {
    let (order, count) = (input.int("N", ORDER)?, input.int("Q", STORMS)?);
    let side = 1usize << order;
    let mut ice = input.ints_in("an amount", side * side, ICE)?;
    let around = |at: usize| {
        let (row, column) = (at / side, at % side);
        let places = [
            (row + 1, column),
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row, column.wrapping_sub(1)),
        ];
        places
            .into_iter()
            .filter(move |&(r, c)| r < side && c < side)
            .map(move |(r, c)| r * side + c)
    };
    for level in input.ints_in("a level", count, 0..=order)? {
        let low = (1 << level) - 1;
        let source = |row: usize, column: usize| {
            (row & !low | !column & low) * side + (column & !low | row & low)
        };
        let turned: Vec<i64> =
            (0..side * side).map(|at| ice[source(at / side, at % side)]).collect();
        let melts =
            |at: usize| turned[at] > 0 && around(at).filter(|&next| turned[next] > 0).count() < 3;
        ice = (0..side * side).map(|at| turned[at] - melts(at) as i64).collect();
    }
    let (icy, mut labels) = (
        Vec::from_iter((0..side * side).filter(|&at| ice[at] > 0)),
        Vec::from_iter(0..side * side),
    );
    let mut sizes = vec![0; side * side];
    for &at in icy.iter().cycle().take(icy.len() * icy.len()) {
        labels[at] = around(at)
            .filter(|&next| ice[next] > 0)
            .fold(labels[at], |least, next| least.min(labels[next]));
    }
    icy.iter().for_each(|&at| sizes[labels[at]] += 1);
    output.lines([ice.iter().sum::<i64>(), sizes.into_iter().max().unwrap_or(0)])
}
