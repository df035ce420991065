//! The value of a whole picture, block by block from the top down to the ground.
//!
//! A branch is a block with all that hangs from it. The method is chosen for each: fusion if it is
//! green, arithmetic or a search among numbers if it is Blue-Red, and canonical forms otherwise.

use super::blue_red;
use super::hotchpotch::{Move, Search, Tangle};
use crate::pictures::blocks::{is_bridge, root, upper_vertices, Blocks, Link};
use crate::theorems::held;
use crate::values::budget::{Limited, TooHard};
use crate::values::dyadic::Playable;
use crate::values::games::{Game, Games};
use crate::{Color, Dyadic, Edge, Picture, Player};
use std::ops::Range;

/// The value of a branch, and by its kind the colours in it.
#[derive(Clone, Copy)]
pub(crate) enum Branch {
    Green(u32),
    /// Its value has been added into its root's number.
    BlueRed,
    Mixed(Game),
    /// It is left to another search.
    Apart,
}

/// The sums of the three kinds of branch that hang from one vertex.
#[derive(Clone, Default)]
pub(crate) struct Hanging {
    pub(crate) green: u32,
    pub(crate) number: Option<Box<Playable<u32>>>,
    pub(crate) mixed: Option<Game>,
    has_green: bool,
    has_blue_red: bool,
}

impl Hanging {
    pub(crate) fn number(&self, games: &mut Games) -> Game {
        self.number.as_ref().map_or(Game::ZERO, |number| games.number(number.value.clone()))
    }

    fn add_number(&mut self, number: Box<Playable<u32>>) {
        match &mut self.number {
            Some(sum) => sum.add(*number),
            empty => *empty = Some(number),
        }
    }

    /// Their sum, with `*extra` beside them.
    pub(crate) fn total(&self, games: &mut Games, extra: u64) -> Limited<Game> {
        let (number, star) = (self.number(games), games.nimber(self.green as u64 ^ extra));
        let simple = games.add(number, star)?;
        games.add(simple, self.mixed.unwrap_or(Game::ZERO))
    }
}

/// What is kept of a picture to find its winning cuts.
pub(crate) struct Evaluation {
    pub(crate) blocks: Blocks,
    pub(crate) branches: Vec<Branch>,
    pub(crate) hanging: Vec<Hanging>,
}

impl Evaluation {
    /// Leaves out the blocks in `apart`, which are whole branches on the ground.
    pub(crate) fn new(
        blocks: Blocks,
        apart: &[Range<usize>],
        games: &mut Games,
        search: &mut Search,
    ) -> Result<Evaluation, TooHard> {
        let mut hanging = vec![Hanging::default(); blocks.originals.len()];
        let mut branches = Vec::with_capacity(blocks.len());
        for index in 0..blocks.len() {
            let block = blocks.get(index);
            let is_apart = apart.iter().any(|range| range.contains(&index));
            let branch =
                if is_apart { Ok(Branch::Apart) } else { hang(block, &mut hanging, games, search) };
            let edge = || block.iter().map(|link| link.edge as usize).min();
            branches.push(branch.map_err(|limit| TooHard { limit, edge: edge() })?);
        }
        Ok(Evaluation { blocks, branches, hanging })
    }

    pub(crate) fn add_long_stalks(&mut self, picture: &Picture) {
        let edge =
            |index: usize| (Player::BOTH[picture.edges()[index].color as usize], index as u32);
        for stalk in picture.long_stalks.iter().cloned() {
            self.hanging[0].add_number(Box::new(Playable::stalk(stalk.map(edge))));
        }
    }
}

/// `block` with the full value of what hangs from each of its vertices.
pub(crate) fn tangle(block: &[Link], hanging: &[Hanging], games: &mut Games) -> Limited<Tangle> {
    let totals = upper_vertices(block).map(|vertex| hanging[vertex].total(games, 0));
    Ok(Tangle::new(block, totals.collect::<Limited<Vec<Game>>>()?))
}

