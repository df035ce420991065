//! Splitting a picture at its cut vertices.
//!
//! A block is a bridge, a loop, or a largest set of edges in which any two share a cycle. Each hangs
//! from one vertex, its root, and by the colon principle only its value matters there.

use crate::{Color, Edge};
use std::ops::Range;

/// Added to a vertex's original number until the search gives it a new one.
const UNSEEN: u32 = 1 << 31;

/// An edge as the search met it. Vertices are numbered in order of discovery, so `from < to` makes
/// it the edge that discovered `to`, and any other goes back to an ancestor or is a loop.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) edge: u32,
    pub(crate) color: Color,
}

/// The vertex from which `block` hangs.
pub(crate) fn root(block: &[Link]) -> usize {
    block[0].from as usize
}

/// The vertices of `block` but its root, in order of discovery.
pub(crate) fn upper_vertices(block: &[Link]) -> impl Iterator<Item = usize> + '_ {
    block.iter().filter(|link| link.from < link.to).map(|link| link.to as usize)
}

pub(crate) fn is_bridge(block: &[Link]) -> bool {
    block.len() == 1 && block[0].from < block[0].to
}

/// A vertex's part of `exits`.
#[derive(Clone, Copy, Default)]
struct Slots {
    head: u32,
    /// How many of its exits have been counted, or then listed.
    count: u32,
}

struct Visit {
    vertex: u32,
    /// Its edges that are still to be followed, in `exits`.
    exits: Range<u32>,
    /// The earliest vertex that an edge from this one's descendants reaches.
    low: u32,
    /// Where its discovering edge is in `open`.
    start: u32,
}

/// The blocks that are connected to the ground, each after all that hang from it. The buffers are
/// reused from one picture to the next.
#[derive(Default)]
pub(crate) struct Blocks {
    links: Vec<Link>,
    bounds: Vec<u32>,
    /// The original number of each discovered vertex.
    pub(crate) originals: Vec<u32>,
    /// For each original vertex.
    vertices: Vec<Slots>,
    /// Each vertex has a head: its number, and where its exits end. They follow: the head of the far
    /// end, and `4 * edge + color`. So a step of the search costs one cache miss, not two.
    exits: Vec<(u32, u32)>,
    open: Vec<Link>,
    path: Vec<Visit>,
}

impl Blocks {
    /// The blocks of a whole picture. Only they are kept, and no buffer.
    pub(crate) fn of(
        vertex_count: usize,
        edges: impl Iterator<Item = (usize, Edge)> + Clone,
    ) -> Blocks {
        let mut blocks = Blocks::default();
        blocks.split(vertex_count, edges);
        let Blocks { links, bounds, originals, .. } = blocks;
        Blocks { links, bounds, originals, ..Blocks::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn get(&self, index: usize) -> &[Link] {
        self.span(index..index + 1)
    }

    pub(crate) fn span(&self, blocks: Range<usize>) -> &[Link] {
        &self.links[self.bounds[blocks.start] as usize..self.bounds[blocks.end] as usize]
    }

    pub(crate) fn links(&self) -> &[Link] {
        &self.links
    }

    /// The edges on the ground.
    pub(crate) fn feet(&self) -> impl Iterator<Item = &Link> + '_ {
        self.links.iter().filter(|link| link.from.min(link.to) == 0)
    }

    /// An edge whose cut drops no other: one that closes a cycle, or else the one to the last vertex.
    pub(crate) fn spare_edge(&self) -> Option<u32> {
        let last = self.originals.len() as u32 - 1;
        let closing = self.links.iter().find(|link| link.from >= link.to);
        closing.or_else(|| self.links.iter().find(|link| link.to == last)).map(|link| link.edge)
    }

    /// Each block on the ground, with all that hang from it.
    pub(crate) fn branches(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let lowest = (0..self.len()).filter(move |&index| root(self.get(index)) == 0);
        lowest.scan(0, |start, last| Some(std::mem::replace(start, last + 1)..last + 1))
    }

    /// The number of edges that are connected to the ground.
    pub(crate) fn edge_count(&self) -> usize {
        self.links.len()
    }

    /// One iterative depth-first search of `edges`, each of which comes with its index.
    pub(crate) fn split(
        &mut self,
        vertex_count: usize,
        edges: impl Iterator<Item = (usize, Edge)> + Clone,
    ) {
        self.list_exits(vertex_count, edges);
        self.links.clear();
        self.bounds.clear();
        self.bounds.push(0);
        self.originals.clear();
        self.discover(0, 0);
        while let Some(visit) = self.path.last_mut() {
            let (other, packed) = match visit.exits.next() {
                Some(exit) => self.exits[exit as usize],
                None => {
                    self.leave();
                    continue;
                }
            };
            let (from, edge) = (visit.vertex, packed / 4);
            let color = [Color::Blue, Color::Red, Color::Green][packed as usize % 4];
            let (to, _) = self.exits[other as usize];
            let start = self.open.len();
            if to >= UNSEEN {
                self.open.push(Link { from, to: self.originals.len() as u32, edge, color });
                self.discover(other, start);
            } else if to == from {
                self.open.push(Link { from, to, edge, color });
                self.close_block(start);
            } else if to < from && edge != self.open[visit.start as usize].edge {
                // Only the discovering edge itself is skipped: a parallel one makes a cycle.
                visit.low = visit.low.min(to);
                self.open.push(Link { from, to, edge, color });
            }
        }
    }

    /// A counting sort, so that each vertex's exits lie together. A loop has only one.
    fn list_exits(
        &mut self,
        vertex_count: usize,
        edges: impl Iterator<Item = (usize, Edge)> + Clone,
    ) {
        let Blocks { vertices, exits, .. } = self;
        vertices.clear();
        vertices.resize(vertex_count, Slots::default());
        let mut size = vertex_count;
        edges.clone().for_each(|(_, Edge { ends: [a, b], .. })| {
            size += 2;
            vertices[a as usize].count += 1;
            vertices[b as usize].count += u32::from(a != b);
        });
        exits.resize(size, (0, 0));
        let mut head = 0;
        for (original, slots) in vertices.iter_mut().enumerate() {
            let end = head + 1 + slots.count;
            exits[head as usize] = (UNSEEN + original as u32, end);
            *slots = Slots { head, count: 0 };
            head = end;
        }
        edges.for_each(|(index, Edge { ends: [a, b], color })| {
            let mut list = |near: u32, far: u32| {
                let far_head = vertices[far as usize].head;
                let slots = &mut vertices[near as usize];
                slots.count += 1;
                exits[(slots.head + slots.count) as usize] =
                    (far_head, 4 * index as u32 + color as u32);
            };
            list(a, b);
            if a != b {
                list(b, a);
            }
        });
    }

    fn discover(&mut self, head: u32, start: usize) {
        let vertex = self.originals.len() as u32;
        let (number, end) = &mut self.exits[head as usize];
        self.originals.push(std::mem::replace(number, vertex) - UNSEEN);
        self.path.push(Visit { vertex, exits: head + 1..*end, low: vertex, start: start as u32 });
    }

    fn leave(&mut self) {
        if let (Some(child), Some(parent)) = (self.path.pop(), self.path.last_mut()) {
            parent.low = parent.low.min(child.low);
            if child.low >= parent.vertex {
                self.close_block(child.start as usize);
            }
        }
    }

    fn close_block(&mut self, start: usize) {
        self.links.extend_from_slice(&self.open[start..]);
        self.open.truncate(start);
        self.bounds.push(self.links.len() as u32);
    }
}
