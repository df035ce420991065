//! Seeded laboratories and boxes of tomatoes.

use testkit::{lines, words, Generator, Rng, Size};
use virus_lab::limits::{BOX_SIDE, EMPTY_CELLS, LAB_SIDE, VIRUSES};

/// One for each binary.
pub const GENERATORS: &[(&str, Generator)] = &[("virus_lab", lab), ("boj_7576", tomatoes)];

/// The inputs that generated cases and the benchmark name.
pub const SHAPES: &[(&str, Generator)] = &[
    ("serpent", serpent),
    ("all-ripe", |_, size| spelt_box([size.0; 2], |_, _| 1)),
    ("ripe-corner", |_, size| spelt_box([size.0; 2], |row, column| (row + column == 0) as i32)),
    ("wide", |_, size| spelt_box([2, size.0], |row, column| (row + column == 0) as i32)),
    ("tall", |_, size| spelt_box([size.0, 2], |row, column| (row + column == 0) as i32)),
];

fn main() {
    testkit::generate_with_shapes(GENERATORS, SHAPES);
}

fn lab(rng: &mut Rng, size: Size) -> String {
    let [rows, columns] = [(); 2].map(|()| size.divided_by(8).count(rng, LAB_SIDE));
    let spare = rows * columns - EMPTY_CELLS;
    let viruses =
        if size.is_largest() { *VIRUSES.start() } else { rng.index(VIRUSES).min(spare / 3) };
    let walls = if size.is_largest() { 0 } else { rng.index(0..=(spare - viruses) / 2) };
    let mut cells =
        [vec![2; viruses], vec![1; walls], vec![0; rows * columns - viruses - walls]].concat();
    rng.shuffle(&mut cells);
    format!("{rows} {columns}\n{}", lines(cells.chunks(columns).map(words)))
}

fn tomatoes(rng: &mut Rng, size: Size) -> String {
    let sides = [(); 2].map(|()| size.divided_by(3).count(rng, BOX_SIDE));
    let (ripe, gaps) =
        if size.is_largest() { (100_000, 1000) } else { (rng.pick(&[3, 12]), rng.pick(&[4, 20])) };
    spelt_box(sides, |row, column| {
        if row + column > 0 && rng.one_in(gaps) {
            -1
        } else {
            rng.one_in(ripe) as i32
        }
    })
}

fn spelt_box([rows, columns]: [usize; 2], mut cell: impl FnMut(usize, usize) -> i32) -> String {
    let cells = lines((0..rows).map(|row| words((0..columns).map(|column| cell(row, column)))));
    format!("{columns} {rows}\n{cells}")
}

/// One path that winds through every other row, which makes the most days.
fn serpent(_: &mut Rng, size: Size) -> String {
    let gap = |row: usize| if row % 4 == 1 { size.0 - 1 } else { 0 };
    spelt_box([size.0; 2], |row, column| {
        if row % 2 == 1 && column != gap(row) {
            -1
        } else {
            (row + column == 0) as i32
        }
    })
}