/// Works out the branch on `block` and adds it to what hangs from its root.
fn hang(
    block: &[Link],
    hanging: &mut [Hanging],
    games: &mut Games,
    search: &mut Search,
) -> Limited<Branch> {
    let above = || upper_vertices(block).map(|vertex| &hanging[vertex]);
    let is_green = |link: &Link| link.color == Color::Green;
    let has_green = block.iter().any(is_green) || above().any(|h| h.has_green);
    let has_blue_red = !block.iter().all(is_green) || above().any(|h| h.has_blue_red);

    let branch = if !has_blue_red {
        // Fusion: each edge on a cycle becomes a loop, and all that hangs from it comes together.
        //
        //     *2    *
        //      o---o
        //       \ /     =   * + * + * + *2 + *   =   *2
        //        o
        let fused = above().fold(0, |sum, h| sum ^ h.green);
        let value = if is_bridge(block) { fused + 1 } else { fused ^ (block.len() % 2) as u32 };
        hanging[root(block)].green ^= value;
        Branch::Green(value)
    } else if !has_green {
        let number = blue_red_branch(block, hanging, games, search)?;
        hanging[root(block)].add_number(number);
        Branch::BlueRed
    } else {
        let tangle = tangle(block, hanging, games)?;
        let value = search.value(games, &tangle, None)?;
        let sum = &mut hanging[root(block)].mixed;
        *sum = Some(games.add(sum.unwrap_or(Game::ZERO), value)?);
        Branch::Mixed(value)
    };
    hanging[root(block)].has_green |= has_green;
    hanging[root(block)].has_blue_red |= has_blue_red;
    Ok(branch)
}

fn blue_red_branch(
    block: &[Link],
    hanging: &mut [Hanging],
    games: &mut Games,
    search: &mut Search,
) -> Limited<Box<Playable<u32>>> {
    let mut take =
        |vertex: usize| hanging[vertex].number.take().unwrap_or_else(|| Box::new(Playable::zero()));
    if let [link] = block {
        let mut above =
            if is_bridge(block) { take(link.to as usize) } else { Box::new(Playable::zero()) };
        *above = above.on_edge(Player::BOTH[link.color as usize], link.edge);
        return Ok(above);
    }
    let above: Vec<Playable<u32>> = upper_vertices(block).map(|vertex| *take(vertex)).collect();
    let edges = Tangle::new(block, None).edges;
    if let Some(number) = held::value(block, &edges, &above) {
        return Ok(Box::new(number));
    }
    let stalks = above.iter().flat_map(|number| number.value.stalk());
    let is_small = block.len() + stalks.take(blue_red::MAX_VALUED).count() <= blue_red::MAX_VALUED;
    let solved = if is_small {
        search_numbers(block, edges, &above, games)
    } else {
        search_games(block, &above, games, search)
    };
    solved.map(Box::new)
}

/// Replaces what hangs from each vertex by the stalk of the same value.
fn search_numbers(
    block: &[Link],
    mut edges: Vec<Edge>,
    above: &[Playable<u32>],
    games: &mut Games,
) -> Limited<Playable<u32>> {
    let mut real_cuts: Vec<Option<u32>> = block.iter().map(|link| Some(link.edge)).collect();
    let mut last_vertex = above.len() as u32;
    for (mut below, number) in (1..).zip(above) {
        for owner in number.value.stalk() {
            last_vertex += 1;
            edges.push(Edge {
                ends: [below, last_vertex],
                color: [Color::Blue, Color::Red][owner as usize],
            });
            real_cuts.push(number.cuts[owner as usize]);
            below = last_vertex;
        }
    }
    let other_bytes = games.table_bytes();
    let (value, cuts) = blue_red::Search::new(&edges, &mut games.meter, other_bytes).solve()?;
    let cuts = cuts.map(|edge| edge.and_then(|edge| real_cuts[edge]));
    Ok(Playable { value: Dyadic::from_scaled(value, blue_red::PLACES), cuts })
}

/// For blocks that are large but have few cycles, or carry long numbers.
fn search_games(
    block: &[Link],
    above: &[Playable<u32>],
    games: &mut Games,
    search: &mut Search,
) -> Limited<Playable<u32>> {
    let tangle = Tangle::new(block, above.iter().map(|number| games.number(number.value.clone())));
    let value = search.value(games, &tangle, None)?;
    let mut cuts = [None; 2];
    for &player in &Player::BOTH {
        if let Some(&wanted) = games.options(value, player)?.first() {
            cuts[player as usize] = match search.move_as_good(games, &tangle, player, wanted)? {
                Move::Cut(index) => Some(block[index].edge),
                Move::Above(_, vertex, _) => above[vertex - 1].cuts[player as usize],
            };
        }
    }
    let value = games.as_number(value).expect("a Blue-Red picture is a number").clone();
    Ok(Playable { value, cuts })
}
