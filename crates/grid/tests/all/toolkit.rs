//! Searches, walks, dice and fast updates, each against the plainest way to do it.

use grid::{Compass, Die, Direction, Grid, Point, Rectangle, Spin, Touching, Transform};
use testkit::Rng;

fn random_grid(rng: &mut Rng, longest: usize, most: i64) -> Grid<i64> {
    let (height, width) = (rng.index(1..=longest), rng.index(1..=longest));
    Grid::from_fn(height, width, |_| rng.int(0..=most))
}

fn touch(a: Point, b: Point, touching: Touching) -> bool {
    let apart = |a: usize, b: usize| a.max(b) - a.min(b);
    let (down, across) = (apart(a.row, b.row), apart(a.column, b.column));
    down.max(across) == 1 && (touching == Touching::SidesOrCorners || down + across == 1)
}

/// Relaxes every pair of cells until nothing changes.
fn relaxed(
    grid: &Grid<i64>,
    sources: &[Point],
    touching: Touching,
    may_step: impl Fn(Point, Point) -> bool,
) -> Grid<Option<u32>> {
    let mut known =
        Grid::from_fn(grid.height(), grid.width(), |point| sources.contains(&point).then(|| 0));
    for _ in grid.points() {
        known.update(|old, to| {
            let before =
                old.points().filter(|&from| touch(from, to, touching) && may_step(from, to));
            before.filter_map(|from| Some(old[from]? + 1)).chain(old[to]).min()
        });
    }
    known
}

#[test]
fn distances_and_groups_agree_with_relaxation() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (grid, touching) =
            (random_grid(&mut rng, 6, 3), rng.pick(&[Touching::Sides, Touching::SidesOrCorners]));
        let (sources, climbs) = (grid.find_all(|&cell| cell == 3), |from, to| {
            grid[to] + 1 >= grid[from] && grid[to] > 0
        });
        assert_eq!(
            grid.distances(sources.clone(), touching, climbs),
            relaxed(&grid, &sources, touching, climbs)
        );

        let is_land = |&cell: &i64| cell > 0;
        let (groups, regions) = (grid.groups(touching, is_land), grid.regions(is_land));
        for (groups, touching, joins_any) in
            [(groups, touching, true), (regions, Touching::Sides, false)]
        {
            assert_eq!(groups.concat().len(), grid.find_all(is_land).len());
            for mut group in groups {
                let reached = relaxed(&grid, &group[..1], touching, |from, to| {
                    grid[to] > 0 && (joins_any || grid[to] == grid[from])
                });
                group.sort();
                assert_eq!(group, reached.find_all(Option::is_some));
            }
        }

        let mut reached = Vec::new();
        let twice = sources.iter().chain(&sources).copied();
        grid.search(twice, touching, climbs, |point, steps| reached.push((steps, point)));
        let model = relaxed(&grid, &sources, touching, climbs);
        assert!(reached.is_sorted_by_key(|&(steps, _)| steps));
        reached.sort_by_key(|&(_, point)| point);
        assert_eq!(
            reached,
            Vec::from_iter(grid.points().filter_map(|point| Some((model[point]?, point))))
        );
    }
}

#[test]
fn a_long_walk_is_many_steps() {
    let grid = Grid::filled(3, 5, ());
    for (start, heading) in
        grid.points().flat_map(|start| Compass::CLOCKWISE.map(|heading| (start, heading)))
    {
        let (mut row, mut column) = (start.row as isize, start.column as isize);
        for steps in 0..40 {
            let is_on = (0..3).contains(&row) && (0..5).contains(&column);
            let wrapped = Point::new((row + 300) as usize % 3, (column + 500) as usize % 5);
            let walked = (0..steps).try_fold(start, |point, _| grid.step(point, heading));
            assert_eq!(walked, is_on.then_some(wrapped));
            assert_eq!(grid.walk_wrapping(start, heading, steps), wrapped);
            // Clockwise from north, the sine and the cosine of the heading give its step.
            let (sin, cos) = (heading as usize as f64 * std::f64::consts::FRAC_PI_4).sin_cos();
            (row, column) = (row - cos.round() as isize, column + sin.round() as isize);
        }
        // That is a multiple of both sides.
        assert_eq!(grid.walk_wrapping(start, heading, usize::MAX), start);
        assert_eq!(heading.is_diagonal(), heading.offset().0 * heading.offset().1 != 0);
        assert_eq!(
            (heading.turn(3) as i32, heading.turn(-11) as i32),
            ((heading as i32 + 3) % 8, (heading as i32 + 5) % 8)
        );
    }
    assert!(Direction::CLOCKWISE.iter().all(|&way| Compass::from(way).offset() == way.offset()));
}

