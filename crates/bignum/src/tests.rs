//! The fast paths against digit-by-digit arithmetic, and the FFT on its worst inputs.

use crate::fft::{max_base, Fft, Quad};
use crate::join::{self, Plan};
use crate::lanes::Lanes;
use crate::limbs::Radix;
use crate::{convert, leading_zeros, SCHOOLBOOK_DIGITS};
use testkit::Rng;

/// Long division, one digit of the result at a time.
fn naive(digits: &[u8], from: u8, to: u8) -> Vec<u8> {
    let (mut rest, mut result) = (digits.to_vec(), Vec::new());
    loop {
        let mut remainder = 0;
        for digit in &mut rest {
            let value = remainder * from as u32 + *digit as u32;
            (*digit, remainder) = ((value / to as u32) as u8, value % to as u32);
        }
        result.push(remainder as u8);
        rest.drain(..leading_zeros(&rest));
        if rest.is_empty() {
            return result.into_iter().rev().collect();
        }
    }
}

/// Random digits, the largest number, a power of the base, or long runs.
fn number(rng: &mut Rng, len: usize, base: u8) -> Vec<u8> {
    let (kind, top) = (rng.index(0..=4), base - 1);
    let digit = |i: usize| match kind {
        0 => top,
        1 => (i == 0) as u8,
        2 => top * (i / 97 % 2 == 0) as u8,
        _ => rng.index(0..=top as usize) as u8,
    };
    (0..len).map(digit).collect()
}

fn portable(digits: &[u8], from: u8, to: u8) -> Vec<u8> {
    let result = join::convert::<[f64; 4]>(digits, from as u64, to as u64);
    result[leading_zeros(&result)..].to_vec()
}

#[test]
fn every_pair_of_bases_agrees_with_long_division() {
    let mut rng = Rng::new(1);
    for (from, to) in (2..=62).flat_map(|from| (2..=62).map(move |to| (from, to))) {
        for len in [rng.index(0..=40), SCHOOLBOOK_DIGITS + rng.index(0..=1)] {
            let digits = number(&mut rng, len, from);
            assert_eq!(convert(&digits, from, to), naive(&digits, from, to), "{from} to {to}");
        }
    }
}

#[test]
fn both_kinds_of_lanes_agree_with_long_division_around_each_count_of_leaves() {
    let mut rng = Rng::new(2);
    for leaves in (1..=10).chain([16, 17]) {
        for extra in [0, 1] {
            let (from, to) = (rng.index(10..=255) as u8, rng.index(10..=255) as u8);
            let len = Plan::new(1, from as u64, to as u64).leaf_digits * leaves + extra;
            let digits = number(&mut rng, len, from);
            let expected = naive(&digits, from, to);
            assert_eq!(convert(&digits, from, to), expected, "{from} to {to}, {len} digits");
            assert_eq!(portable(&digits, from, to), expected, "{from} to {to}, {len} digits");
        }
    }
}

#[test]
fn powers_of_one_base_regroup() {
    let mut rng = Rng::new(3);
    for (from, to) in [(64, 128), (128, 64), (128, 32), (243, 81), (216, 36), (125, 25), (7, 7)] {
        let digits = number(&mut rng, 700, from);
        assert_eq!(crate::convert_related(&digits, from, to), naive(&digits, from, to));
    }
}

#[test]
fn long_numbers_keep_their_remainders() {
    const PRIME: u128 = (1 << 61) - 1;
    let remainder = |digits: &[u8], base: u8| {
        digits.iter().fold(0, |value, &digit| (value * base as u128 + digit as u128) % PRIME)
    };
    let mut rng = Rng::new(4);
    for (from, to) in [(10, 7), (16, 10), (62, 2), (2, 61), (10, 31), (255, 181)] {
        for digits in [vec![from - 1; 400_000], number(&mut rng, 300_000, from)] {
            for result in [convert(&digits, from, to), portable(&digits, from, to)] {
                assert!(result[0] != 0 && result.iter().all(|&digit| digit < to));
                assert_eq!(remainder(&result, to), remainder(&digits, from), "{from} to {to}");
            }
        }
    }
}

#[test]
fn the_largest_limbs_stay_within_the_error_bound() {
    for limbs in [1 << 7, 1 << 12, 1 << 17, 1 << 20] {
        let half = (max_base(limbs) / 2) as f64;
        // Equal limbs put all their weight on one frequency, and alternating ones on another.
        for ratio in [1.0, -1.0] {
            let re = [half, ratio * half, half, ratio * half];
            let mut data = vec![Quad { re, im: [0.0; 4] }; limbs / 4];
            let fft = Fft::new(data.len());
            fft.forward(&mut data);
            data.iter_mut().for_each(|quad| *quad = quad.times(*quad));
            fft.inverse(&mut data);
            let low = data.iter().flat_map(|quad| quad.re.get());
            let high = data.iter().flat_map(|quad| quad.im.get());
            for (k, found) in low.chain(high).enumerate() {
                let terms = (k + 1).min(2 * limbs - 1 - k) as f64;
                let exact = terms * half * half * if k % 2 == 0 { 1.0 } else { ratio };
                assert!((found / limbs as f64 - exact).abs() < 0.05, "{limbs} limbs, at {k}");
            }
        }
    }
}

#[test]
fn the_longest_numbers_have_a_plan_within_the_bound() {
    for (from, to) in (2..=255).flat_map(|to| [(2, to), (255, to)]) {
        let plan = Plan::new(crate::MAX_DIGITS, from, to);
        assert!((3..=max_base(plan.widest) as i64).contains(&plan.radix.base), "{from} to {to}");
    }
}

#[test]
fn limbs_are_balanced_at_every_rounding_edge() {
    let mut rng = Rng::new(5);
    for _ in 0..100_000 {
        let base = rng.int(3..=1 << 15);
        let most = (1 << 48) / base - 2;
        let sum = rng.int(-most..=most) * base + base / 2 + rng.int(-1..=1);
        let mut carry = 0;
        let limb = Radix::new(base as u64).take_limb(&mut carry, sum) as i64;
        assert!(2 * limb.abs() <= base && carry * base + limb == sum, "{sum} in base {base}");
    }
}
