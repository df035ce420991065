//! The library against a search that knows only the rules, on seeded pictures of every kind.

use hackenbush::{Budget, Color, Cut, Outcome, Picture, Player, Solver};
use testkit::hackenbush::{Edge, Rules};
use testkit::Rng;

/// Mostly connected, with loops, parallel edges and floating parts.
fn random_edges(rng: &mut Rng, count: usize, colors: &str) -> Vec<Edge> {
    let (reach, new_in_ten) = (rng.pick(&[2, 3, 20]), rng.pick(&[5, 7, 8, 10]));
    let mut last = 0usize;
    let mut edges: Vec<Edge> = (0..count)
        .map(|_| {
            let from = rng
                .index(last.saturating_sub(reach)..=last + 1)
                .min(last + rng.one_in(30) as usize);
            let to = if rng.index(1..=10) <= new_in_ten {
                last.max(from) + 1
            } else {
                rng.index(0..=last)
            };
            last = last.max(from).max(to);
            (from as u32, to as u32, rng.pick(colors.as_bytes()))
        })
        .collect();
    rng.shuffle(&mut edges);
    edges
}

fn picture(edges: &[Edge]) -> Picture {
    let mut picture = Picture::new();
    for &(from, to, letter) in edges {
        picture.add_edge(from, to, Color::from_letter(letter).unwrap());
    }
    picture
}

/// Checks the value, the winner and both cuts, beside a green stalk that is given by its length.
fn check(edges: &[Edge], green_stalk: u64) {
    let mut picture = picture(edges);
    picture.add_green_stalk(green_stalk);
    let mut all = edges.to_vec();
    all.extend((0..green_stalk as u32).map(|i| (if i == 0 { 0 } else { 999 + i }, 1000 + i, b'G')));
    let mut rules = Rules::new(all.clone());

    let mut solver = Solver::new(Budget::default());
    let solution = solver.solve(&picture).unwrap();
    let shown: Vec<String> =
        all.iter().map(|e| format!("{}-{}{}", e.0, e.1, e.2 as char)).collect();
    let shown = shown.join(" ");
    // The naive canonical form of a large nimber takes long.
    if green_stalk <= 3 {
        assert_eq!(solver.format(solution.value()).unwrap(), rules.value(), "{shown}");
    }
    assert_eq!(solver.outcome(solution.value()).unwrap().winner(), rules.winner(), "{shown}");
    let winner = solver.winner(&picture).unwrap();
    assert_eq!(winner.outcome().winner(), rules.winner(), "{shown}");
    assert_eq!(winner.floating_edges(), solution.floating_edges(), "{shown}");
    let both_ways = Player::BOTH.into_iter().flat_map(|player| {
        [
            (player, solver.winning_cut(&solution, player).unwrap()),
            (player, winner.winning_cut(player)),
        ]
    });
    for (player, cut) in both_ways {
        let cut = cut.map(|cut| match cut {
            Cut::Edge(edge) => edge,
            Cut::GreenStalk { kept, .. } => edges.len() + kept as usize,
        });
        let winning = rules.winning_cuts(player == Player::Left);
        let is_right = cut.map_or(winning.is_empty(), |cut| winning.contains(&cut));
        assert!(is_right, "{player:?} cuts {cut:?} of {shown}, not one of {winning:?}");
    }
}

fn check_many(seed: u64, count: usize, most_edges: usize, colors: &str, longest_stalk: i64) {
    let mut rng = Rng::new(seed);
    for _ in 0..count {
        let edges = rng.index(0..=most_edges);
        check(&random_edges(&mut rng, edges, colors), rng.int(0..=longest_stalk) as u64);
    }
}

#[test]
fn green_pictures() {
    check_many(1, 1000, 11, "G", 4);
}

#[test]
fn blue_red_pictures() {
    check_many(2, 2500, 12, "BR", 0);
}

#[test]
fn three_colour_pictures() {
    check_many(3, 2500, 9, "BRG", 0);
    check_many(4, 1000, 8, "BRGGGG", 3);
    check_many(5, 1000, 9, "BRBRBRG", 1);
}

#[test]
fn pictures_of_nearly_one_colour() {
    check_many(9, 1500, 12, "BBBBBR", 0);
    check_many(10, 500, 12, "RRRRRRRB", 0);
}

/// Every edge on the ground is green, so the mountain decides nothing.
fn random_jungle(rng: &mut Rng, count: usize) -> Vec<Edge> {
    let mut edges = random_edges(rng, count, "BRG");
    edges.iter_mut().filter(|edge| edge.0.min(edge.1) == 0).for_each(|edge| edge.2 = b'G');
    edges
}

#[test]
fn jungles_beside_short_and_long_green_stalks() {
    let mut rng = Rng::new(11);
    for _ in 0..600 {
        let count = rng.index(7..=13);
        check(&random_jungle(&mut rng, count), rng.pick(&[0, 0, 1, 2]));
    }
    for _ in 0..300 {
        let count = rng.index(1..=7);
        check(&random_jungle(&mut rng, count), rng.int(0..=13) as u64);
    }
}

/// A long stalk's options are not listed, and those of its shorter halves are.
#[test]
fn a_large_nimber_adds_as_its_parts_do() {
    let mut rng = Rng::new(13);
    for round in 0..150 {
        let edges = random_edges(&mut rng, 2 + round % 3, "BRG");
        let mut picture = picture(&edges);
        let length = rng.int(5..=7) as u64;
        let mut solver = Solver::new(Budget::default());
        let mut value = solver.solve(&picture).unwrap().value();
        for part in [4, length - 4] {
            let mut stalk = Picture::new();
            stalk.add_green_stalk(part);
            let star = solver.solve(&stalk).unwrap().value();
            value = solver.add(value, star).unwrap();
        }
        picture.add_green_stalk(length);
        assert_eq!(solver.solve(&picture).unwrap().value(), value, "{edges:?} beside {length}");
    }
}

