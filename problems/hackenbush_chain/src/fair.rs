//! The largest set of stalks that is fair, which means that their values add to zero.
//!
//! Meet in the middle: list the sums of the subsets of each half in order, and walk the two lists
//! towards each other. A list stays sorted by merging it with a shifted copy of itself, so nothing
//! is ever sorted. Time and memory `O(2^(stalks / 2))`.

use hackenbush::{Player, Stalks};

/// The most stalks. Every two more double the time.
pub const MAX_STALKS: usize = 48;
/// The most edges in a stalk.
pub const MAX_HEIGHT: usize = 40;

/// A subset is one integer: its value times `2^39` above these bits, and its edges in them. Adding
/// two such integers joins the subsets, and 24 values below `2^45` leave the sum in 62 bits.
const EDGE_BITS: u32 = 11;

/// The most edges in a fair subset of `stalks`.
///
/// # Panics
/// Past [`MAX_STALKS`] or [`MAX_HEIGHT`].
pub fn most_fair_edges(stalks: &[Vec<Player>]) -> i64 {
    assert!(stalks.len() <= MAX_STALKS);
    let (first, second) = stalks.split_at(stalks.len() / 2);
    let (rising, falling) = (subsets(first), subsets(second));
    let (mut i, mut j, mut best) = (0, falling.len(), 0);
    while i < rising.len() && j > 0 {
        let both = rising[i] + falling[j - 1];
        let value = both >> EDGE_BITS;
        best = best.max(if value == 0 { both } else { 0 });
        // Among equal values the most edges come last, and `j` meets those first.
        i += (value <= 0) as usize;
        j -= (value > 0) as usize;
    }
    best
}

fn subsets(stalks: &[Vec<Player>]) -> Vec<i64> {
    let mut sorted = vec![0; 1 << stalks.len()];
    for (done, edges) in stalks.iter().enumerate() {
        // Merge from the top down, in place. The copy that is not shifted up runs out last.
        let (stalk, len) = (pack(edges), 1 << done);
        let (low, high) = (stalk.min(0), stalk.max(0));
        let (mut i, mut j) = (len, len);
        while j > 0 {
            let (a, b) = (sorted[i - 1] + low, sorted[j - 1] + high);
            sorted[i + j - 1] = a.max(b);
            i -= (a > b) as usize;
            j -= (a <= b) as usize;
        }
        sorted[..i].iter_mut().for_each(|subset| *subset += low);
    }
    sorted
}

fn pack(edges: &[Player]) -> i64 {
    assert!(edges.len() <= MAX_HEIGHT);
    let mut stalk = Stalks::new();
    stalk.push(edges);
    let value =
        stalk.value().scaled(MAX_HEIGHT as u32 - 1).expect("each edge adds at most one place");
    ((value as i64) << EDGE_BITS) + edges.len() as i64
}