#[test]
fn a_die_rolls_each_way() {
    let start = Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
    for (way, expected) in [
        (Direction::Up, Die { top: 5, north: 1, bottom: 2, south: 6, ..start }),
        (Direction::Down, Die { top: 2, south: 1, bottom: 5, north: 6, ..start }),
        (Direction::Right, Die { top: 4, east: 1, bottom: 3, west: 6, ..start }),
        (Direction::Left, Die { top: 3, west: 1, bottom: 4, east: 6, ..start }),
    ] {
        let mut die = start;
        die.roll(way);
        assert_eq!(die, expected);
    }
}

#[test]
fn a_rectangle_changes_as_a_grid_of_its_own_would() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let old = random_grid(&mut rng, 7, 99);
        let top_left = Point::new(rng.index(0..=old.height() - 1), rng.index(0..=old.width() - 1));
        let (mut height, mut width) = (
            rng.index(1..=old.height() - top_left.row),
            rng.index(1..=old.width() - top_left.column),
        );
        let transform = rng.pick(&[
            Transform::TURN_LEFT,
            Transform::TURN_RIGHT,
            Transform::TURN_AROUND,
            Transform::FLIP_UP_DOWN,
        ]);
        if transform.shape(0, 1) == (1, 0) {
            (height, width) = (height.min(width), height.min(width));
        }
        let place = |point: Point| (top_left.row + point.row, top_left.column + point.column);
        let part = Grid::from_fn(height, width, |point| old[place(point)]).transformed(transform);
        let (mut expected, mut grid) = (old.clone(), old.clone());
        part.points().for_each(|point| expected[place(point)] = part[point]);
        grid.transform_within(Rectangle { top_left, height, width }, transform);
        assert_eq!(grid, expected);
    }
    let corners: Vec<Point> =
        Grid::filled(5, 7, ()).squares(2).iter().map(|square| square.top_left).collect();
    assert_eq!(corners, [(0, 0), (0, 2), (0, 4), (2, 0), (2, 2), (2, 4)].map(Point::from));
}

#[test]
fn a_rectangle_off_the_grid_or_out_of_shape_panics() {
    for (top_left, height, width) in [((0, 2), 2, 2), ((2, 0), 2, 2), ((0, 0), 1, 2)] {
        let part = Rectangle { top_left: top_left.into(), height, width };
        let turn = || Grid::filled(3, 3, 0).transform_within(part, Transform::TURN_LEFT);
        assert!(std::panic::catch_unwind(turn).is_err(), "{part:?}");
    }
}

#[test]
fn cells_fall_one_step_at_a_time_onto_fixed_ones() {
    let mut rng = Rng::new(3);
    for _ in 0..500 {
        let (mut grid, way) = (random_grid(&mut rng, 6, 3), rng.pick(&Direction::CLOCKWISE));
        let mut expected = grid.clone();
        let gap = |grid: &Grid<i64>, from: Point| {
            Some((from, grid.step(from, way).filter(|&to| grid[from] > 1 && grid[to] == 0)?))
        };
        while let Some((from, to)) = expected.points().find_map(|from| gap(&expected, from)) {
            expected.swap(from, to);
        }
        grid.fall_onto(way, |&cell| cell == 0, |&cell| cell == 1);
        assert_eq!(grid, expected);
    }
}

