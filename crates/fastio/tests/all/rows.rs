//! The check of a grid's lines, against one that splits the whole text.

use fastio::Reader;
use testkit::Rng;

#[test]
fn a_grid_passes_with_a_row_to_a_line_or_all_on_one() {
    let mut rng = Rng::new(1);
    for round in 0..3000 {
        let most = if round % 100 == 0 { 200 } else { 4 };
        let (rows, columns) = (rng.index(1..=most), rng.index(1..=most));
        let width = rng.pick(&[columns, columns, rows, rows * columns]);
        let (end, astray) =
            (rng.pick(&["\n", "\r\n", "\r", " \n\n"]), rng.index(0..=3 * rows * columns));
        let mut text = format!("{rows} {columns}");
        for index in 0..rows * columns {
            text += if (index % width == 0) != (index == astray) {
                end
            } else {
                rng.pick(&[" ", " ", " \t"])
            };
            text += &rng.int(-99_999..=99_999).to_string();
        }

        let unix = text.replace("\r\n", "\n").replace('\r', "\n");
        let counts = (1..).zip(unix.lines().map(|line| line.split_whitespace().count()));
        let counts: Vec<(usize, usize)> = counts.filter(|&(_, count)| count > 0).collect();
        let is_shared = counts[0].1 > 2;
        let first_fault = match &counts[usize::from(!is_shared)..] {
            [_] => None,
            _ if is_shared => Some(1),
            lines => lines.iter().find(|&&(_, count)| count != columns).map(|&(line, _)| line),
        };

        let mut input = Reader::new(text.as_bytes());
        input.read::<(usize, usize)>().unwrap();
        input.expect_rows(rows, columns);
        input.vec::<i32>(rows * columns).unwrap();
        let found = input.finish().err().map(|error| error.to_string());
        let place = found.as_ref().map(|error| error.split(':').next().unwrap());
        assert_eq!(place, first_fault.map(|line| format!("line {line}")).as_deref(), "{text:?}");
    }
}

#[test]
fn of_many_grids_the_first_that_is_wrong_is_named() {
    let read = |text: String| {
        let mut input = Reader::new(text.as_bytes());
        while !input.at_end()? {
            let (rows, columns) = input.read()?;
            input.expect_rows(rows, columns);
            input.matrix::<u8>(rows, columns)?;
        }
        input.finish()
    };
    let (right, wrapped) = ("2 2\n1 2\n3 4\n".repeat(50_000), "2 2\n1 2 3\n4\n".repeat(50_000));
    read(right.replace('\n', " ")).unwrap();
    assert!(read(right + &wrapped).unwrap_err().to_string().starts_with("line 150002: "));
}
