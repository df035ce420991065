//! Limbs: several digits of the target base in one number, least significant limb first.

/// The value of a few digits.
#[inline]
pub(crate) fn value_of(digits: &[u8], base: u64) -> u64 {
    digits.iter().fold(0, |value, &digit| value.wrapping_mul(base).wrapping_add(digit as u64))
}

/// The largest `k` of at least 1 with `base^k <= limit`.
pub(crate) fn digits_within(base: u64, limit: u64) -> usize {
    (1..64).find(|&k| (base as u128).pow(k + 1) > limit as u128).unwrap_or(1) as usize
}

/// Writes each limb as `width` digits, the first limb at the end.
pub(crate) fn spell(limbs: impl ExactSizeIterator<Item = u64>, base: u64, width: usize) -> Vec<u8> {
    let mut digits = vec![0; limbs.len() * width];
    // Multiplying by this and dropping 64 bits divides exactly, for anything below 2^56.
    let reciprocal = (u64::MAX / base + 1) as u128;
    for (mut limb, group) in limbs.zip(digits.rchunks_exact_mut(width)) {
        for digit in group.iter_mut().rev() {
            let rest = ((limb as u128 * reciprocal) >> 64) as u64;
            *digit = limb.wrapping_sub(rest.wrapping_mul(base)) as u8;
            limb = rest;
        }
    }
    digits
}

/// Writes limbs of `limb_bits` as digits of `digit_bits`, the first limb at the end. Eight digits
/// are spread over a word by halving it three times, each upper half going to the next lane.
pub(crate) fn spell_bits(
    mut limbs: impl ExactSizeIterator<Item = u64>,
    limb_bits: usize,
    digit_bits: usize,
) -> Vec<u8> {
    let group_bits = 8 * digit_bits;
    let mut digits = vec![0; (limbs.len() * limb_bits / group_bits + 1) * 8];
    let (mut bits, mut held) = (0u128, 0);
    for group in digits.rchunks_exact_mut(8) {
        while held < group_bits {
            bits |= (limbs.next().unwrap_or(0) as u128) << held;
            held += limb_bits;
        }
        let mut word = bits as u64;
        for &(lane, ones) in &[(4, 1), (2, 1 << 32 | 1), (1, 0x0001_0001_0001_0001)] {
            let mask = ((1 << (lane * digit_bits)) - 1) * ones;
            word = word & mask | (word >> (lane * digit_bits) & mask) << (8 * lane);
        }
        group.copy_from_slice(&u64::to_be_bytes(word));
        bits >>= group_bits;
        held -= group_bits;
    }
    digits
}

/// Horner's rule, a word at a time. Quadratic.
pub(crate) fn schoolbook(digits: &[u8], from: u64, to: u64) -> Vec<u8> {
    let (taken, width) = (digits_within(from, 1 << 31), digits_within(to, 1 << 31));
    let (scale, radix) = (from.pow(taken as u32), to.pow(width as u32));
    let mut limbs: Vec<u64> = Vec::new();
    for group in digits.rchunks(taken).rev() {
        let mut carry = value_of(group, from);
        for limb in &mut limbs {
            carry += *limb * scale;
            *limb = carry % radix;
            carry /= radix;
        }
        while carry > 0 {
            limbs.push(carry % radix);
            carry /= radix;
        }
    }
    spell(limbs.into_iter(), to, width)
}

/// The base of balanced limbs, which lie from `-base / 2` to `base / 2`. They make products a
/// quarter as large as ordinary limbs would, and rounding errors with them.
#[derive(Clone, Copy)]
pub(crate) struct Radix {
    pub(crate) base: i64,
    reciprocal: i64,
    /// Its bits, if it is a power of two.
    shift: Option<u32>,
}

impl Radix {
    /// For a base from 3 to 2^15.
    pub(crate) fn new(base: u64) -> Radix {
        let shift = base.is_power_of_two().then(|| base.trailing_zeros());
        Radix { base: base as i64, shift, reciprocal: ((1u128 << 64) / base as u128) as i64 }
    }

    /// Adds `value` to `carry` and takes a balanced limb off the sum, which must be below 2^48 in
    /// magnitude: the reciprocal is then too close to misplace a quotient.
    #[inline(always)]
    pub(crate) fn take_limb(self, carry: &mut i64, value: i64) -> i16 {
        let half = self.base >> 1;
        let sum = value.wrapping_add(*carry);
        if let Some(shift) = self.shift {
            *carry = sum.wrapping_add(half) >> shift;
            return sum.wrapping_sub(*carry << shift) as i16;
        }
        // floor((sum + half) / base), found as the floor of (sum + half + 1/2) / base.
        let doubled = value.wrapping_add(half).wrapping_mul(2).wrapping_add(1);
        let doubled = doubled.wrapping_add(carry.wrapping_mul(2));
        *carry = ((doubled as i128 * self.reciprocal as i128) >> 65) as i64;
        sum.wrapping_sub(carry.wrapping_mul(self.base)) as i16
    }

    /// The ordinary limbs of a number that is not negative.
    pub(crate) fn unbalance(self, limbs: &[i16]) -> impl ExactSizeIterator<Item = u64> + '_ {
        let mut borrow = 0;
        limbs.iter().map(move |&limb| {
            let limb = limb as i64 + borrow;
            borrow = limb >> 63;
            (limb + (self.base & borrow)) as u64
        })
    }
}
