//! Conversion by joining pieces in the target base.
//!
//! The number lives in one array of balanced limbs. A piece of `width` limbs holds a value below
//! the level's power of the source base, which is itself below `radix^width / 4`. So the piece and
//! its higher neighbour join in place, as one piece of the next level.
//!
//! ```text
//! leaves   [ d ][ c ][ b ][ a ]      P = from^(digits of a leaf)
//! level 1  [ d P + c ][ b P + a ]
//! level 2  [ (d P + c) P^2 + (b P + a) ]
//! ```

use crate::fft::{max_base, Fft, Quad};
use crate::lanes::{Job, Lanes};
use crate::limbs::{digits_within, spell, spell_bits, value_of, Radix};

/// The limbs of the smallest pieces.
const LEAF: usize = 128;
/// This many pieces are joined one by one, which costs no more than a level of twice the width.
const LAST_PIECES: usize = 4;
/// Adding this to a float below 2^51 leaves the nearest integer in its low bits.
const ROUND: f64 = (3u64 << 51) as f64;

/// How a number is cut up.
pub(crate) struct Plan {
    pub(crate) radix: Radix,
    limb_digits: usize,
    pub(crate) leaf_digits: usize,
    leaves: usize,
    /// The limbs of the widest pieces.
    pub(crate) widest: usize,
}

impl Plan {
    /// The plan with the largest limbs that still multiply exactly. For a power of two they are
    /// counted in bits, and need not hold whole digits.
    pub(crate) fn new(digits: usize, from: u64, to: u64) -> Plan {
        let to = if to.is_power_of_two() { 2 } else { to };
        let mut limb_digits = digits_within(to, 1 << 15);
        loop {
            let base = to.pow(limb_digits as u32);
            let leaf_bits = LEAF as f64 * (base as f64).log2() - 2.01;
            let leaf_digits = (leaf_bits / (from as f64).log2()) as usize;
            let leaves = (digits + leaf_digits - 1) / leaf_digits;
            let widest = (leaves.next_power_of_two() / LAST_PIECES).max(1) * LEAF;
            if base <= max_base(widest) {
                return Plan { radix: Radix::new(base), limb_digits, leaf_digits, leaves, widest };
            }
            limb_digits -= 1;
        }
    }
}

/// Gives the digits in base `to`, with leading zeros.
#[derive(Clone, Copy)]
pub(crate) struct Conversion<'a> {
    pub(crate) digits: &'a [u8],
    pub(crate) from: u64,
    pub(crate) to: u64,
}

impl Job for Conversion<'_> {
    type Output = Vec<u8>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<u8> {
        convert::<L>(self.digits, self.from, self.to)
    }
}

#[inline(always)]
fn convert<L: Lanes>(digits: &[u8], from: u64, to: u64) -> Vec<u8> {
    let plan = Plan::new(digits.len(), from, to);
    let (mut limbs, mut power) = convert_leaves::<L>(digits, from, &plan);
    let quads = plan.widest / 4;
    let fft = Fft::new(quads);
    let mut factor = vec![Quad::<L>::splat([0.0; 2]); quads];
    let mut product = factor.clone();
    loop {
        let width = power.len();
        let (factor, product) = (&mut factor[..width / 4], &mut product[..width / 4]);
        transform(&fft, &power, factor);
        let joined = if width == plan.widest { LAST_PIECES } else { 2 };
        for pieces in limbs.chunks_mut(joined * width) {
            // Horner's rule: all that lies above `low` is multiplied, a piece at a time, into it.
            for low in (0..pieces.len()).step_by(width).rev() {
                for start in (low + width..pieces.len()).step_by(width) {
                    let end = pieces.len().min(start + width);
                    transform(&fft, &pieces[start..end], product);
                    pieces[start..end].fill(0);
                    add_product(&fft, product, factor, plan.radix, &mut pieces[start - width..end]);
                }
            }
        }
        if width == plan.widest {
            break;
        }
        power = vec![0; 2 * width];
        product.copy_from_slice(factor);
        add_product(&fft, product, factor, plan.radix, &mut power);
    }
    drop((fft, factor, product));
    let limbs = plan.radix.unbalance(&limbs);
    if to.is_power_of_two() {
        spell_bits(limbs, plan.limb_digits, to.trailing_zeros() as usize)
    } else {
        spell(limbs, to, plan.limb_digits)
    }
}

