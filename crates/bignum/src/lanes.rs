//! Four floating-point numbers at once: with AVX2 and FMA where the processor has them, and as a
//! plain array elsewhere. All the arithmetic is written once, over [`Lanes`].

pub(crate) trait Lanes: Copy {
    fn new(values: [f64; 4]) -> Self;
    fn get(self) -> [f64; 4];
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// `self + a * b`
    fn add_product(self, a: Self, b: Self) -> Self;
    /// `self - a * b`
    fn sub_product(self, a: Self, b: Self) -> Self;
    fn transpose(rows: [Self; 4]) -> [Self; 4];
}

/// Work that can be done in any lanes. To be fast, `run` and all that it calls must be inlined.
pub(crate) trait Job: Copy {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

pub(crate) fn run_in_best_lanes<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(result) = avx2::run(job) {
        return result;
    }
    job.run::<[f64; 4]>()
}

#[inline(always)]
fn zip(a: [f64; 4], b: [f64; 4], join: impl Fn(f64, f64) -> f64) -> [f64; 4] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}

impl Lanes for [f64; 4] {
    #[inline(always)]
    fn new(values: [f64; 4]) -> Self {
        values
    }
    #[inline(always)]
    fn get(self) -> [f64; 4] {
        self
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        zip(self, other, |a, b| a + b)
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        zip(self, other, |a, b| a - b)
    }
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        zip(self, other, |a, b| a * b)
    }
    #[inline(always)]
    fn add_product(self, a: Self, b: Self) -> Self {
        self.add(a.mul(b))
    }
    #[inline(always)]
    fn sub_product(self, a: Self, b: Self) -> Self {
        self.sub(a.mul(b))
    }
    #[inline(always)]
    fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let column = |i: usize| [a[i], b[i], c[i], d[i]];
        [column(0), column(1), column(2), column(3)]
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::Job;
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// Private, so that it is only ever made below `with_features`.
    #[derive(Clone, Copy)]
    struct Avx2(__m256d);

    pub(super) fn run<J: Job>(job: J) -> Option<J::Output> {
        let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        // SAFETY: the processor has both features.
        supported.then(|| unsafe { with_features(job) })
    }

    #[target_feature(enable = "avx2,fma")]
    unsafe fn with_features<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }

    macro_rules! methods {
        ($($name:ident($($parameter:tt)*) -> $result:ty = $body:expr;)*) => {$(
            #[inline(always)]
            fn $name($($parameter)*) -> $result {
                // SAFETY: `Avx2` is used only with both features, and any bits are a valid `f64`.
                unsafe { $body }
            }
        )*};
    }

    impl super::Lanes for Avx2 {
        methods! {
            new(values: [f64; 4]) -> Self = Avx2(transmute::<[f64; 4], __m256d>(values));
            get(self) -> [f64; 4] = transmute::<__m256d, [f64; 4]>(self.0);
            add(self, other: Self) -> Self = Avx2(_mm256_add_pd(self.0, other.0));
            sub(self, other: Self) -> Self = Avx2(_mm256_sub_pd(self.0, other.0));
            mul(self, other: Self) -> Self = Avx2(_mm256_mul_pd(self.0, other.0));
            add_product(self, a: Self, b: Self) -> Self = Avx2(_mm256_fmadd_pd(a.0, b.0, self.0));
            sub_product(self, a: Self, b: Self) -> Self = Avx2(_mm256_fnmadd_pd(a.0, b.0, self.0));
            transpose(rows: [Self; 4]) -> [Self; 4] = {
                let [Avx2(a), Avx2(b), Avx2(c), Avx2(d)] = rows;
                let (ab_even, ab_odd) = (_mm256_unpacklo_pd(a, b), _mm256_unpackhi_pd(a, b));
                let (cd_even, cd_odd) = (_mm256_unpacklo_pd(c, d), _mm256_unpackhi_pd(c, d));
                [
                    Avx2(_mm256_permute2f128_pd(ab_even, cd_even, 0x20)),
                    Avx2(_mm256_permute2f128_pd(ab_odd, cd_odd, 0x20)),
                    Avx2(_mm256_permute2f128_pd(ab_even, cd_even, 0x31)),
                    Avx2(_mm256_permute2f128_pd(ab_odd, cd_odd, 0x31)),
                ]
            };
        }
    }
}
