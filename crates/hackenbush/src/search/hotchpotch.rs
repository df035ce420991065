//! The value of a block with cycles in any colours, by trying every move.
//!
//! A cut breaks a block into smaller ones. Each of those is remembered by its shape, its colours and
//! the values that hang from its vertices, so it is solved once however it came about.

use crate::hash::{footprint, Map};
use crate::pictures::blocks::{is_bridge, root, upper_vertices, Blocks, Link};
use crate::values::budget::Limited;
use crate::values::games::{Game, Games};
use crate::{Edge, Player};

/// What the first step into a block takes, before the budget is next looked at.
const BYTES_PER_EDGE: usize = 250;

/// A block with vertex 0 as its root, and the value that hangs from each vertex.
pub(crate) struct Tangle {
    pub(crate) edges: Vec<Edge>,
    pub(crate) hanging: Vec<Game>,
}

/// A move in a [`Tangle`].
#[derive(Clone, Copy)]
pub(crate) enum Move {
    Cut(usize),
    /// A player takes what hangs from a vertex to one of its canonical options.
    Above(Player, usize, Game),
}

impl Tangle {
    /// `block` with its edges and its upper vertices in their order.
    pub(crate) fn new(block: &[Link], hanging: impl IntoIterator<Item = Game>) -> Tangle {
        let vertices: Vec<usize> =
            Some(root(block)).into_iter().chain(upper_vertices(block)).collect();
        let index = |vertex: u32| vertices.partition_point(|&other| other < vertex as usize) as u32;
        let edge =
            |link: &Link| Edge { ends: [index(link.from), index(link.to)], color: link.color };
        let hanging = Some(Game::ZERO).into_iter().chain(hanging).collect();
        Tangle { edges: block.iter().map(edge).collect(), hanging }
    }

    /// Puts the edges back in the order that they had before `block` was split off. A block is then
    /// searched, and so spelled, alike whichever cuts led to it.
    fn in_first_order(self, block: &[Link]) -> Tangle {
        let mut edges: Vec<(&Link, Edge)> = block.iter().zip(self.edges).collect();
        edges.sort_unstable_by_key(|(link, _)| link.edge);
        Tangle { edges: edges.into_iter().map(|(_, edge)| edge).collect(), ..self }
    }

    fn moves(&self, games: &mut Games) -> Limited<Vec<Move>> {
        let mut moves: Vec<Move> = (0..self.edges.len()).map(Move::Cut).collect();
        for (vertex, &game) in
            self.hanging.iter().enumerate().filter(|&(_, &game)| game != Game::ZERO)
        {
            for &player in &Player::BOTH {
                moves.extend(
                    games.options(game, player)?.iter().map(|&to| Move::Above(player, vertex, to)),
                );
            }
        }
        Ok(moves)
    }

    fn allows(&self, player: Player, play: Move) -> bool {
        match play {
            Move::Cut(edge) => self.edges[edge].color.is_cut_by(player),
            Move::Above(mover, ..) => mover == player,
        }
    }
}

/// A tangle that is being solved. The search keeps its own stack of these.
struct Frame {
    key: Box<[u8]>,
    tangle: Tangle,
    waiting: Vec<Move>,
    options: [Vec<Game>; 2],
}

impl Frame {
    fn bytes(&self) -> usize {
        16 * (self.tangle.edges.len() + self.waiting.capacity()) + 256
    }
}

#[derive(Default)]
pub(crate) struct Search {
    solved: Map<Box<[u8]>, Game>,
    blocks: Blocks,
    above: Vec<Game>,
    ranks: Vec<u32>,
    key: Vec<u8>,
}

impl Search {
    /// The value of `tangle`, after `play` if that is given.
    pub(crate) fn value(
        &mut self,
        games: &mut Games,
        tangle: &Tangle,
        play: Option<Move>,
    ) -> Limited<Game> {
        games.meter.check_room(games.table_bytes() + BYTES_PER_EDGE * tangle.edges.len())?;
        loop {
            match self.look_up(games, tangle, play)? {
                Ok(value) => return Ok(value),
                Err(missing) => self.solve(games, missing)?,
            }
        }
    }

