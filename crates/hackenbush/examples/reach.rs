//! Measures how many edges a random picture with cycles may have and still be solved in time.
//!
//! A picture is a random tree on the ground plus random further edges, all in random colours. Five
//! are tried at each size, and the sizes grow by two until most take longer than the budget.

use hackenbush::{Budget, Color, Picture, Solver};
use std::time::Instant;
use testkit::Rng;

const SECONDS: u32 = 10;

fn main() {
    let (two, three) =
        (&[Color::Blue, Color::Red][..], &[Color::Blue, Color::Red, Color::Green][..]);
    for (colors, smallest) in [(two, 30), (three, 18)] {
        for edges_per_vertex in [2.0, 1.5] {
            println!("{colors:?}, {edges_per_vertex} edges for each vertex above the ground");
            for edges in (smallest..).step_by(2) {
                let vertices = (edges as f64 / edges_per_vertex).round() as usize;
                let times =
                    (1..=5).filter_map(|seed| seconds_for(&picture(seed, edges, vertices, colors)));
                let times: Vec<f64> = times.collect();
                println!("  {edges} edges: {} of 5 solved, in {times:.2?} s", times.len());
                if times.len() < 3 {
                    break;
                }
            }
        }
    }
}

fn picture(seed: u64, edges: usize, vertices: usize, colors: &[Color]) -> Picture {
    let (mut rng, mut picture, mut pairs) = (Rng::new(seed), Picture::new(), Vec::new());
    while pairs.len() < edges {
        let upper = if pairs.len() < vertices { pairs.len() + 1 } else { rng.index(1..=vertices) };
        let pair = (rng.index(0..=upper - 1) as u32, upper as u32);
        if !pairs.contains(&pair) {
            pairs.push(pair);
            picture.add_edge(pair.0, pair.1, rng.pick(colors));
        }
    }
    picture
}

fn seconds_for(picture: &Picture) -> Option<f64> {
    let (start, mut solver) = (Instant::now(), Solver::new(Budget::new(SECONDS)));
    let value = solver.solve(picture).ok()?.value();
    solver.format(value).ok().map(|_| start.elapsed().as_secs_f64())
}
