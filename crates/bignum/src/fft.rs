//! Products of polynomials by a complex FFT, four coefficients at a time.
//!
//! A real polynomial of `2n` coefficients is kept modulo `x^n - i`: its lower half is the real
//! part and its upper half the imaginary part, so no point of the transform is wasted. Each pass
//! splits `x^m - r` into `x^(m/2) - sqrt(r)` and `x^(m/2) + sqrt(r)`. With the roots numbered as a
//! heap, node 1 is `i` and the children of node `k` are its two square roots.
//!
//! # Why the result is exact
//!
//! Let `e = 2^-53`, and let the factors have Euclidean norms `|x|` and `|y|`. A pass gives each value
//! one sum, one complex product and one rounded root, with relative errors of at most `e`,
//! `e sqrt 5` and `2.2 e`: under `5.5 e` in all. A product takes three transforms of `k` passes and
//! one pointwise product. By the Cauchy-Schwarz inequality, each relative error moves a coefficient
//! by at most `|x| |y|` times itself, so the total is below `|x| |y| e (17k + 3)`. [`max_base`] keeps
//! that under 1/2 for any limbs whatever, and rounding then gives the true integers.
//!
//! The argument is that of Percival, "Rapid multiplication modulo the sum and difference of highly
//! composite numbers" (2003), and the `sqrt 5` is from Brent, Percival and Zimmermann, "Error bounds
//! on complex floating-point multiplication" (2007). With FMA that factor is at most 2. One thing is
//! assumed: that `f64::sin_cos` is within one unit in the last place on an eighth of a turn. Rust
//! leaves its precision to the platform, so a test compares the roots with a series in integers.

use crate::lanes::Lanes;

/// Blocks of this many quads fit the first-level cache, and are finished before the next begins.
const CACHED: usize = 256;

/// The largest base whose balanced limbs multiply exactly, `limbs` of them by as many.
pub(crate) fn max_base(limbs: usize) -> u64 {
    let passes = limbs.next_power_of_two().trailing_zeros() as f64;
    // |x| |y| <= limbs * base^2 / 4
    (2f64.powi(54) / (limbs as f64 * (17.0 * passes + 3.0))).sqrt() as u64
}

/// Four complex numbers.
#[derive(Clone, Copy)]
pub(crate) struct Quad<L> {
    pub(crate) re: L,
    pub(crate) im: L,
}

impl<L: Lanes> Quad<L> {
    #[inline(always)]
    pub(crate) fn splat([re, im]: [f64; 2]) -> Self {
        Quad { re: L::new([re; 4]), im: L::new([im; 4]) }
    }

    #[inline(always)]
    pub(crate) fn times(self, other: Self) -> Self {
        let re = self.re.mul(other.re).sub_product(self.im, other.im);
        Quad { re, im: self.re.mul(other.im).add_product(self.im, other.re) }
    }

    #[inline(always)]
    fn times_conjugate(self, other: Self) -> Self {
        let re = self.re.mul(other.re).add_product(self.im, other.im);
        Quad { re, im: self.im.mul(other.re).sub_product(self.re, other.im) }
    }

    /// `self + other` and `self - other`.
    #[inline(always)]
    fn butterfly(self, other: Self) -> (Self, Self) {
        let sum = Quad { re: self.re.add(other.re), im: self.im.add(other.im) };
        (sum, Quad { re: self.re.sub(other.re), im: self.im.sub(other.im) })
    }

    /// `self + i other` and `self - i other`.
    #[inline(always)]
    fn butterfly_i(self, other: Self) -> (Self, Self) {
        let sum = Quad { re: self.re.sub(other.im), im: self.im.add(other.re) };
        (sum, Quad { re: self.re.add(other.im), im: self.im.sub(other.re) })
    }
}

/// Two passes on the four quarters of a block. `outer` is a square root of the block's root, and
/// `inner` is one of `outer`.
#[inline(always)]
fn split<L: Lanes>([a, b, c, d]: [Quad<L>; 4], outer: Quad<L>, inner: Quad<L>) -> [Quad<L>; 4] {
    let ((a, c), (b, d)) = (a.butterfly(c.times(outer)), b.butterfly(d.times(outer)));
    let ((a, b), (c, d)) = (a.butterfly(b.times(inner)), c.butterfly_i(d.times(inner)));
    [a, b, c, d]
}

/// Undoes [`split`], but for a factor of 4.
#[inline(always)]
fn merge<L: Lanes>([a, b, c, d]: [Quad<L>; 4], outer: Quad<L>, inner: Quad<L>) -> [Quad<L>; 4] {
    let ((a, b), (c, d)) = (a.butterfly(b), c.butterfly(d));
    let ((a, c), (d, b)) =
        (a.butterfly(c), b.times_conjugate(inner).butterfly_i(d.times_conjugate(inner)));
    [a, b, c.times_conjugate(outer), d.times_conjugate(outer)]
}

#[inline(always)]
fn transpose<L: Lanes>([a, b, c, d]: [Quad<L>; 4]) -> [Quad<L>; 4] {
    let (re, im) = (L::transpose([a.re, b.re, c.re, d.re]), L::transpose([a.im, b.im, c.im, d.im]));
    let quad = |i: usize| Quad { re: re[i], im: im[i] };
    [quad(0), quad(1), quad(2), quad(3)]
}