    /// A move that is as good for `player` as `wanted`, a canonical option of the value of `tangle`.
    pub(crate) fn move_as_good(
        &mut self,
        games: &mut Games,
        tangle: &Tangle,
        player: Player,
        wanted: Game,
    ) -> Limited<Move> {
        for play in tangle.moves(games)?.into_iter().filter(|&play| tangle.allows(player, play)) {
            let after = self.value(games, tangle, Some(play))?;
            if games.as_good(player, after, wanted)? {
                return Ok(play);
            }
        }
        unreachable!("every form of a game has an option as good as each canonical one")
    }

    fn solve(&mut self, games: &mut Games, first: Frame) -> Limited<()> {
        let mut stack_bytes = first.bytes();
        let mut stack = vec![first];
        while let Some(frame) = stack.last_mut() {
            games.outside_bytes = footprint(&self.solved) + stack_bytes;
            if let Some(&play) = frame.waiting.last() {
                match self.look_up(games, &frame.tangle, Some(play))? {
                    Ok(value) => {
                        for (side, &player) in frame.options.iter_mut().zip(&Player::BOTH) {
                            if frame.tangle.allows(player, play) {
                                side.push(value);
                            }
                        }
                        frame.waiting.pop();
                    }
                    Err(missing) => {
                        stack_bytes += missing.bytes();
                        stack.push(missing);
                    }
                }
            } else if let Some(done) = stack.pop() {
                stack_bytes -= done.bytes();
                games.meter.held += done.key.len() + 24;
                self.solved.insert(done.key, games.canonical(done.options)?);
            }
        }
        Ok(())
    }

    /// The value after `play`, or else a block of that position which has to be solved first.
    fn look_up(
        &mut self,
        games: &mut Games,
        tangle: &Tangle,
        play: Option<Move>,
    ) -> Limited<Result<Game, Frame>> {
        games.spend(tangle.edges.len())?;
        let cut = if let Some(Move::Cut(edge)) = play { Some(edge) } else { None };
        let edges = tangle.edges.iter().copied().enumerate();
        self.blocks.split(tangle.hanging.len(), edges.filter(|&(index, _)| Some(index) != cut));
        self.above.clear();
        self.above.extend(self.blocks.originals.iter().map(|&vertex| match play {
            Some(Move::Above(_, moved, to)) if moved == vertex as usize => to,
            _ => tangle.hanging[vertex as usize],
        }));
        for index in 0..self.blocks.len() {
            let block = self.blocks.get(index);
            let value = if block.len() == 1 {
                let above =
                    if is_bridge(block) { self.above[block[0].to as usize] } else { Game::ZERO };
                games.on_edge(block[0].color, above)?
            } else {
                write_key(block, &self.above, &mut self.ranks, &mut self.key);
                match self.solved.get(&self.key[..]) {
                    Some(&value) => value,
                    None => {
                        let tangle =
                            Tangle::new(block, upper_vertices(block).map(|v| self.above[v]));
                        let tangle = tangle.in_first_order(block);
                        let (key, waiting) = (self.key[..].into(), tangle.moves(games)?);
                        return Ok(Err(Frame {
                            key,
                            tangle,
                            waiting,
                            options: Default::default(),
                        }));
                    }
                }
            };
            self.above[root(block)] = games.add(self.above[root(block)], value)?;
        }
        Ok(Ok(self.above[0]))
    }
}

/// Spells out a block, with its vertices ranked in order of discovery.
fn write_key(block: &[Link], above: &[Game], ranks: &mut Vec<u32>, key: &mut Vec<u8>) {
    key.clear();
    let mut write = |mut word: u32| {
        while word >= 128 {
            key.push(word as u8 | 128);
            word >>= 7;
        }
        key.push(word as u8);
    };
    ranks.resize(above.len(), 0);
    ranks[root(block)] = 0;
    let mut count = 0;
    for link in block {
        let is_new = link.from < link.to;
        // Three digits in one word: where it starts, one of two kinds, and one of three colours.
        write((ranks[link.from as usize] * 2 + u32::from(is_new)) * 3 + link.color as u32);
        if is_new {
            count += 1;
            ranks[link.to as usize] = count;
        }
        write(if is_new { above[link.to as usize].to_word() } else { ranks[link.to as usize] });
    }
}
