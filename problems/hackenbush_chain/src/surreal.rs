//! The game `{L|R}`, in which Left can move to any number in `L`, and Right to any in `R`.
//!
//! Only Left's largest option and Right's smallest matter. If Left's is below Right's, the game is the
//! *simplest* number strictly between them. That is the integer nearest to 0 if one fits, and
//! otherwise the fraction with the smallest denominator:
//!
//! ```text
//! {-3|5/2} = 0      {2|} = 3      {0|1} = 1/2      {1/4|7/8} = 1/2
//! ```
//!
//! Otherwise each player gains by moving, and the game is no number. `{1|1}` is written `1*`, and
//! `{1|-1}` stays as it is. A player who moves first wins if that leaves 0 or a number in their favour.

use hackenbush::{Dyadic, Outcome};

/// The value as text and the winner, given each player's best option, if they have any.
pub fn evaluate(left: Option<&Dyadic>, right: Option<&Dyadic>) -> (String, Outcome) {
    match (left, right) {
        (Some(left), Some(right)) if left >= right => (spell(left, right), winner(left, right)),
        _ => {
            let number = Dyadic::simplest_between(left, right);
            (number.to_fraction(), number.outcome())
        }
    }
}

/// A game that is no number. Within it, integers have no `/1`.
fn spell(left: &Dyadic, right: &Dyadic) -> String {
    let plain = |number: &Dyadic| number.to_fraction().trim_end_matches("/1").to_string();
    if left != right {
        format!("{{{}|{}}}", plain(left), plain(right))
    } else if *left == Dyadic::from(0) {
        "*".into()
    } else {
        plain(left) + "*"
    }
}

/// `left` is at least `right`.
fn winner(left: &Dyadic, right: &Dyadic) -> Outcome {
    if *right > Dyadic::from(0) {
        Outcome::Left
    } else if *left < Dyadic::from(0) {
        Outcome::Right
    } else {
        Outcome::First
    }
}