/// The root at heap node `node`, within `2.2 e`. Its angle is reduced exactly to an eighth of a
/// turn, where it is off by under `0.78 e`, and the sine and cosine by at most `e` each.
pub(crate) fn root(node: usize) -> [f64; 2] {
    let depth = 63 - (node as u64).leading_zeros();
    // In units of 2^-64 turns: the first step down from node 1 is the least significant.
    let turn = (node as u64).reverse_bits() & !(1 << (63 - depth)) | 1 << (62 - depth);
    let quarter = turn.wrapping_add(1 << 61) >> 62;
    let rest = turn.wrapping_sub(quarter << 62) as i64;
    let (sin, cos) = (rest as f64 / 2f64.powi(63) * std::f64::consts::PI).sin_cos();
    [[cos, sin], [-sin, cos], [-cos, -sin], [sin, -cos]][quarter as usize]
}

/// Transforms of up to a given length.
pub(crate) struct Fft {
    /// `roots[k]` is the root at node `2k`: the square root that splits node `k`.
    roots: Vec<[f64; 2]>,
}

impl Fft {
    /// For up to `quads` quads.
    pub(crate) fn new(quads: usize) -> Fft {
        let mut roots = vec![[0.0; 2]; 4 * quads];
        roots[1] = root(2);
        for node in (2..roots.len()).step_by(2) {
            // An odd node's root is its neighbour's times `i`.
            let [re, im] = root(2 * node);
            roots[node] = [re, im];
            roots[node + 1] = [-im, re];
        }
        Fft { roots }
    }

    /// Replaces `data` by its transform. Its length is a power of two from 4 up.
    #[inline(always)]
    pub(crate) fn forward<L: Lanes>(&self, data: &mut [Quad<L>]) {
        let len = data.len();
        let top = self.odd_pass::<L, true>(data);
        let cached = top.min(CACHED);
        for start in (0..len).step_by(cached) {
            let mut size = top;
            while size >= 4 {
                if start % size == 0 {
                    self.pass::<L, true>(
                        &mut data[start..start + size.max(cached)],
                        size,
                        (len + start) / size,
                    );
                }
                size /= 4;
            }
            self.lane_pass::<L, true>(&mut data[start..start + cached], len + start);
        }
    }

    /// Undoes [`forward`](Self::forward), but for a factor of `4 * data.len()`.
    #[inline(always)]
    pub(crate) fn inverse<L: Lanes>(&self, data: &mut [Quad<L>]) {
        let len = data.len();
        let top = len >> (len.trailing_zeros() % 2);
        let cached = top.min(CACHED);
        for end in (cached..=len).step_by(cached) {
            self.lane_pass::<L, false>(&mut data[end - cached..end], len + end - cached);
            let mut size = 4;
            while size <= top && end % size == 0 {
                let start = end - size.max(cached);
                self.pass::<L, false>(&mut data[start..end], size, (len + start) / size);
                size *= 4;
            }
        }
        self.odd_pass::<L, false>(data);
    }

    /// One pass over all of `data` if its length is not a power of four. Returns the length of the
    /// blocks that this leaves.
    #[inline(always)]
    fn odd_pass<L: Lanes, const FORWARD: bool>(&self, data: &mut [Quad<L>]) -> usize {
        let size = data.len() >> (data.len().trailing_zeros() % 2);
        let (low, high) = data.split_at_mut(size);
        let root = Quad::splat(self.roots[1]);
        for (a, b) in low.iter_mut().zip(high) {
            let (sum, difference) = a.butterfly(if FORWARD { b.times(root) } else { *b });
            *a = sum;
            *b = if FORWARD { difference } else { difference.times_conjugate(root) };
        }
        size
    }

    /// Two passes over each block of `size` quads, the first of which is at `node`.
    #[inline(always)]
    fn pass<L: Lanes, const FORWARD: bool>(&self, data: &mut [Quad<L>], size: usize, node: usize) {
        for (block, node) in data.chunks_exact_mut(size).zip(node..) {
            let (outer, inner) = (Quad::splat(self.roots[node]), Quad::splat(self.roots[2 * node]));
            let (a, rest) = block.split_at_mut(size / 4);
            let (b, rest) = rest.split_at_mut(size / 4);
            let (c, d) = rest.split_at_mut(size / 4);
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                let old = [*a, *b, *c, *d];
                let new = if FORWARD { split(old, outer, inner) } else { merge(old, outer, inner) };
                *a = new[0];
                *b = new[1];
                *c = new[2];
                *d = new[3];
            }
        }
    }

    /// The two passes within each quad. Four quads are transposed, so that each lane has one.
    #[inline(always)]
    fn lane_pass<L: Lanes, const FORWARD: bool>(&self, data: &mut [Quad<L>], node: usize) {
        let outers = self.roots[node..].chunks_exact(4);
        let inners = self.roots[2 * node..].chunks_exact(8);
        for ((block, o), i) in data.chunks_exact_mut(4).zip(outers).zip(inners) {
            let gather = |r: [[f64; 2]; 4], part: usize| {
                L::new([r[0][part], r[1][part], r[2][part], r[3][part]])
            };
            let (o, i) = ([o[0], o[1], o[2], o[3]], [i[0], i[2], i[4], i[6]]);
            let outer = Quad { re: gather(o, 0), im: gather(o, 1) };
            let inner = Quad { re: gather(i, 0), im: gather(i, 1) };
            let old = [block[0], block[1], block[2], block[3]];
            let new = if FORWARD {
                split(transpose(old), outer, inner)
            } else {
                transpose(merge(old, outer, inner))
            };
            block.copy_from_slice(&new);
        }
    }
}
