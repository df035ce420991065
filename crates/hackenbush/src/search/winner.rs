//! Who wins, without the value.
//!
//! The mountain is what blue and red edges alone connect to the ground, and the rest is the jungle.
//!
//! ```text
//!      o--B--o       jungle: it falls with its green feet
//!     G       G
//!     o---R---o      mountain: a Blue-Red picture, and so a number
//!    B         R
//!   ~~~~~~~~~~~~~
//! ```
//!
//! While there is a jungle, both players can move in it and leave the mountain as it is. So the
//! picture is infinitely close to the mountain's number, and unless that is 0 its sign decides. If
//! it is 0, whoever cuts into the mountain loses, and the jungle is played with the mountain as its
//! ground. In either, theorems value the easy branches, and a search takes the others.

use super::cuts::Finder;
use super::evaluate::Evaluation;
use super::jungle::{self, Move};
use super::{blue_red, hotchpotch};
use crate::pictures::blocks::{Blocks, Link};
use crate::pictures::edge_sets::MAX_EDGES;
use crate::theorems::held;
use crate::values::budget::{Limit, TooHard};
use crate::values::dyadic::Playable;
use crate::values::games::Games;
use crate::{nim, Color, Cut, Edge, Outcome, Picture, Player};
use std::ops::Range;

/// A branch of a jungle with no more edges is quicker to value than to search.
const FEW_EDGES: usize = 6;

/// Who wins a picture, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    cuts: Cuts,
    floating_edges: usize,
}

type Cuts = [Option<Cut>; 2];

impl Winner {
    /// Who wins with perfect play.
    pub fn outcome(&self) -> Outcome {
        match self.cuts {
            [Some(_), Some(_)] => Outcome::First,
            [Some(_), None] => Outcome::Left,
            [None, Some(_)] => Outcome::Right,
            [None, None] => Outcome::Second,
        }
    }

    /// A cut with which `player` wins moving first, if there is one.
    pub fn winning_cut(&self, player: Player) -> Option<Cut> {
        self.cuts[player as usize]
    }

    /// How many edges have no path to the ground. They count for nothing.
    pub fn floating_edges(&self) -> usize {
        self.floating_edges
    }
}

pub(crate) struct WinnerSearch<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) games: &'a mut Games,
    pub(crate) search: &'a mut hotchpotch::Search,
}

