//! Whatever the choices, every piece is valid, and the same choices give the same piece.

use crate::programs::generated;
use crate::random::{Guide, Rng, CORNERS};
use crate::{tests, words, Generator, Size};
use std::collections::BTreeSet;

fn guided(seed: u64, guide: Guide) -> Rng {
    let mut rng = Rng::new(seed);
    rng.guide = Some(Box::new(guide));
    rng
}

fn is_connected(n: usize, edges: &[[usize; 2]]) -> bool {
    let mut reached = BTreeSet::from([1]);
    for _ in 0..n {
        let touching = edges.iter().filter(|ends| ends.iter().any(|end| reached.contains(end)));
        reached.extend(Vec::from_iter(touching.flatten()));
    }
    reached.into_iter().eq(1..=n)
}

/// Checks one of each piece, and returns them as text.
fn every_piece(rng: &mut Rng) -> String {
    let n = rng.index(1..=9);
    let permutation = rng.permutation(n);
    assert!(
        BTreeSet::from_iter(&permutation).into_iter().copied().eq(1..=n) && permutation.len() == n
    );
    let range = rng.pick(&[[-4, 4], [i64::MIN, i64::MAX]]);
    let distinct = rng.distinct(n, range[0]..=range[1]);
    assert_eq!(BTreeSet::from_iter(distinct.clone()).range(range[0]..=range[1]).count(), n);
    let parts = rng.split(9, n);
    assert!(parts.len() == n && parts.iter().sum::<usize>() == 9 && !parts.contains(&0));
    let m = rng.index(n - 1..=n * (n - 1) / 2);
    let graph = rng.graph(n, m);
    let pairs = BTreeSet::from_iter(
        graph.iter().filter(|[a, b]| a != b).map(|&[a, b]| (a.min(b), a.max(b))),
    );
    assert!(graph.len() == m && pairs.len() == m && is_connected(n, &graph));

    let (size, least) = (rng.pick(&[Size(1), Size(30), Size::LARGEST]), rng.index(0..=3));
    let input = tests(rng, size, 2..=9, least..=20, |_, n| n.to_string());
    let numbers = Vec::from_iter(input.lines().map(|line| line.parse::<usize>().unwrap()));
    let (count, sum) = (numbers[0], numbers[1..].iter().sum::<usize>());
    assert!(
        (2..=9).contains(&count)
            && numbers.len() == 1 + count
            && numbers[1..].iter().all(|&n| n >= least)
    );
    assert!(sum == 20 || sum < 20 && !size.is_largest());
    format!("{permutation:?} {distinct:?} {parts:?} {graph:?} {input}")
}

#[test]
fn any_choices_give_valid_pieces_and_replay_alike() {
    let mut damage = Rng::new(0);
    for seed in 0..1000 {
        let mut random = guided(seed, Guide::default());
        let at_random = every_piece(&mut random);
        assert_eq!(at_random, every_piece(&mut Rng::new(seed)));
        let survey = *random.guide.unwrap();
        let mut corner = guided(seed, Guide::corner(seed as usize % CORNERS, survey.clone(), 1000));
        let at_a_corner = every_piece(&mut corner);

        for (text, list) in
            [(at_random, survey.list()), (at_a_corner, corner.guide.unwrap().list())]
        {
            assert_eq!(every_piece(&mut guided(0, Guide::replay(&list))), text);
            let changed = list.lines().map(|line| match damage.index(0..=9) {
                0 => String::new(),
                1 => format!("{} {}\n", line.split(' ').next().unwrap(), damage.int(0..=20)),
                _ => format!("{line}\n"),
            });
            every_piece(&mut guided(0, Guide::replay(&String::from_iter(changed))));
        }
    }
}

#[test]
fn every_outcome_of_a_small_piece_comes_up() {
    let outcomes = |piece: fn(&mut Rng) -> Vec<usize>| {
        BTreeSet::from_iter((0..2000).map(|seed| piece(&mut Rng::new(seed)))).len()
    };
    assert_eq!(outcomes(|rng| rng.permutation(4)), 4 * 3 * 2);
    assert_eq!(outcomes(|rng| rng.distinct(2, 1..=5).iter().map(|&x| x as usize).collect()), 5 * 4);
    // Two cuts among five gaps.
    assert_eq!(outcomes(|rng| rng.split(6, 3)), 10);
}

#[test]
fn any_two_places_meet_at_each_pair_of_ends() {
    let corners = (0..8).map(|index| {
        let rng = &mut guided(1, Guide::corner(index, Guide::default(), 99));
        [
            [rng.bits(), rng.bits(), rng.bits(), rng.bits(), rng.bits()],
            [rng.bits(), rng.bits(), rng.bits(), rng.bits(), rng.bits()],
            [rng.bits(), rng.bits(), rng.bits(), rng.bits(), rng.bits()],
            [rng.bits(), rng.bits(), rng.bits(), rng.bits(), rng.bits()],
        ]
        .concat()
    });
    let corners = Vec::from_iter(corners);
    for (first, second) in (0..20).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let pairs = BTreeSet::from_iter(corners.iter().map(|ends| [ends[first], ends[second]]));
        assert_eq!(pairs.len(), 4, "places {first} and {second}");
    }
}

