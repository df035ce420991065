//! What each online judge has. The manual has the same table, and says where it comes from.

use super::links;
use crate::process::Limits;
use text::Comparison;

pub struct Site {
    pub name: &'static str,
    /// Its name in a link.
    label: &'static str,
    /// The second number of its Rust's version.
    pub rust: Option<u32>,
    /// The oldest and the newest.
    pub editions: Option<[&'static str; 2]>,
    /// In bytes.
    pub source_limit: Option<usize>,
    /// In bytes.
    pub stack: Option<u64>,
    pub is_on_windows: bool,
    /// How it compares outputs, unless a problem says otherwise.
    pub comparison: Option<Comparison>,
    /// Each as `NAME@VERSION`, with its default features and any that follow a `+`.
    crates: &'static str,
}

/// No more is given, so that endless recursion still ends.
pub const UNLIMITED_STACK: u64 = Limits::DEFAULT_STACK;

const UNKNOWN: Site = Site {
    name: "",
    label: "",
    rust: None,
    editions: None,
    source_limit: None,
    stack: None,
    is_on_windows: false,
    comparison: None,
    crates: "",
};

#[rustfmt::skip]
pub const SITES: [Site; 11] = [
    Site { name: "AtCoder", label: "atcoder", rust: Some(89), editions: Some(["2024", "2024"]),
        crates: ATCODER, ..UNKNOWN },
    Site { name: "BOJ", label: "boj", rust: Some(85), ..UNKNOWN },
    Site { name: "Codeforces", label: "codeforces", rust: Some(89), editions: Some(["2021", "2024"]),
        source_limit: Some(64 << 10), stack: Some(256 << 20), is_on_windows: true, ..UNKNOWN },
    Site { name: "CSES", label: "cses", rust: Some(75), ..UNKNOWN },
    Site { name: "DMOJ", label: "dmoj", editions: Some(["2021", "2021"]),
        stack: Some(UNLIMITED_STACK), ..UNKNOWN },
    Site { name: "DOMjudge", label: "domjudge", editions: Some(["2015", "2015"]),
        stack: Some(UNLIMITED_STACK), ..UNKNOWN },
    Site { name: "HackerRank", label: "hackerrank", rust: Some(59), source_limit: Some(50_000), ..UNKNOWN },
    Site { name: "Kattis", label: "kattis", editions: Some(["2021", "2021"]),
        stack: Some(UNLIMITED_STACK), comparison: Some(Comparison::KATTIS), ..UNKNOWN },
    Site { name: "Library Checker", label: "yosupo", rust: Some(94), editions: Some(["2024", "2024"]),
        stack: Some(UNLIMITED_STACK), ..UNKNOWN },
    Site { name: "LibreOJ", label: "loj", editions: Some(["2015", "2021"]), ..UNKNOWN },
    Site { name: "SPOJ", label: "spoj", rust: Some(56), source_limit: Some(50_000), ..UNKNOWN },
];

const ATCODER: &str = "
    ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0 amplify_derive@4.0.1 amplify_num@0.5.3
    argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.12.0
    btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0 fixedbitset@0.5.7
    getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0 indexing@0.4.1 indexmap@2.11.0
    itertools-num@0.1.3 itertools@0.14.0 lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2
    memoise@0.3.2 multimap@0.10.1 multiversion@0.8.0 nalgebra@0.34.0 ndarray@0.16.1
    num-bigint@0.4.6 num-complex@0.4.6 num-derive@0.4.2 num-integer@0.1.46 num-iter@0.1.45
    num-rational@0.4.2 num-traits@0.2.19 num@0.4.3 omniswap@0.1.0 once_cell@1.21.3
    ordered-float@5.0.0 pathfinding@4.14.0 permutohedron@0.2.4 petgraph@0.8.2 primal@0.3.3
    proconio@0.5.0+derive rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3 rand_distr@0.5.1 rand_hc@0.4.0
    rand_pcg@0.9.0 rand_xorshift@0.4.0 rand_xoshiro@0.7.0 recur-fn@2.2.0 regex@1.11.2
    rpds@1.1.1 rustc-hash@2.1.1 smallvec@1.15.1 static_assertions@1.1.0 statrs@0.18.0
    superslice@1.0.0 tap@1.0.1 text_io@0.1.13 thiserror@2.0.16 varisat@0.2.2";

/// The first Rust that has edition 2024.
const RUST_OF_2024: u32 = 85;

/// A crate that a judge has.
pub struct Offer {
    pub name: &'static str,
    pub version: &'static str,
    pub feature: Option<&'static str>,
}

impl Site {
    pub fn of(link: &str) -> Option<&'static Site> {
        let label = links::site(link);
        SITES.iter().find(|site| site.label == label)
    }

    /// Of the editions that it has, the nearest to `own`.
    pub fn edition_for<'e>(&self, own: &'e str) -> &'e str {
        match self.editions {
            Some([oldest, newest]) => own.clamp(oldest, newest),
            None if self.rust.is_some_and(|rust| rust < RUST_OF_2024) => own.min("2021"),
            None => own,
        }
    }

    pub fn crates(&self) -> impl Iterator<Item = Offer> {
        self.crates.split_whitespace().filter_map(|entry| {
            let (name, rest) = entry.split_once('@')?;
            let mut parts = rest.split('+');
            Some(Offer { name, version: parts.next()?, feature: parts.next() })
        })
    }
}