impl WinnerSearch<'_> {
    pub(crate) fn winner(mut self) -> Result<Winner, TooHard> {
        let picture = self.picture;
        let not_green = picture.tangled_edges().filter(|(_, edge)| edge.color != Color::Green);
        let mountain = Blocks::of(picture.vertex_count(), not_green);
        let mountain_edges = picture.long_stalk_edges() + mountain.edge_count();
        let jungle = self.jungle(&mountain);
        let floating_edges = picture.edges().len() - mountain_edges - jungle.edge_count();

        let stalk = picture.green_stalks.iter().position(|&length| length > 0);
        let spare =
            feet(&jungle).next().or_else(|| stalk.map(|index| Cut::GreenStalk { index, kept: 0 }));
        let cuts = match self.mountain_cuts(mountain)? {
            [None, None] => self.jungle_cuts(jungle)?,
            // A cut in the mountain could leave it at 0, and the outcome to the jungle.
            cuts => cuts.map(|cut| cut.map(|cut| spare.unwrap_or(cut))),
        };
        Ok(Winner { cuts, floating_edges })
    }

    /// What `mountain` leaves, with all its vertices made the ground.
    fn jungle(&self, mountain: &Blocks) -> Blocks {
        let mut is_ground = vec![false; self.picture.vertex_count()];
        mountain.originals.iter().for_each(|&vertex| is_ground[vertex as usize] = true);
        let lowered = self.picture.tangled_edges().filter_map(|(index, edge)| {
            let ends = edge.ends.map(|end| if is_ground[end as usize] { 0 } else { end });
            (edge.color == Color::Green || ends[0] != 0).then(|| (index, Edge { ends, ..edge }))
        });
        Blocks::of(is_ground.len(), lowered)
    }

    fn mountain_cuts(&mut self, mountain: Blocks) -> Result<Cuts, TooHard> {
        // Long stalks are in no block, so beside one nothing is plain.
        let candidates = if self.picture.long_stalks.is_empty() { &Player::BOTH[..] } else { &[] };
        for &player in candidates {
            if let Some(edge) = held::plain_win(&mountain, player) {
                return Ok(
                    Player::BOTH.map(|mover| (mover == player).then(|| Cut::Edge(edge as usize)))
                );
            }
        }
        let mut core = Core::new(&mountain, |branch, blocks| blocks < branch.len());
        let mut evaluation = self.evaluate(mountain, &core.blocks)?;
        let mut rest = self.ground_number(&mut evaluation);
        if !core.edges.is_empty() && rest.value.places() > blue_red::FINEST {
            evaluation = self.evaluate(evaluation.blocks, &[])?;
            rest = self.ground_number(&mut evaluation);
            core = Core::default();
        }
        let other_bytes = self.games.table_bytes();
        let mut search = blue_red::Search::new(&core.edges, &mut self.games.meter, other_bytes);
        let mut cuts = [None; 2];
        for &player in &Player::BOTH {
            let play =
                search.winning_move(player, &rest.value).map_err(|limit| core.blame(limit))?;
            if let Some(play) = play {
                let edge = play.map(|edge| core.originals[edge]).or(rest.cuts[player as usize]);
                cuts[player as usize] = edge.map(|edge| Cut::Edge(edge as usize));
                break;
            }
        }
        Ok(cuts)
    }

    fn ground_number(&self, evaluation: &mut Evaluation) -> Playable<u32> {
        evaluation.add_long_stalks(self.picture);
        evaluation.hanging[0].number.take().map_or_else(Playable::zero, |number| *number)
    }

    fn jungle_cuts(&mut self, jungle: Blocks) -> Result<Cuts, TooHard> {
        let green_stalks = &self.picture.green_stalks[..];
        if let (0, [foot]) =
            (nim::value(green_stalks), &feet(&jungle).take(2).collect::<Vec<_>>()[..])
        {
            return Ok([Some(*foot); 2]);
        }
        let is_mixed = |branch: &[Link]| branch.iter().any(|link| link.color != Color::Green);
        let core = Core::new(&jungle, |branch, _| branch.len() > FEW_EDGES && is_mixed(branch));
        // Every nimber that is larger than any position of the other branches acts alike.
        let mixed =
            jungle.branches().map(|blocks| jungle.span(blocks)).filter(|branch| is_mixed(branch));
        let remote = mixed.map(<[Link]>::len).sum::<usize>() as u64 + 2;
        let evaluation = self.evaluate(jungle, &core.blocks)?;
        let ground = &evaluation.hanging[0];
        let WinnerSearch { games, search, .. } = self;
        let star = remote.min(ground.green as u64 ^ nim::value(green_stalks));
        let rest = ground.total(games, star ^ ground.green as u64)?;

        let moves = {
            let mut outcome_of = |picture: &Picture, games: &mut Games| {
                let winner = WinnerSearch { picture, games, search }.winner();
                winner.map(|winner| winner.outcome()).map_err(|why| why.limit)
            };
            let mut search = jungle::Search::new(&core.edges, games, &mut outcome_of);
            let mut play =
                |player| search.winning_move(player, rest).map_err(|limit| core.blame(limit));
            [play(Player::Left)?, play(Player::Right)?]
        };
        let mut cuts = [None; 2];
        for (&player, play) in Player::BOTH.iter().zip(moves) {
            cuts[player as usize] = match play {
                None => None,
                Some(Move::Cut(edge)) => Some(Cut::Edge(core.originals[edge] as usize)),
                Some(Move::Beside(wanted)) => {
                    let finder = Finder::new(player, &evaluation, green_stalks, games, search);
                    Some(finder.with_ground_nimber(star).cut_to(wanted)?)
                }
            };
        }
        Ok(cuts)
    }

    fn evaluate(&mut self, blocks: Blocks, apart: &[Range<usize>]) -> Result<Evaluation, TooHard> {
        Evaluation::new(blocks, apart, self.games, self.search)
    }
}

fn feet(blocks: &Blocks) -> impl Iterator<Item = Cut> + '_ {
    blocks.feet().map(|link| Cut::Edge(link.edge as usize))
}

/// The branches on the ground that are searched: the largest hard ones that fit a set of edges.
#[derive(Default)]
struct Core {
    blocks: Vec<Range<usize>>,
    edges: Vec<Edge>,
    /// The index of each edge in the picture.
    originals: Vec<u32>,
}

impl Core {
    /// `is_hard` is given the edges of a branch and the number of its blocks.
    fn new(all: &Blocks, is_hard: impl Fn(&[Link], usize) -> bool) -> Core {
        let links = |blocks: &Range<usize>| all.span(blocks.clone());
        let mut hard: Vec<_> = all.branches().filter(|b| is_hard(links(b), b.len())).collect();
        hard.sort_by_key(|blocks| std::cmp::Reverse(links(blocks).len()));
        let mut core = Core::default();
        let mut vertices = vec![0];
        let mut number = |vertex: u32| {
            vertices.iter().position(|&known| known == vertex).unwrap_or_else(|| {
                vertices.push(vertex);
                vertices.len() - 1
            }) as u32
        };
        for blocks in hard {
            if core.edges.len() + links(&blocks).len() <= MAX_EDGES {
                for link in links(&blocks) {
                    core.edges.push(Edge {
                        ends: [number(link.from), number(link.to)],
                        color: link.color,
                    });
                    core.originals.push(link.edge);
                }
                core.blocks.push(blocks);
            }
        }
        core
    }

    fn blame(&self, limit: Limit) -> TooHard {
        TooHard { limit, edge: self.originals.iter().min().map(|&edge| edge as usize) }
    }
}
