//! A short name for any content.

/// 64 bits that tell texts apart, with no defence against a forger. Stored cases depend on this
/// very function. Each step is one-to-one, so texts that differ in one word never collide.
pub fn digest(text: &[u8]) -> String {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(ODD).rotate_left(29);
    let mut hash = mix(0, text.len() as u64);
    let mut rest = text;
    while let Some((word, later)) = rest.split_first_chunk() {
        (hash, rest) = (mix(hash, u64::from_le_bytes(*word)), later);
    }
    format!("{:016x}", rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into())))
}
