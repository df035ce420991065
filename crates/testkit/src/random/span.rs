//! The offsets that one choice can have, and which of them are the simpler.

/// From 0 to `most`.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub(crate) most: u64,
    /// The offset of the value that is nearest to 0.
    simplest: u64,
}

impl Span {
    /// One whose lowest offset is the simplest.
    pub(crate) fn up_to(most: u64) -> Span {
        Span { most, simplest: 0 }
    }

    /// One in which the offset `zero` stands for 0. That may be beyond either end.
    pub(crate) fn around(zero: i128, most: u64) -> Span {
        Span { most, simplest: zero.clamp(0, most.into()) as u64 }
    }

    /// The place of an offset in the order of simplicity. That goes outwards along the shorter side
    /// and then along the longer, so a search by halves keeps its sign, and the last is the largest.
    ///
    /// ```text
    /// value  -2 -1  0  1  2  3
    /// rank    2  1  0  3  4  5
    /// ```
    pub(crate) fn rank(self, offset: u64) -> u64 {
        let (below, above) = (self.simplest, self.most - self.simplest);
        match (offset.checked_sub(self.simplest), below < above) {
            (Some(0), _) => 0,
            (Some(up), true) => below + up,
            (Some(up), false) => up,
            (None, true) => below - offset,
            (None, false) => above + (below - offset),
        }
    }

    /// The offset that has this rank, or else the last.
    pub(crate) fn at_rank(self, rank: u64) -> u64 {
        let (below, above) = (self.simplest, self.most - self.simplest);
        let rank = rank.min(self.most);
        match below < above {
            true if rank <= below => below - rank,
            true => rank,
            false if rank <= above => below + rank,
            false => self.most - rank,
        }
    }

    /// The offset at `index` of `count` that rise: by 1 if there is room, and else in equal runs.
    pub(crate) fn rising(self, index: u64, count: u64) -> u64 {
        let share = u128::from(index) * (u128::from(self.most) + 1) / u128::from(count);
        share.min(index.min(self.most).into()) as u64
    }
}

#[test]
fn ranks_go_outwards_along_the_shorter_side_and_then_the_longer() {
    for (low, high) in (-6..=6_i64).flat_map(|low| (low..=6).map(move |high| (low, high))) {
        let span = Span::around((-low).into(), high.abs_diff(low));
        let is_late = |value: i64| value != 0 && (value > 0) == (-low < high);
        let mut values = Vec::from_iter(low..=high);
        values.sort_by_key(|&value| (is_late(value), value.abs()));
        for (rank, value) in (0..).zip(&values) {
            assert_eq!(span.at_rank(rank), value.abs_diff(low), "{low} to {high}");
            assert_eq!(span.rank(value.abs_diff(low)), rank);
        }
        assert_eq!(span.at_rank(u64::MAX), span.at_rank(span.most));
    }
    let all = Span::around(-i128::from(i64::MIN), u64::MAX);
    assert_eq!([0, u64::MAX].map(|offset| all.at_rank(all.rank(offset))), [0, u64::MAX]);
}
