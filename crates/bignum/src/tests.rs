//! The fast paths against digit-by-digit arithmetic, and the FFT on its worst inputs.

use crate::fft::{max_base, Fft, Quad};
use crate::join::{Conversion, Plan};
use crate::lanes::{run_in_best_lanes, Job, Lanes};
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
    let result = Conversion { digits, from: from as u64, to: to as u64 }.run::<[f64; 4]>();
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
    for (from, to) in
        [(10, 7), (16, 10), (62, 2), (10, 16), (3, 128), (2, 61), (10, 31), (255, 181)]
    {
        for digits in [vec![from - 1; 400_000], number(&mut rng, 300_000, from)] {
            for result in [convert(&digits, from, to), portable(&digits, from, to)] {
                assert!(result[0] != 0 && result.iter().all(|&digit| digit < to));
                assert_eq!(remainder(&result, to), remainder(&digits, from), "{from} to {to}");
            }
        }
    }
}

/// Squares a number of equal or alternating limbs, which put all their weight on one frequency.
#[derive(Clone, Copy)]
struct WorstSquare {
    limbs: usize,
    ratio: f64,
}

impl Job for WorstSquare {
    /// The largest error in a coefficient.
    type Output = f64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f64 {
        let WorstSquare { limbs, ratio } = self;
        let half = (max_base(limbs) / 2) as f64;
        let re = L::new([half, ratio * half, half, ratio * half]);
        let mut data = vec![Quad { re, im: L::new([0.0; 4]) }; limbs / 4];
        let fft = Fft::new(data.len());
        fft.forward(&mut data);
        for quad in &mut data {
            *quad = quad.times(*quad);
        }
        fft.inverse(&mut data);
        let low = data.iter().flat_map(|quad| quad.re.get());
        let high = data.iter().flat_map(|quad| quad.im.get());
        let errors = low.chain(high).enumerate().map(|(k, found)| {
            let terms = (k + 1).min(2 * limbs - 1 - k) as f64;
            let exact = terms * half * half * if k % 2 == 0 { 1.0 } else { ratio };
            (found / limbs as f64 - exact).abs()
        });
        errors.max_by(f64::total_cmp).unwrap()
    }
}

#[test]
fn the_largest_limbs_stay_within_the_error_bound_in_both_kinds_of_lanes() {
    for limbs in [1 << 7, 1 << 12, 1 << 17, 1 << 20] {
        for job in [1.0, -1.0].map(|ratio| WorstSquare { limbs, ratio }) {
            assert!(job.run::<[f64; 4]>() < 0.05 && run_in_best_lanes(job) < 0.05, "{limbs} limbs");
        }
    }
}

#[test]
fn the_platforms_sine_and_cosine_are_as_good_as_the_bound_assumes() {
    const ONE: i128 = 1 << 62;
    let mut rng = Rng::new(6);
    for _ in 0..100_000 {
        let angle = rng.int(0..=1 << 53) as f64 / 2f64.powi(53) * std::f64::consts::FRAC_PI_4;
        // Taylor's series, in units of 2^-62. Together its truncations come to under 64 of them.
        let (scaled, mut term, mut sums) = ((angle * ONE as f64) as i128, ONE, [0; 2]);
        for power in 0..24 {
            sums[power % 2] += if power % 4 < 2 { term } else { -term };
            term = term * scaled / ONE / (power as i128 + 1);
        }
        let (sin, cos) = angle.sin_cos();
        for (found, exact) in [cos, sin].into_iter().zip(sums) {
            assert!(((found * ONE as f64) as i128 - exact).abs() <= (ONE >> 53) - 64, "{angle}");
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
        let bases = [rng.int(3..=1 << 15), 1 << rng.int(2..=15)];
        let base = rng.pick(&bases);
        let most = (1 << 48) / base - 2;
        let sum = rng.int(-most..=most) * base + base / 2 + rng.int(-1..=1);
        let mut carry = 0;
        let limb = Radix::new(base as u64).take_limb(&mut carry, sum) as i64;
        assert!(2 * limb.abs() <= base && carry * base + limb == sum, "{sum} in base {base}");
    }
}
