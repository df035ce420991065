//! A short name for any content.

use std::hash::Hasher;

/// The SipHash-2-4 of `text`, under the key of that algorithm's published values: the bytes 0 to 15.
/// Stored cases depend on this very function. It is no defence against a forger.
pub fn digest(text: &[u8]) -> String {
    // Unlike the hasher that replaces it, this one promises its algorithm.
    #[allow(deprecated)]
    let mut hasher =
        std::hash::SipHasher::new_with_keys(0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908);
    hasher.write(text);
    format!("{:016x}", hasher.finish())
}

/// The digest in a `.gen` case of format 2 to 4, and of nothing else. It can miss an ordinary edit,
/// because a change in the top byte of one word can cancel against the next word.
pub fn weak_digest(text: &[u8]) -> String {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(ODD).rotate_left(29);
    let mut hash = mix(0, text.len() as u64);
    let mut rest = text;
    while let Some((word, later)) = rest.split_first_chunk() {
        (hash, rest) = (mix(hash, u64::from_le_bytes(*word)), later);
    }
    format!("{:016x}", rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into())))
}

#[cfg(test)]
mod tests {
    use super::{digest, weak_digest};

    /// The messages are the bytes 0, 1, 2 and so on.
    #[test]
    fn the_published_values_hold() {
        for (len, value) in [
            (0, "726fdb47dd0e0e31"),
            (1, "74f839c593dc67fd"),
            (8, "93f5f5799a932462"),
            (15, "a129ca6149be45e5"),
            (63, "958a324ceb064572"),
        ] {
            assert_eq!(digest(&Vec::from_iter(0..len)), value);
        }
    }

    #[test]
    fn an_edit_that_the_weak_digest_misses_is_seen() {
        let (before, after) = (b"800875 10007 42\n", b"800875 90008 42\n");
        assert_eq!(weak_digest(before), weak_digest(after));
        assert_ne!(digest(before), digest(after));
    }
}
