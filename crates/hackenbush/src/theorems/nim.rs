//! Green stalks, which are the heaps of Nim.

/// The Grundy value of stalks with these lengths. The second player wins exactly when it is 0.
pub fn value(lengths: &[u64]) -> u64 {
    lengths.iter().fold(0, |sum, length| sum ^ length)
}

/// The index of a stalk and the length to cut it down to, so that the value becomes `target`.
/// There is always one when `target` is below the present [`value`].
///
/// ```
/// assert_eq!(hackenbush::nim::cut_to(&[3, 5, 2], 0), Some((1, 1)));
/// ```
pub fn cut_to(lengths: &[u64], target: u64) -> Option<(usize, u64)> {
    let change = value(lengths) ^ target;
    let index = lengths.iter().position(|&length| length ^ change < length)?;
    Some((index, lengths[index] ^ change))
}
