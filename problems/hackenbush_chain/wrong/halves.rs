//! Meets in the middle.
//!
//! - AC boj_13409: with no mistake.
//! - WA boj_13409 flat: counts every box as 1.
//! - WA boj_13409 counts_piles: takes the most piles, and not the most boxes.
//! - WA boj_13409 last_kept: keeps the last of equal sums.
//! - WA boj_13409 few_places: keeps 32 binary places.
//! - TLE boj_13409 all_subsets: tries every subset.

use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let count: usize = input.read()?;
        let mut halves = [vec![(0i64, 0)], vec![(0, 0)]];
        for (index, pile) in input.vec::<Vec<u8>>(count)?.into_iter().enumerate() {
            let run = pile.iter().take_while(|&&color| color == pile[0] || makes("flat")).count();
            let one = if makes("few_places") { 1 << 32 } else { 1 << 39 };
            let worth = |at: usize| {
                (one >> (at + 1).saturating_sub(run)) * if pile[at] == b'B' { 1 } else { -1 }
            };
            let (value, half) = ((0..pile.len()).map(worth).sum::<i64>(), &mut halves[index % 2]);
            half.extend(half.clone().iter().map(|&(sum, size)| {
                (sum + value, size + if makes("counts_piles") { 1 } else { pile.len() })
            }));
        }
        let [mut first, second] = halves;
        first.sort_by_key(|&(sum, size)| (sum, if makes("last_kept") { 0 } else { size }));
        let partner = |sum: i64| match makes("all_subsets") {
            true => first.iter().filter(|subset| subset.0 == -sum).max(),
            false => first[..first.partition_point(|subset| subset.0 <= -sum)]
                .last()
                .filter(|subset| subset.0 == -sum),
        };
        output.line(
            second
                .iter()
                .filter_map(|&(sum, size)| Some(size + partner(sum)?.1))
                .max()
                .unwrap_or(0),
        )
    });
}