#[test]
fn the_corners_are_the_extreme_shapes() {
    let at = |index| guided(1, Guide::corner(index, Guide::default(), 99));
    assert_eq!(
        [0, 7].map(|end| at(end).tree(4)),
        [[[2, 1], [3, 2], [4, 3]], [[2, 1], [3, 1], [4, 1]]]
    );
    assert_eq!([0, 7].map(|end| at(end).permutation(3)), [[1, 2, 3], [3, 2, 1]]);
    assert_eq!([0, 7].map(|end| at(end).distinct(2, 1..=9)), [[1, 2], [9, 8]]);
    assert_eq!([0, 7].map(|end| at(end).split(7, 3)), [[1, 1, 5], [3, 2, 2]]);
    assert_eq!([0, 7].map(|end| at(end).word("abc", 2)), ["aa", "cc"]);
    let many = |end| tests(&mut at(end), Size::LARGEST, 1..=3, 2..=9, |_, n| n.to_string());
    assert_eq!([0, 7].map(many), ["1\n9\n", "3\n3\n3\n3\n"]);
}

fn at_corner(number: usize, generator: Generator) -> String {
    let arguments = ["1".into(), Size::LARGEST.0.to_string(), format!("corner-{number}")];
    generated(&arguments, || Ok(generator), &[], None).unwrap().0
}

#[test]
fn the_last_two_corners_rise_and_fall_in_one_long_test() {
    let many: Generator = |rng, size| {
        tests(rng, size, 1..=6, 1..=6, |rng, n| {
            let (roomy, tight) = (words((0..n).map(|_| rng.int(-9..=9))), rng.word("abc", n));
            format!("{roomy} {tight} {}", words(rng.permutation(3)))
        })
    };
    assert_eq!(at_corner(11, many), "1\n-9 -8 -7 -6 -5 -4 aabbcc 1 2 3\n");
    assert_eq!(at_corner(12, many), "1\n9 8 7 6 5 4 ccbbaa 3 2 1\n");
    // This list is longer than it was at random, and only just has room.
    let drawn: Generator = |rng, _| words((0..rng.index(1..=999)).map(|_| rng.index(1..=999)));
    assert_eq!(at_corner(11, drawn), words(1..=999));
    assert_eq!(at_corner(12, drawn), words((1..=999).rev()));
}

#[test]
fn each_test_has_a_sorted_list_of_its_own() {
    let counted: Generator = |rng, size| {
        let mut test = || {
            let (n, weight) = (size.count(rng, 1..=3), rng.int(1..=9));
            format!("{weight}: {};", words((0..n).map(|_| rng.index(1..=n))))
        };
        test() + &test()
    };
    assert_eq!(at_corner(11, counted), "1: 1 2 3;2: 1 2 3;");
    assert_eq!(at_corner(12, counted), "9: 3 2 1;8: 3 2 1;");
    let bounded: Generator =
        |rng, size| tests(rng, size, 2..=2, 3..=6, |rng, n| rng.word("abc", n));
    assert_eq!(at_corner(11, bounded), "2\nabc\nabc\n");
}

/// Stored cases depend on these, which release 4 gave.
#[test]
fn the_first_ten_corners_keep_their_inputs() {
    let generator: Generator = |rng, size| {
        tests(rng, size, 1..=3, 1..=4, |rng, n| {
            words((0..n).map(|_| rng.int(-9..=9))) + &words(rng.distinct(2, -3..=3))
        })
    };
    let inputs = [
        "1/-9 -9 -9 -9-3 -2/",
        "3/-9 -9-3 -2/-9-3 -2/-9-3 -2/",
        "1/9 9 9 9-3 -2/",
        "3/9 9-3 -2/9-3 -2/9-3 -2/",
        "1/-9 -9 -9 -93 2/",
        "3/-9 -93 2/-93 2/-93 2/",
        "1/9 9 9 93 2/",
        "3/9 93 2/93 2/93 2/",
        "1/5 9 -1 -12 3/",
        "3/5 90 3/5-3 -1/-4-2 0/",
    ];
    for (number, input) in (1..).zip(inputs) {
        assert_eq!(at_corner(number, generator).replace('\n', "/"), input);
    }
}

#[test]
fn the_widest_ranges_can_be_drawn_from() {
    let at = |index| guided(1, Guide::corner(index, Guide::default(), 99));
    assert_eq!([0, 7].map(|end| at(end).index(0..=usize::MAX)), [0, usize::MAX]);
    assert_eq!(Size(5).count(&mut at(7), usize::MAX - 1..=usize::MAX), usize::MAX);
    assert!(at(0).one_in(usize::MAX));
}

#[test]
fn the_simplest_choices_are_nearest_to_0() {
    let rng = &mut guided(1, Guide::replay(""));
    assert_eq!([rng.int(-9..=9), rng.int(-9..=-2), rng.int(3..=9)], [0, -2, 3]);
    assert_eq!(rng.distinct(3, -99..=99), [0, 1, 2]);
}
