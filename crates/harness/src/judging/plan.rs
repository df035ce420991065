//! Which inputs a stress test generates, and how it gives way to a slow naive solution.

use crate::cases::{Recipe, CORNERS};
use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub cases: usize,
    pub size: usize,
    /// An input on which the naive solution takes longer than this is left out. If that happens
    /// often at some size, the size is too large.
    pub quick: Duration,
    /// What `quick` may grow to, if even the least size is too large.
    pub patience: Duration,
}

impl Plan {
    /// The sizes grow over this many cases, and then start again.
    pub const CYCLE: usize = 250;

    /// One case in this many is a corner, if the generator has them.
    const CORNER_PERIOD: usize = 5;

    /// A size is too large if, of this many cases in a row, the number below are slow. Fewer do for a
    /// short plan, which waits longer for each.
    const STRETCH: usize = 20;
    const TOO_MANY: usize = 6;
    /// One is enough if it has the least size, and took this long.
    const LONG: Duration = Duration::from_secs(2);

    pub(super) fn recipe(self, case: usize) -> Recipe {
        Recipe::new(
            self.seed.wrapping_add(case as u64),
            self.size_after(case % Plan::CYCLE + 1) as u64,
        )
    }

    /// A cycle's turns are no multiple of the corners, so a size gets other corners in the next.
    pub(super) fn corner(self, case: usize) -> Option<Recipe> {
        let Recipe { seed, size, .. } = self.recipe(case);
        let (turn, rest) = (case / Plan::CORNER_PERIOD, case % Plan::CORNER_PERIOD);
        (rest == Plan::CORNER_PERIOD - 1).then(|| Recipe::corner(seed, size, turn % CORNERS))
    }

    /// With few cases, it is below `size`.
    pub fn largest_size(self) -> usize {
        self.size_after(self.cases.min(Plan::CYCLE))
    }

    fn size_after(self, cases: usize) -> usize {
        (cases * self.size).div_ceil(Plan::CYCLE)
    }

    /// The size that is too large, if `case` is one too many of those that were `slow`. Slow inputs
    /// begin as rare ones, so it is the least that had one in the last three stretches.
    pub(super) fn too_large(self, case: usize, slow: &BTreeSet<usize>) -> Option<usize> {
        let last =
            |stretches| slow.range(case.saturating_sub(stretches * Plan::STRETCH - 1)..=case);
        let size = |case: &usize| self.recipe(*case).size as usize;
        let too_many = Plan::TOO_MANY.min(self.cases.div_ceil(Plan::STRETCH));
        let is_hopeless = size(&case) == 1 && self.quick >= Plan::LONG;
        last(3).map(size).min().filter(|_| is_hopeless || last(1).count() >= too_many)
    }

    /// What to try next, after the naive solution was slow at `size`. If no size is smaller, its time
    /// may not depend on the size at all, so it gets more time on the sizes that were `asked` for.
    pub(super) fn easier(self, size: usize, asked: Plan) -> Option<Plan> {
        if size > 1 {
            let size = (size - 1) * Plan::CYCLE / self.cases.min(Plan::CYCLE);
            return Some(Plan { size, ..self });
        }
        let quick = self.patience.min(8 * self.quick);
        (quick > self.quick).then_some(Plan { quick, ..asked })
    }
}

#[test]
fn an_easier_plan_has_every_size_below_the_slow_one() {
    let second = Duration::from_secs(1);
    for cases in [7, 40, 249, 250, 1000] {
        let asked = Plan { seed: 1, cases, size: 200, quick: second, patience: 9 * second };
        for slow in 2..=asked.largest_size() {
            let plan = asked.easier(slow, asked).unwrap();
            let sizes = (0..cases).map(|case| plan.recipe(case).size);
            assert_eq!(sizes.max(), Some(slow as u64 - 1));
        }
        let waits = std::iter::successors(Some(asked), |plan| plan.easier(1, asked));
        assert!(waits.map(|plan| plan.quick.as_secs()).eq([1, 8, 9]));
    }
}

#[test]
fn only_many_slow_cases_together_make_a_size_too_large() {
    let second = Duration::from_secs(1);
    let plan = Plan { seed: 1, cases: 1000, size: 25, quick: second, patience: second };
    assert_eq!(plan.too_large(996, &BTreeSet::from_iter((0..1000).step_by(4))), None);
    assert_eq!(
        plan.too_large(130, &BTreeSet::from([3, 95, 111, 112, 120, 121, 129, 130])),
        Some(10)
    );
}