/// Too large for the naive search. A cut must leave a picture that its player wins moving second.
#[test]
fn winners_agree_with_values() {
    let mut rng = Rng::new(12);
    for round in 0..240 {
        let edges = match round % 3 {
            0 => random_edges(&mut rng, 24, "BR"),
            1 => random_edges(&mut rng, 14, "BRBRG"),
            _ => random_jungle(&mut rng, 14),
        };
        // Long stalks are kept apart, and these two nearly cancel.
        let mut stalk = [Color::Blue, Color::Red].repeat(40);
        let mirror: Vec<Color> = stalk[1..].iter().copied().chain([rng.pick(&stalk)]).collect();
        stalk.truncate(if round % 4 == 0 { 80 } else { 0 });
        let with_stalks = |edges: &[Edge], kept: [usize; 2]| {
            let mut picture = picture(edges);
            picture.add_stalk(&stalk[..kept[0].min(stalk.len())]);
            picture.add_stalk(&mirror[..kept[1].min(stalk.len())]);
            picture
        };
        let mut solver = Solver::new(Budget::default());
        let winner = solver.winner(&with_stalks(&edges, [80, 80])).unwrap();
        let mut outcome = |picture: Picture| {
            let value = solver.solve(&picture).unwrap().value();
            solver.outcome(value).unwrap()
        };
        assert_eq!(winner.outcome(), outcome(with_stalks(&edges, [80, 80])), "{edges:?}");
        for (player, own) in Player::BOTH.into_iter().zip([Outcome::Left, Outcome::Right]) {
            let Some(Cut::Edge(cut)) = winner.winning_cut(player) else { continue };
            let after = match cut.checked_sub(edges.len()) {
                None => with_stalks(&[&edges[..cut], &edges[cut + 1..]].concat(), [80, 80]),
                Some(height @ 0..80) => with_stalks(&edges, [height, 80]),
                Some(height) => with_stalks(&edges, [80, height - 80]),
            };
            assert!([own, Outcome::Second].contains(&outcome(after)), "{edges:?} less {cut}");
        }
    }
}

#[test]
fn blue_red_cycles_under_long_stalks() {
    let mut rng = Rng::new(6);
    for _ in 0..8 {
        // Too many edges for the search among numbers, and the red stalk brings the value near 0.
        let mut edges = random_edges(&mut rng, 2, "BR");
        edges.extend([(0, 1, b'B'), (1, 2, b'R'), (2, 0, b'B')]);
        let colors = rng.word("BR", 55).into_bytes();
        edges.extend(
            (0..55).map(|i| (if i == 0 { 2 } else { 99 + i }, 100 + i, colors[i as usize])),
        );
        edges.push((0, 50, b'R'));
        check(&edges, 0);
    }
}

/// Too large for a search, so the cut is checked by solving what it leaves.
#[test]
fn cuts_in_large_green_rings_reach_every_smaller_value() {
    let mut rng = Rng::new(7);
    let mut solver = Solver::new(Budget::default());
    for _ in 0..300 {
        let ring = rng.int(2..=60) as u32;
        let mut edges: Vec<Edge> = (0..ring).map(|i| (i, (i + 1) % ring, b'G')).collect();
        for extra in 0..rng.int(0..=40) as u32 {
            let from = rng.int(0..=(ring + extra) as i64 - 1) as u32;
            edges.push((from, ring + extra, b'G'));
            edges.extend(
                rng.one_in(8).then(|| (ring + extra, rng.int(0..=from as i64) as u32, b'G')),
            );
        }
        for length in 0..8 {
            let beside_stalk = |edges: &[Edge], length| {
                let mut picture = picture(edges);
                picture.add_green_stalk(length);
                picture
            };
            let before = beside_stalk(&edges, length);
            let solution = solver.solve(&before).unwrap();
            let after = match solver.winning_cut(&solution, Player::Left).unwrap() {
                Some(Cut::Edge(cut)) => {
                    beside_stalk(&[&edges[..cut], &edges[cut + 1..]].concat(), length)
                }
                Some(Cut::GreenStalk { kept, .. }) => beside_stalk(&edges, kept),
                None => before.clone(),
            };
            let value = solver.solve(&after).unwrap().value();
            assert_eq!(solver.format(value).unwrap(), "0/1", "{edges:?} beside {length}");
        }
    }
}

#[test]
fn values_add_negate_and_compare_as_their_pictures_do() {
    let mut rng = Rng::new(8);
    let mut solver = Solver::new(Budget::default());
    for _ in 0..500 {
        let (a, b) = (random_edges(&mut rng, 4, "BRG"), random_edges(&mut rng, 4, "BRG"));
        let apart = |vertex: u32| if vertex == 0 { 0 } else { vertex + 100 };
        let swapped = |letter: u8| if letter == b'G' { letter } else { letter ^ b'B' ^ b'R' };
        let minus_b = b.iter().map(|&(from, to, letter)| (apart(from), apart(to), swapped(letter)));
        let mut rules = Rules::new(a.iter().copied().chain(minus_b).collect());

        let [a, b] = [a, b].map(|edges| solver.solve(&picture(&edges)).unwrap().value());
        let minus_b = solver.negate(b).unwrap();
        let difference = solver.add(a, minus_b).unwrap();
        assert_eq!(solver.format(difference).unwrap(), rules.value());
        let winners = ["Right (Red)", "Second player", "Left (Blue)"];
        let order = solver.compare(a, b).unwrap();
        assert_eq!(
            order.map_or("First player", |order| winners[(order as i8 + 1) as usize]),
            rules.winner()
        );
    }
}
