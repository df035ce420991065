//! Measures how many edges a random picture with cycles may have and still be solved in time.
//!
//! A picture is a random tree on the ground plus random further edges, all in random colours. In a
//! jungle those on the ground are green. Five are tried at each size, and the sizes grow by two
//! until most take longer than the budget. Arguments choose the rows whose titles contain them all.

use hackenbush::Color::{Blue, Green, Red};
use hackenbush::{Budget, Color, Picture, Solver};
use std::time::Instant;
use testkit::Rng;

const SECONDS: u32 = 10;
const MOST_EDGES: usize = 100;

/// A title, the colours of the edges on the ground, those of the others, and the first size.
const KINDS: [(&str, &[Color], &[Color], usize); 3] = [
    ("Blue-Red", &[Blue, Red], &[Blue, Red], 30),
    ("three colours", &[Blue, Red, Green], &[Blue, Red, Green], 18),
    ("jungle", &[Green], &[Blue, Red, Green], 18),
];

fn main() {
    for question in ["value", "winner"] {
        for (kind, feet, colors, smallest) in KINDS {
            for edges_per_vertex in [2.0, 1.5] {
                let title =
                    format!("{question}, {kind}, {edges_per_vertex:.1} edges for each vertex");
                if !std::env::args().skip(1).all(|word| title.contains(&word)) {
                    continue;
                }
                println!("{title}");
                for edges in (smallest..=MOST_EDGES).step_by(2) {
                    let vertices = (edges as f64 / edges_per_vertex).round() as usize;
                    let pictures = (1..=5).map(|seed| picture(seed, edges, vertices, feet, colors));
                    let times: Vec<f64> =
                        pictures.filter_map(|p| seconds_for(&p, question)).collect();
                    println!("  {edges} edges: {} of 5 solved, in {times:.2?} s", times.len());
                    if times.len() < 3 {
                        break;
                    }
                }
            }
        }
    }
}

fn picture(seed: u64, edges: usize, vertices: usize, feet: &[Color], colors: &[Color]) -> Picture {
    let (mut rng, mut picture, mut pairs) = (Rng::new(seed), Picture::new(), Vec::new());
    while pairs.len() < edges {
        let upper = if pairs.len() < vertices { pairs.len() + 1 } else { rng.index(1..=vertices) };
        let pair = (rng.index(0..=upper - 1) as u32, upper as u32);
        if !pairs.contains(&pair) {
            pairs.push(pair);
            picture.add_edge(pair.0, pair.1, rng.pick(if pair.0 == 0 { feet } else { colors }));
        }
    }
    picture
}

fn seconds_for(picture: &Picture, question: &str) -> Option<f64> {
    let (start, mut solver) = (Instant::now(), Solver::new(Budget::new(SECONDS)));
    if question == "winner" {
        solver.winner(picture).ok()?;
    } else {
        let value = solver.solve(picture).ok()?.value();
        solver.format(value).ok()?;
    }
    Some(start.elapsed().as_secs_f64())
}
