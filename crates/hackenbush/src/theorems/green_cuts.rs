//! Finding the cut that gives a green block with cycles a wanted value, without solving it again
//! for each edge.
//!
//! Edges that lie on exactly the same cycles form a ring, and the rest of the block falls into
//! beads between them. Cutting one edge of a ring turns the others into two chains of bridges, and
//! leaves every bead fused. So a ring needs the value of each of its prefixes, from both ends.

use crate::pictures::blocks::Link;

/// The index of an edge whose cut changes the value of `block` by XOR with `change`. `hanging`
/// gives the value of what hangs from each of its vertices but the root.
pub(crate) fn find_cut(block: &[Link], hanging: impl Fn(usize) -> u64, change: u64) -> Option<u32> {
    let tree: Vec<&Link> = block.iter().filter(|link| link.from < link.to).collect();
    let backs = || block.iter().filter(|link| link.from >= link.to);
    let first = block[0].from;
    let span = tree.last().map_or(0, |last| last.to - first) as usize + 1;
    let mut subtrees = vec![Subtree::default(); span];
    let slot = |vertex: u32| (vertex - first) as usize;
    for back in backs() {
        let own = Subtree { cover: back_key(back), fused: 1 };
        subtrees[slot(back.from)].absorb(own, 1);
        subtrees[slot(back.to)].absorb(Subtree { fused: 0, ..own }, -1);
    }
    let mut bound = block.len() as u64;
    for link in tree.iter().rev() {
        bound += hanging(link.to as usize);
        subtrees[slot(link.to)].fused ^= hanging(link.to as usize) ^ 1;
        let subtree = subtrees[slot(link.to)];
        subtrees[slot(link.from)].absorb(subtree, 1);
    }

    // Sorting brings each ring together: its tree edges from the top down, then any back edge.
    let of_the_tree = tree.iter().map(|link| Entry {
        cover: subtrees[slot(link.to)].cover,
        upper: link.to,
        edge: link.edge,
    });
    let of_the_backs =
        backs().map(|back| Entry { cover: back_key(back), upper: BACK, edge: back.edge });
    let mut entries: Vec<Entry> = of_the_tree.chain(of_the_backs).collect();
    entries.sort_unstable();

    let mut chains = Chains::new(bound);
    let mut rest = &entries[..];
    while let Some(first) = rest.first() {
        let is_in_its_ring = |entry: &&Entry| entry.cover == first.cover;
        let len =
            if first.upper == BACK { 1 } else { rest.iter().take_while(is_in_its_ring).count() };
        let (ring, later) = rest.split_at(len);
        rest = later;
        // All that lies beyond an edge, itself included. A bead is the difference of two of these.
        let beyond =
            |entry: &Entry| if entry.upper == BACK { 1 } else { subtrees[slot(entry.upper)].fused };
        let beads: Vec<u64> =
            ring.windows(2).map(|pair| beyond(&pair[0]) ^ beyond(&pair[1]) ^ 1).collect();
        let fused = beads.iter().fold(len as u64 % 2, |sum, bead| sum ^ bead);
        let near = chains.prefixes(beads.iter());
        let far = chains.prefixes(beads.iter().rev());
        if let Some(index) = (0..len).find(|&i| near[i] ^ far[len - 1 - i] ^ fused == change) {
            return Some(ring[index].edge);
        }
    }
    None
}

/// Stands for the upper end of a back edge, which so comes last in its ring.
const BACK: u32 = u32::MAX;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cover: Cover,
    upper: u32,
    edge: u32,
}

/// The back edges that span a tree edge: their count, and the sums of each of their two ends.
///
/// This is no hash. Of two tree edges with equal counts, the lower one's extra back edges end lower
/// than the upper one's do, and on separate branches they start in separate ranges of vertices. So
/// the sums agree exactly when the sets do.
type Cover = [i64; 3];

fn back_key(back: &Link) -> Cover {
    [1, back.from as i64, back.to as i64]
}

#[derive(Clone, Copy, Default)]
struct Subtree {
    cover: Cover,
    /// The XOR of what hangs from it, and of 1 for each edge whose lower end is in it.
    fused: u64,
}

impl Subtree {
    fn absorb(&mut self, other: Subtree, sign: i64) {
        self.cover.iter_mut().zip(&other.cover).for_each(|(sum, part)| *sum += sign * part);
        self.fused ^= other.fused;
    }
}

/// Evaluates ever longer chains `x -> (x ^ bead) + 1`, extended at the far end.
///
/// In such a map each output bit is the input bit, flipped or not according to the lower output
/// bits. The flips form a binary tree, and adding 1 to the input toggles those on the path of 0.
struct Chains {
    bits: u32,
    flips: Vec<u64>,
}

impl Chains {
    /// For values up to `bound`.
    fn new(bound: u64) -> Chains {
        let bits = 64 - bound.leading_zeros();
        Chains { bits, flips: vec![0; (1 << bits) / 64 + 1] }
    }

    /// The values of the chains of the first 0, 1, 2, ... beads.
    fn prefixes<'a>(&mut self, beads: impl Iterator<Item = &'a u64>) -> Vec<u64> {
        let mut values = vec![0];
        let mut mask = 0;
        for bead in beads {
            self.toggle_path(values[values.len() - 1]);
            mask ^= bead;
            values.push((0..self.bits).fold(0, |low, place| {
                let node = (1 << place | low) as usize;
                low | ((self.flips[node / 64] >> (node % 64) ^ mask >> place) & 1) << place
            }));
        }
        values[..values.len() - 1].iter().for_each(|&value| self.toggle_path(value));
        values
    }

    fn toggle_path(&mut self, value: u64) {
        for place in 0..self.bits {
            let node = (1 << place | value & ((1 << place) - 1)) as usize;
            self.flips[node / 64] ^= 1 << (node % 64);
        }
    }
}
