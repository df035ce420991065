//! Bases that are powers of one number, such as 2 and 8 or 9 and 27, need no long arithmetic.

use crate::limbs::{spell, value_of};

/// The digits in base `to`, perhaps with leading zeros, if `from^a == to^b` for some `a` and `b`.
pub(crate) fn regroup(digits: &[u8], from: u64, to: u64) -> Option<Vec<u8>> {
    let (mut taken, mut given) = (1, 1);
    while from.pow(taken) != to.pow(given) {
        if from.pow(taken) < to.pow(given) {
            taken += 1;
        } else {
            given += 1;
        }
        // No two such bases meet later than 64^7 and 128^6.
        if from.pow(taken).max(to.pow(given)) > 1 << 42 {
            return None;
        }
    }
    let groups = digits.rchunks(taken as usize).map(|group| value_of(group, from));
    Some(spell(groups, to, given as usize))
}
