//! Making a failure simpler by replaying its generator with fewer choices, of lower ranks.
//!
//! Whatever the choices, the input is one that the generator made, so it is valid. A generator that
//! is replayed passes over the choices that it no longer asks for, so lowering a count drops the last
//! turns of its loop and disturbs nothing after it.

use crate::cli::terminal::progress;
use harness::cases::Recipe;
use harness::judging::{Choice, Failure, Stress};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Instant;
use text::digest;

/// Below this, every lower rank is tried, since a choice among a few things has no order.
const FEW: u64 = 6;

pub struct Shrinker<'s> {
    stress: &'s Stress<'s>,
    best: Failure,
    /// Those that make `best`.
    choices: Vec<Choice>,
    /// The digests of inputs that do not fail as `best` does.
    passed: HashSet<String>,
    /// The length of the input that it started from.
    longest: usize,
    deadline: Instant,
}

/// The simpler of two runs has the lesser.
fn weight(size: u64, choices: &[Choice]) -> (usize, u64, Vec<u64>) {
    (choices.len(), size, choices.iter().map(|choice| choice.rank).collect())
}

impl<'s> Shrinker<'s> {
    pub fn shrink(stress: &'s Stress, best: Failure, deadline: Instant) -> Failure {
        let Ok((_, choices)) = stress.choices(&best.recipe, None) else { return best };
        let (passed, longest) = (HashSet::new(), best.input.len());
        let mut shrinker = Shrinker { stress, best, choices, passed, longest, deadline };
        loop {
            let before = weight(shrinker.size(), &shrinker.choices);
            shrinker.clear_whole_sites();
            shrinker.lower_each(|rank, choices| rank <= choices as u64);
            shrinker.drop_turns();
            shrinker.trade_turns_for_higher_values();
            shrinker.lower_the_size();
            // Large values take many steps, so they wait until no choice can go.
            if shrinker.choices.len() == before.0 {
                shrinker.lower_each(|_, _| true);
            }
            if weight(shrinker.size(), &shrinker.choices) == before {
                return shrinker.best;
            }
        }
    }

    fn size(&self) -> u64 {
        self.best.recipe.size
    }

    /// Goes on from these choices, and returns true, if they are simpler and still fail.
    fn adopt(&mut self, size: u64, choices: &[Choice]) -> bool {
        if Instant::now() > self.deadline {
            return false;
        }
        progress(&format!("shrinking from {} bytes", self.best.input.len()));
        let recipe = Recipe::new(self.best.recipe.seed, size);
        let Ok((input, made)) = self.stress.choices(&recipe, Some(choices)) else { return false };
        // A lower rank can be a longer number, which is worth it only if some choice goes.
        let longest =
            if made.len() < self.choices.len() { self.longest } else { self.best.input.len() };
        if input.len() > longest || weight(size, &made) >= weight(self.size(), &self.choices) {
            return false;
        }
        if input == self.best.input {
            (self.best.recipe, self.choices) = (recipe, made);
            return true;
        }
        let name = digest(&input);
        if self.passed.contains(&name) {
            return false;
        }
        let Some(failure) = self.stress.failure_like(&self.best, recipe, input) else {
            self.passed.insert(name);
            return false;
        };
        (self.best, self.choices) = (failure, made);
        true
    }

    fn adopt_changed(&mut self, change: impl FnOnce(&mut Vec<Choice>)) -> bool {
        let mut choices = self.choices.clone();
        change(&mut choices);
        choices != self.choices && self.adopt(self.size(), &choices)
    }

    /// How many choices each site made.
    fn tally(&self) -> HashMap<u64, usize> {
        let mut tally = HashMap::new();
        for choice in &self.choices {
            *tally.entry(choice.site).or_default() += 1;
        }
        tally
    }

    fn sites(&self) -> BTreeSet<u64> {
        self.choices.iter().map(|choice| choice.site).collect()
    }

    fn clear_whole_sites(&mut self) {
        for site in self.sites() {
            self.adopt_changed(|choices| set_all(choices, site, 0));
        }
    }

    /// Lowers each choice whose rank `is_wanted`, given how many choices there are.
    fn lower_each(&mut self, is_wanted: fn(u64, usize) -> bool) {
        let mut index = 0;
        while let Some(&Choice { rank, .. }) =
            self.choices.get(index).filter(|_| Instant::now() < self.deadline)
        {
            if is_wanted(rank, self.choices.len()) {
                lower(rank, |lower| {
                    self.adopt_changed(|choices| {
                        if let Some(choice) = choices.get_mut(index) {
                            choice.rank = lower;
                        }
                    })
                });
            }
            index += 1;
        }
    }

    fn lower_the_size(&mut self) {
        lower(self.size() - 1, |lower| self.adopt(lower + 1, &self.choices.clone()));
    }

    /// From a choice to the next of its site is one turn of a loop. It can go if the count of that
    /// loop is lowered too.
    fn drop_turns(&mut self) {
        let mut start = 0;
        while start < self.choices.len() && Instant::now() < self.deadline {
            let site = self.choices[start].site;
            let end = (start + 1..self.choices.len()).find(|&at| self.choices[at].site == site);
            let is_dropped = end.is_some_and(|end| {
                let counts = self.likely_counts(start).into_iter().map(Some);
                // A loop that goes on by chance has no count.
                counts.chain([None]).any(|count| {
                    self.adopt_changed(|choices| {
                        choices.drain(start..end);
                        if let Some(count) = count {
                            choices[count].rank -= 1;
                        }
                    })
                })
            });
            start += usize::from(!is_dropped);
        }
    }

    /// A loop's count comes before it, is small, and is drawn less often than what the loop draws.
    /// These are the nearest two such choices, and the first.
    fn likely_counts(&self, start: usize) -> BTreeSet<usize> {
        let tally = self.tally();
        let could_count = |&at: &usize| {
            let Choice { site, rank } = self.choices[at];
            (1..=self.choices.len() as u64).contains(&rank)
                && tally[&site] < tally[&self.choices[start].site]
        };
        let counts = (0..start).filter(could_count);
        counts.clone().rev().take(2).chain(counts.take(1)).collect()
    }

    /// Three large numbers overflow as five middling ones do.
    fn trade_turns_for_higher_values(&mut self) {
        for site in self.sites() {
            let Some(first) = self.choices.iter().position(|choice| choice.site == site) else {
                continue;
            };
            for count in self.likely_counts(first) {
                let has_traded = self.adopt_changed(|choices| {
                    set_all(choices, site, u64::MAX);
                    choices[count].rank -= 1;
                });
                if has_traded {
                    break;
                }
            }
        }
    }
}

fn set_all(choices: &mut [Choice], site: u64, rank: u64) {
    for choice in choices.iter_mut().filter(|choice| choice.site == site) {
        choice.rank = rank;
    }
}

/// Offers numbers below `current` to `takes`, and ends near the least that it takes.
fn lower(current: u64, mut takes: impl FnMut(u64) -> bool) {
    if (0..current.min(FEW)).any(&mut takes) || current <= FEW || !takes(current - 1) {
        return;
    }
    let (mut refused, mut taken) = (FEW - 1, current - 1);
    while taken - refused > 1 {
        let middle = refused + (taken - refused) / 2;
        if takes(middle) {
            taken = middle;
        } else {
            refused = middle;
        }
    }
}
