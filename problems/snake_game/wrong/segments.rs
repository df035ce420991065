//! Tests each leg against the earlier ones.
//!
//! - AC boj_10875: with no mistake.
//! - WA boj_10875 narrow: keeps the time in 32 bits.
//! - WA boj_10875 first_found: takes the first leg that is hit, and not the nearest.
//! - WA boj_10875 only_crossings: misses a leg that is met head on.
//! - WA boj_10875 last_cell: lets the last cell of a leg be safe.
//! - RE boj_10875 short_array: has no room for the leg after the last turn.

use testkit::makes;

fn main() {
    fastio::run("", |input, output| {
        let (reach, count): (i64, usize) = input.read()?;
        let mut legs = vec![(i64::MAX, 'L'); 1001 - makes("short_array") as usize];
        legs[..count].copy_from_slice(&input.vec(count)?);
        let (mut x, mut y, mut dx, mut dy, mut time, mut body) =
            (0, 0, 1, 0, 0, Vec::<[(i64, i64); 2]>::new());
        for &(length, turn) in &legs[..=count] {
            let hit = |ends: &[(i64, i64); 2]| {
                let [(a, p), (b, q)] = ends.map(|(u, v)| {
                    ((u - x) * dx + (v - y) * dy, ((u - x) * dy - (v - y) * dx).signum())
                });
                Some(a.min(b)).filter(|&steps| {
                    steps > 0 && p * q <= 0 && (a == b || !makes("only_crossings"))
                })
            };
            let mut hits = body
                .iter()
                .filter_map(hit)
                .filter(|&steps| steps <= length)
                .chain([reach - x * dx - y * dy + 1]);
            let fatal = if makes("first_found") { hits.next() } else { hits.min() }.unwrap_or(0);
            if fatal + (makes("last_cell") as i64) <= length {
                return output.line(if makes("narrow") {
                    (time + fatal) as i32 as i64
                } else {
                    time + fatal
                });
            }
            body.push([(x, y), (x + dx * length, y + dy * length)]);
            (x, y, time) = (x + dx * length, y + dy * length, time + length);
            (dx, dy) = if turn == 'L' { (-dy, dx) } else { (dy, -dx) };
        }
        Ok(())
    });
}
