//! Laws that hold on every grid, checked on seeded ones of all shapes.

use grid::{Direction, Grid, Point, Spin, Transform};
use testkit::Rng;

const TRANSFORMS: [Transform; 5] = [
    Transform::TURN_RIGHT,
    Transform::TURN_AROUND,
    Transform::TURN_LEFT,
    Transform::FLIP_UP_DOWN,
    Transform::FLIP_LEFT_RIGHT,
];

fn for_many_grids(most: i64, mut check: impl FnMut(Grid<i64>, &mut Rng)) {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let (height, width) = (rng.index(1..=9), rng.index(1..=9));
        check(Grid::from_fn(height, width, |_| rng.int(0..=most)), &mut rng);
    }
}

#[test]
fn four_quarter_turns_and_two_flips_change_nothing() {
    for_many_grids(999, |grid, _| {
        for (transform, order) in TRANSFORMS.into_iter().zip([4, 2, 4, 2, 2]) {
            assert_eq!((0..order).fold(grid.clone(), |grid, _| grid.transformed(transform)), grid);
        }
        let bottom_left = grid[Point::new(grid.height() - 1, 0)];
        assert_eq!(grid.transformed(Transform::TURN_RIGHT)[Point::new(0, 0)], bottom_left);
    });
}

#[test]
fn composed_transforms_do_what_each_would_in_turn() {
    for_many_grids(999, |grid, rng| {
        let steps = [(); 5].map(|()| rng.pick(&TRANSFORMS));
        let composed = steps.iter().fold(Transform::IDENTITY, |all, &next| all.then(next));
        let in_turn = steps.iter().fold(grid.clone(), |grid, &next| grid.transformed(next));
        assert_eq!(grid.transformed(composed), in_turn);
    });
}

#[test]
fn a_ring_turned_by_its_length_or_there_and_back_is_unchanged() {
    for_many_grids(1 << 60, |grid, rng| {
        let (mut turned, steps) = (grid.clone(), rng.bits());
        assert_eq!(grid.rings().len(), grid.height().min(grid.width()) / 2);
        for ring in grid.rings() {
            for step in 1..=ring.perimeter() {
                turned.turn_ring(ring, Spin::Clockwise, 1);
                assert_eq!(turned == grid, step == ring.perimeter());
            }
            turned.turn_ring(ring, Spin::CounterClockwise, ring.perimeter() as u64);
            turned.turn_ring(ring, Spin::Clockwise, steps);
            turned.turn_ring(ring, Spin::CounterClockwise, steps);
            assert_eq!(turned, grid);
        }
    });
}

#[test]
fn neighbors_are_the_points_at_distance_one() {
    for_many_grids(0, |grid, rng| {
        let here = rng.pick(&grid.points().collect::<Vec<_>>());
        let apart = |p: &Point| (p.row.abs_diff(here.row), p.column.abs_diff(here.column));
        let sorted = |mut points: Vec<Point>| {
            points.sort();
            points
        };
        let sides: Vec<Point> = grid.points().filter(|p| apart(p).0 + apart(p).1 == 1).collect();
        let all: Vec<Point> = grid.points().filter(|p| apart(p).0.max(apart(p).1) == 1).collect();
        assert_eq!(sorted(grid.neighbors(here).collect()), sides);
        assert_eq!(sorted(grid.neighbors8(here).collect()), all);
        assert!(Direction::CLOCKWISE
            .iter()
            .filter_map(|&d| grid.step(here, d))
            .eq(grid.neighbors(here)));
    });
}

#[test]
fn regions_are_what_spreading_the_least_label_finds() {
    for_many_grids(2, |grid, _| {
        let mut labels = Grid::from_fn(grid.height(), grid.width(), |point| point);
        for _ in grid.cells() {
            labels.update(|old, p| {
                old.neighbors(p).filter(|&q| grid[q] == grid[p]).fold(old[p], |a, q| a.min(old[q]))
            });
        }
        let regions = grid.regions(|&cell| cell != 0);
        assert!(regions
            .iter()
            .all(|region| region.iter().all(|&point| labels[point] == region[0])));
        assert_eq!(regions.concat().len(), grid.cells().iter().filter(|&&cell| cell != 0).count());
    });
}

#[test]
fn falling_is_single_steps_until_none_is_left() {
    for_many_grids(2, |mut grid, rng| {
        let (towards, mut fallen) = (rng.pick(&Direction::CLOCKWISE), grid.clone());
        fallen.fall(towards, |&cell| cell == 0);
        for point in (0..9).flat_map(|_| fallen.points()) {
            if let Some(next) = grid.step(point, towards).filter(|&next| grid[next] == 0) {
                grid[next] = std::mem::take(&mut grid[point]);
            }
        }
        assert_eq!(fallen, grid);
    });
}

#[test]
fn updates_alternate_between_two_buffers() {
    let mut grid = Grid::filled(30, 30, 0);
    let buffers = [(); 4].map(|()| {
        grid.update(|old, point| old[point] + 1);
        grid.cells().as_ptr()
    });
    assert_eq!((buffers[0], buffers[1], grid.cells()[899]), (buffers[2], buffers[3], 4));
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_column_past_the_edge_does_not_reach_the_next_row() {
    let _ = Grid::filled(3, 2, 0)[Point::new(0, 2)];
}
