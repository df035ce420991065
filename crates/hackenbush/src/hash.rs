//! Hash tables for keys that are a few machine words, where std's hash would be most of the work.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

pub(crate) type Map<K, V> = HashMap<K, V, BuildHasherDefault<Fold>>;

#[inline]
pub(crate) fn of(key: impl Hash) -> u64 {
    let mut hasher = Fold::default();
    key.hash(&mut hasher);
    hasher.finish()
}

/// The bytes that `map` holds, and needs beside them while it next doubles.
pub(crate) fn footprint<K, V>(map: &Map<K, V>) -> usize {
    let table = map.capacity() / 7 * 8 * (std::mem::size_of::<(K, V)>() + 1);
    if map.len() > map.capacity() / 16 * 15 {
        3 * table
    } else {
        table
    }
}

/// Multiplies, and folds the high half of the product into the low.
#[derive(Default)]
pub(crate) struct Fold {
    state: u64,
}

impl Hasher for Fold {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for w in &mut words {
            self.write_u64(u64::from_le_bytes([w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]]));
        }
        if !words.remainder().is_empty() {
            self.write_u64(words.remainder().iter().fold(0, |word, &byte| word << 8 | byte as u64));
        }
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = (self.state ^ word ^ 0x243f_6a88_85a3_08d3) as u128 * 0x9e37_79b9_7f4a_7c15;
        self.state = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.state
    }
}
