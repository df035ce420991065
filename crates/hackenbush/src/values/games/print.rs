//! Canonical forms as text.

use super::{Form, Game, Games, Simple, ZERO};
use crate::hash::Map;
use crate::values::budget::{Limit, Limited};
use std::rc::Rc;

impl Games {
    /// A number is always a fraction, as in `3/1`. Inside other values, integers have no `/1`.
    pub(crate) fn format(&mut self, game: Game) -> Limited<String> {
        if let Some(number) = self.as_number(game) {
            return Ok(number.to_fraction());
        }
        // Each part is held as text, and the whole up to three times.
        let mut lengths = Map::default();
        let whole = self.length(game, &mut lengths).saturating_mul(3);
        let needed = lengths.values().fold(whole, |sum, &part| sum.saturating_add(part));
        self.meter.check_room(needed.saturating_add(self.table_bytes())).map_err(|limit| {
            if limit == Limit::Size {
                Limit::Length
            } else {
                limit
            }
        })?;
        Ok(self.text(game, &mut Map::default())?.to_string())
    }

    /// A form shares its options but its text cannot, so the text may be far larger.
    fn length(&self, game: Game, lengths: &mut Map<Game, usize>) -> usize {
        if let Some(&length) = lengths.get(&game) {
            return length;
        }
        let length = match &self.node(game).form {
            Form::Simple(simple) => self.simple_text(*simple).len(),
            Form::Braces([left, right]) => {
                left.iter().chain(right.iter()).fold(1, |sum: usize, &option| {
                    sum.saturating_add(self.length(option, lengths)).saturating_add(1)
                })
            }
        };
        lengths.insert(game, length);
        length
    }

    fn text(&mut self, game: Game, texts: &mut Map<Game, Rc<str>>) -> Limited<Rc<str>> {
        if let Some(text) = texts.get(&game) {
            return Ok(text.clone());
        }
        let text = match self.node(game).form.clone() {
            Form::Simple(simple) => self.simple_text(simple),
            Form::Braces(options) => {
                let mut sides = [Vec::new(), Vec::new()];
                for (side, options) in sides.iter_mut().zip(&options) {
                    for &option in options.iter() {
                        side.push(self.text(option, texts)?);
                    }
                    // By text, not by handle, so that equal values print alike.
                    side.sort_unstable_by(|a, b| order_key(a).cmp(&order_key(b)));
                }
                format!("{{{}|{}}}", sides[0].join(","), sides[1].join(","))
            }
        };
        self.spend(text.len() / 16)?;
        Ok(texts.entry(game).or_insert_with(|| text.into()).clone())
    }

    fn simple_text(&self, Simple { number, ups, star }: Simple) -> String {
        let counted = |symbol: &str, count: u64| match count {
            0 => String::new(),
            1 => symbol.to_string(),
            _ => format!("{}{}", symbol, count),
        };
        let rest =
            counted(if ups > 0 { "^" } else { "v" }, ups.unsigned_abs()) + &counted("*", star);
        match self.dyadic(number) {
            _ if number == ZERO && !rest.is_empty() => rest,
            integer if integer.places() == 0 => integer.floor().to_string() + &rest,
            fraction => fraction.to_fraction() + &rest,
        }
    }
}

/// Shorter options first, and `0` before `*`.
fn order_key(text: &str) -> (usize, bool, &str) {
    (text.len(), text.starts_with('*'), text)
}