#[test]
fn a_nearby_update_sees_what_a_plain_one_does() {
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let mut grid = random_grid(&mut rng, 40, 9);
        let (mut expected, number) = (grid.clone(), |number: i64, digit: i64| 10 * number + digit);
        expected.update(|old, point| {
            let around = [0, 2, 4, 6, 1, 3, 5, 7]
                .map(|eighths| old.step(point, Compass::North.turn(eighths)));
            around.iter().map(|next| next.map_or(7, |next| old[next])).fold(old[point], number)
        });
        grid.update_nearby(7, |near| {
            near.sides.into_iter().chain(near.corners).fold(near.cell, number)
        });
        assert_eq!(grid, expected);
    }
}

#[test]
fn bands_turn_as_single_rings_do() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let mut grid = Grid::from_fn(rng.index(30..=100), rng.index(30..=100), |point| point);
        let (mut expected, spin, steps) =
            (grid.clone(), rng.pick(&[Spin::Clockwise, Spin::CounterClockwise]), rng.bits());
        expected.rings().into_iter().for_each(|ring| expected.turn_ring(ring, spin, steps));
        grid.turn_rings(spin, steps);
        assert_eq!(grid, expected);
    }
}

#[test]
fn cells_are_found_and_bad_grids_are_errors() {
    let read =
        |text: &str, width| Grid::read_chars(&mut fastio::Reader::new(text.as_bytes()), 2, width);
    let maze = read("#.. ..#", 3).unwrap();
    assert_eq!(maze.find(|&cell| cell == '.'), Some(Point::new(0, 1)));
    assert_eq!([(1, 2), (2, 0), (0, 3)].map(|place| maze.get(place)), [Some(&'#'), None, None]);
    assert_eq!(format!("{maze:#}"), "#..\n..#");
    assert!(read("#.. .#", 3).is_err() && read("", 0).is_err() && read("é. ...", 3).is_err());
    let no_columns = Grid::<i32>::read(&mut fastio::Reader::new("1".as_bytes()), 2, 0);
    assert!(no_columns.unwrap_err().to_string().contains("at least one column"));
}

#[test]
fn points_and_directions_mean_what_statements_do() {
    use grid::Direction::{Down, Left, Right, Up};
    assert_eq!(Point::from_one_based(3, 5), Point::new(2, 4));
    let clockwise = [Up, Right, Down, Left];
    assert_eq!(clockwise.map(|direction| direction.turn_back()), [Down, Left, Up, Right]);
    assert_eq!(clockwise.map(|direction| direction.turn_left()), [Left, Up, Right, Down]);
    assert_eq!(clockwise.map(|direction| direction.turn_right()), [Right, Down, Left, Up]);
    assert_eq!(clockwise.map(|direction| direction.arrow()), ['^', '>', 'v', '<']);
    assert_eq!(clockwise.map(|direction| direction.name()), ["up", "right", "down", "left"]);
}

#[test]
fn groups_join_cells_that_differ() {
    let groups = Grid::from_cells(4, vec![5, 2, 0, 7]).groups(Touching::Sides, |&cell| cell > 0);
    assert_eq!(groups, [vec![Point::new(0, 0), Point::new(0, 1)], vec![Point::new(0, 3)]]);
}

#[test]
fn a_grid_is_made_from_rows_and_changed_by_rows() {
    let mut grid = Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    grid.rows_mut().for_each(|row| row.reverse());
    assert_eq!(grid, Grid::from_cells(3, vec![3, 2, 1, 6, 5, 4]));
    assert!(grid::Direction::CLOCKWISE.windows(2).all(|pair| pair[0] < pair[1]));
}

#[test]
#[should_panic(expected = "row 1 has 1 cells, but row 0 has 2")]
fn rows_of_different_lengths_make_no_grid() {
    drop(Grid::from(vec![vec![1, 2], vec![3], vec![4, 5, 6]]));
}