/// The limbs of all leaves, and the power of `from` between one leaf and the next. A leaf is a sum
/// of groups of digits times a table of powers.
#[inline(always)]
fn convert_leaves<L: Lanes>(digits: &[u8], from: u64, plan: &Plan) -> (Vec<i16>, Vec<i16>) {
    // At most 2^7 groups below 2^26, times limbs within 2^14, stay below 2^48.
    let group = digits_within(from, 1 << 26);
    let mut power = vec![0; LEAF];
    power[0] = 1;
    let mut table: Vec<Vec<L>> = Vec::new();
    for done in (0..plan.leaf_digits).step_by(group) {
        let used = power.iter().rposition(|&limb| limb != 0).unwrap_or(0) / 4 + 1;
        table.push(power.chunks_exact(4).take(used).map(to_lanes).collect());
        let (scale, mut carry) = (from.pow(group.min(plan.leaf_digits - done) as u32) as i64, 0);
        for limb in &mut power {
            *limb = plan.radix.take_limb(&mut carry, *limb as i64 * scale);
        }
    }
    let mut limbs = vec![0; plan.leaves * LEAF];
    for (leaf, limbs) in digits.rchunks(plan.leaf_digits).zip(limbs.chunks_exact_mut(LEAF)) {
        let mut sums = [L::new([ROUND; 4]); LEAF / 4];
        for (group, row) in leaf.rchunks(group).zip(&table) {
            let value = L::new([value_of(group, from) as i32 as f64; 4]);
            for (sum, &limbs) in sums.iter_mut().zip(row) {
                *sum = sum.add_product(value, limbs);
            }
        }
        let mut carry = 0;
        for (limbs, &sum) in limbs.chunks_exact_mut(4).zip(&sums) {
            add_rounded(plan.radix, sum, &mut carry, limbs);
        }
    }
    (limbs, power)
}

/// Leaves in `out` the transform of `limbs`, which fill at most its real parts.
#[inline(always)]
fn transform<L: Lanes>(fft: &Fft, limbs: &[i16], out: &mut [Quad<L>]) {
    let zero = Quad::splat([0.0; 2]);
    for (quad, limbs) in out.iter_mut().zip(limbs.chunks_exact(4)) {
        *quad = Quad { re: to_lanes(limbs), ..zero };
    }
    out[limbs.len() / 4..].fill(zero);
    fft.forward(out);
}

/// Adds to `limbs` the product of the numbers whose transforms are given. The sum must fit.
#[inline(always)]
fn add_product<L: Lanes>(
    fft: &Fft,
    product: &mut [Quad<L>],
    factor: &[Quad<L>],
    radix: Radix,
    limbs: &mut [i16],
) {
    for (a, &b) in product.iter_mut().zip(factor) {
        *a = a.times(b);
    }
    fft.inverse(product);
    let (scale, round) = (L::new([0.25 / product.len() as f64; 4]), L::new([ROUND; 4]));
    let (low, high) = limbs.split_at_mut(4 * product.len());
    // The halves carry side by side, since each carry waits for the one before it.
    let (mut low_carry, mut high_carry) = (0, 0);
    let mut high_limbs = high.chunks_exact_mut(4);
    for (limbs, quad) in low.chunks_exact_mut(4).zip(product.iter()) {
        add_rounded(radix, round.add_product(quad.re, scale), &mut low_carry, limbs);
        if let Some(limbs) = high_limbs.next() {
            add_rounded(radix, round.add_product(quad.im, scale), &mut high_carry, limbs);
        }
    }
    for limb in high {
        if low_carry == 0 {
            break;
        }
        *limb = radix.take_limb(&mut low_carry, *limb as i64);
    }
}

#[inline(always)]
fn to_lanes<L: Lanes>(limbs: &[i16]) -> L {
    L::new([limbs[0] as f64, limbs[1] as f64, limbs[2] as f64, limbs[3] as f64])
}

/// Adds four coefficients, each with [`ROUND`] added, to four limbs.
#[inline(always)]
fn add_rounded<L: Lanes>(radix: Radix, values: L, carry: &mut i64, limbs: &mut [i16]) {
    for (limb, value) in limbs.iter_mut().zip(&values.get()) {
        let value = value.to_bits().wrapping_sub(ROUND.to_bits()) as i64;
        *limb = radix.take_limb(carry, value.wrapping_add(*limb as i64));
    }
}
