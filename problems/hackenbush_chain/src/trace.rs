//! The sum, an edge at a time.

use hackenbush::{Dyadic, Player};

/// The most edges that are shown. Each can make the sum longer, so all would take quadratic time.
const TRACED_EDGES: usize = 200;

/// A line for each of the first edges, with its weight and the sum so far.
#[derive(Default)]
pub struct Trace {
    /// The lines.
    pub lines: Vec<String>,
    stalks: usize,
    sum: Dyadic,
}

impl Trace {
    /// Adds a stalk. If `flat`, each of its edges weighs 1.
    pub fn push(&mut self, edges: &[Player], flat: bool) {
        self.stalks += 1;
        let mut weight = Dyadic::from(1);
        let mut colour_has_changed = false;
        for (height, &owner) in (1..).zip(edges) {
            if self.lines.len() >= TRACED_EDGES {
                return self.lines.resize(TRACED_EDGES + 1, "...".into());
            }
            colour_has_changed |= owner != edges[0];
            if colour_has_changed && !flat {
                weight.halve();
            }
            let (sign, term) = match owner {
                Player::Left => ("B +", weight.clone()),
                Player::Right => ("R -", -weight.clone()),
            };
            self.sum = self.sum.clone() + term;
            let place = format!("Stalk {}, edge {}", self.stalks, height);
            self.lines.push(format!(
                "{}: {}{}, sum {}",
                place,
                sign,
                show(&weight),
                show(&self.sum)
            ));
        }
    }
}

fn show(number: &Dyadic) -> String {
    number.to_fraction().trim_end_matches("/1").into()
}
