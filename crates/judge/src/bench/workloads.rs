//! What is timed, on which inputs, and against whom.

use super::peers::Peer::{self, Bundled, Floor, Solution, Unreleased};
use super::FASTIO;
use testkit::{lines, words, Rng};

pub struct Workload {
    pub binary: &'static str,
    pub title: String,
    pub flags: &'static [&'static str],
    pub input: Box<dyn Fn(&mut Rng) -> String>,
    pub peers: &'static [Peer],
    /// Whether the input comes through a pipe instead of from the file.
    pub is_piped: bool,
}

impl Workload {
    fn new(
        binary: &'static str,
        title: String,
        peers: &'static [Peer],
        input: impl Fn(&mut Rng) -> String + 'static,
    ) -> Workload {
        Workload { binary, title, flags: &[], input: Box::new(input), peers, is_piped: false }
    }
}

pub fn all(is_tiny: bool) -> Vec<Workload> {
    let scale = |size: usize, tiny: usize| if is_tiny { tiny } else { size };
    let mut all = vec![rings(scale(3000, 40)), rings(scale(300, 6)), tower(scale(24, 15))];
    for (digits, from, to) in [(5, 10, 7), (6, 10, 7), (7, 10, 7), (6, 16, 10), (6, 10, 16)] {
        all.push(conversion(10usize.pow(scale(digits, digits - 2) as u32), from, to));
    }
    let edges = scale(1_000_000, 1000);
    all.push(Workload::new(
        "hackenbush_chain",
        format!("{edges} alternating edges"),
        &[],
        move |_| "BR".repeat(edges / 2),
    ));
    all.extend([edges / 10, edges].into_iter().flat_map(pictures));
    all.extend(integers(scale(3_000_000, 3000)));
    all
}

fn rings(side: usize) -> Workload {
    let peers = &[
        Solution("leaderboard-style C", "ring_tuned.c"),
        Solution("std idiom", "ring_std.rs"),
        Solution("scanf", "ring_scanf.c"),
        Floor("copy_floor.c"),
        Bundled,
        Unreleased,
    ];
    Workload::new("ring_rotate", format!("{side} by {side}"), peers, move |rng| {
        let cells = lines((0..side).map(|_| words((0..side).map(|_| rng.int(1..=100_000_000)))));
        format!("{side} {side} 999999937\n{cells}")
    })
}

fn tower(discs: usize) -> Workload {
    let peers = &[Solution("textbook recursion", "hanoi_printf.c"), Floor("hanoi_floor.c")];
    let workload =
        Workload::new("hanoi", format!("the moves of {discs} discs"), peers, move |_| {
            format!("{discs}\n")
        });
    Workload { flags: &["--moves"], ..workload }
}

fn conversion(digits: usize, from: usize, to: usize) -> Workload {
    let title = format!("{digits} digits, base {from} to {to}");
    Workload::new("base_convert", title, &[Solution("GMP", "base_gmp.c"), Bundled], move |rng| {
        format!("{from} {to} 1{}\n", rng.word(&"0123456789ABCDEF"[..from], digits - 1))
    })
}

/// Each edge comes from a random vertex and, but for the cycles of the graph, goes to a new one.
fn pictures(edges: usize) -> [Workload; 4] {
    let picture =
        |shape: &str, ends: fn(&mut Rng, usize, usize) -> [usize; 2], colors: &'static str| {
            let workload = Workload::new(
                "hackenbush_graph",
                format!("{shape} of {edges} edges, with --moves"),
                &[],
                move |rng| {
                    let edge = |index| {
                        let [from, to] = ends(rng, index, edges);
                        format!("{from}-{to}{}", rng.word(colors, 1))
                    };
                    let mut all: Vec<String> = (0..edges).map(edge).collect();
                    rng.shuffle(&mut all);
                    // An even number of edges that all lie on cycles is worth 0, and has no cut to find.
                    lines(all) + if colors == "G" { "0-0G\n" } else { "" }
                },
            );
            Workload { flags: &["--moves"], ..workload }
        };
    [
        picture(
            "a green graph",
            |rng, i, n| [if i < n / 2 { i } else { rng.index(0..=n / 2) }, (i + 1) % (n / 2 + 1)],
            "G",
        ),
        picture("a green ring", |_, i, n| [i, (i + 1) % n], "G"),
        picture("a bushy Blue-Red tree", |rng, i, _| [rng.index(0..=i), i + 1], "BR"),
        picture("a Blue-Red path", |_, i, _| [i, i + 1], "BR"),
    ]
}

fn integers(count: usize) -> [Workload; 5] {
    let echo = |kind: &str, value: fn(&mut Rng) -> i64| {
        Workload::new(
            FASTIO,
            format!("echo {count} {kind}"),
            &[Solution("std idiom", "echo_std.rs")],
            move |rng| format!("{count}\n{}\n", words((0..count).map(|_| value(rng)))),
        )
    };
    let mixed = |rng: &mut Rng| rng.int(0..=i64::MAX) >> rng.int(0..=62);
    [
        echo("short numbers", |rng| rng.int(0..=99)),
        echo("long numbers", |rng| rng.int(0..=1_000_000_000_000_000_000)),
        echo("signed numbers", |rng| rng.int(-1_000_000_000..=1_000_000_000)),
        echo("numbers of mixed length", mixed),
        Workload { is_piped: true, ..echo("numbers of mixed length, from a pipe", mixed) },
    ]
}
