//! Drawing the pegs.

use crate::{nth_move, Peg};

/// The pegs at the start and after each of the first `moves` moves. A disc shows its size.
pub fn pictures(discs: u32, moves: u128) -> impl Iterator<Item = String> {
    let mut pegs = [(1..=discs as usize).rev().collect(), Vec::new(), Vec::new()];
    let start = draw("Start".into(), &pegs);
    std::iter::once(start).chain((1..=moves).map(move |k| {
        let (from, to) = nth_move(discs, k);
        let disc = pegs[from as usize].pop();
        pegs[to as usize].extend(disc);
        let size = k.trailing_zeros() + 1;
        draw(format!("Move {}: disc {} from {:?} to {:?}", k, size, from, to), &pegs)
    }))
}

fn draw(caption: String, pegs: &[Vec<usize>; 3]) -> String {
    let discs: usize = pegs.iter().map(Vec::len).sum();
    let row = |cells: [String; 3]| {
        let text = format!("{:^3$} {:^3$} {:^3$}", cells[0], cells[1], cells[2], 2 * discs + 1);
        format!("{}\n", text.trim_end())
    };
    let mut picture = caption + "\n";
    for level in (0..discs).rev() {
        picture += &row(Peg::ALL.map(|peg| match pegs[peg as usize].get(level) {
            Some(size) => format!("{:=^1$}", size, 2 * size + 1),
            None => "|".into(),
        }));
    }
    picture + &row(Peg::ALL.map(|peg| format!("{:?}", peg)))
}
