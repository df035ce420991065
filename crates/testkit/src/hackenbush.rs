//! Hackenbush by its rules alone: every line is played, and forms are simplified by definition.
//! Both the library's tests and the naive solution check against this.

use std::collections::HashMap;

/// Two vertices and a letter.
pub type Edge = (u32, u32, u8);
/// Left's options and Right's.
type Form = [Vec<usize>; 2];

/// A picture of up to 128 edges, of which a position is a subset.
#[derive(Default)]
pub struct Rules {
    edges: Vec<Edge>,
    /// The edges on the ground, and for each edge those that share a vertex with it.
    grounded: u128,
    touching: Vec<u128>,
    whole: u128,
    wins: HashMap<(u128, bool), bool>,
    values: HashMap<u128, usize>,
    forms: Vec<Form>,
    indexes: HashMap<Form, usize>,
    numbers: HashMap<usize, Option<(i128, u32)>>,
    orders: HashMap<(usize, usize), bool>,
}

impl Rules {
    /// The game on `edges`.
    pub fn new(edges: Vec<Edge>) -> Rules {
        let at = |vertex: u32| {
            let is_there = |&i: &usize| edges[i].0 == vertex || edges[i].1 == vertex;
            (0..edges.len()).filter(is_there).map(|i| 1 << i).sum::<u128>()
        };
        let touching = edges.iter().map(|&(from, to, _)| at(from) | at(to)).collect();
        let mut rules = Rules { grounded: at(0), touching, edges, ..Rules::default() };
        rules.whole = rules.standing(u128::MAX);
        rules
    }

    fn standing(&self, position: u128) -> u128 {
        let mut standing = 0;
        let mut reached = self.grounded & position;
        while reached != standing {
            let edge = (reached & !standing).trailing_zeros();
            standing |= 1 << edge;
            reached |= self.touching[edge as usize] & position;
        }
        standing
    }

    /// Each edge that a player may cut.
    fn cuts(&self, position: u128, left: bool) -> Vec<usize> {
        let others = if left { b'R' } else { b'B' };
        let is_allowed = |&i: &usize| position >> i & 1 == 1 && self.edges[i].2 != others;
        (0..self.edges.len()).filter(is_allowed).collect()
    }

    fn is_winning(&mut self, position: u128, left: bool, cut: usize) -> bool {
        !self.wins(self.standing(position ^ 1 << cut), !left)
    }

    fn wins(&mut self, position: u128, left: bool) -> bool {
        if let Some(&known) = self.wins.get(&(position, left)) {
            return known;
        }
        let wins =
            self.cuts(position, left).iter().any(|&cut| self.is_winning(position, left, cut));
        self.wins.insert((position, left), wins);
        wins
    }

    /// The indexes of all edges with which Left, or Right, wins moving first.
    pub fn winning_cuts(&mut self, left: bool) -> Vec<usize> {
        let cuts = self.cuts(self.whole, left).into_iter();
        cuts.filter(|&cut| self.is_winning(self.whole, left, cut)).collect()
    }

    /// The winner, found by play and not from the value.
    pub fn winner(&mut self) -> &'static str {
        match (self.wins(self.whole, true), self.wins(self.whole, false)) {
            (true, true) => "First player",
            (true, false) => "Left (Blue)",
            (false, true) => "Right (Red)",
            (false, false) => "Second player",
        }
    }

    /// The canonical form, as text.
    pub fn value(&mut self) -> String {
        let game = self.game(self.whole);
        match self.number(game) {
            Some((numerator, places)) => format!("{numerator}/{}", 1u128 << places),
            None => self.text(game),
        }
    }

    fn game(&mut self, position: u128) -> usize {
        if !self.values.contains_key(&position) {
            let mut options = |left| {
                self.cuts(position, left)
                    .iter()
                    .map(|cut| self.game(self.standing(position ^ 1 << cut)))
                    .collect()
            };
            let form = [options(true), options(false)];
            let game = self.simplify(form);
            self.values.insert(position, game);
        }
        self.values[&position]
    }

    fn store(&mut self, mut form: Form) -> usize {
        for side in &mut form {
            side.sort_unstable();
            side.dedup();
        }
        *self.indexes.entry(form.clone()).or_insert_with(|| {
            self.forms.push(form);
            self.forms.len() - 1
        })
    }

    /// Whether `a` is no better than `b` for Left (side 0) or Right (side 1).
    fn no_better(&mut self, side: usize, a: usize, b: usize) -> bool {
        let (a, b) = if side == 0 { (a, b) } else { (b, a) };
        if !self.orders.contains_key(&(a, b)) {
            let answer = !self.forms[a][0]
                .clone()
                .into_iter()
                .any(|left| self.no_better(0, b, left))
                && !self.forms[b][1].clone().into_iter().any(|right| self.no_better(0, right, a));
            self.orders.insert((a, b), answer);
        }
        self.orders[&(a, b)]
    }

    fn simplify(&mut self, form: Form) -> usize {
        let game = self.store(form);
        let mut simpler = Form::default();
        for (side, options) in self.forms[game].clone().into_iter().enumerate() {
            for &option in &options {
                if options
                    .iter()
                    .any(|&other| other != option && self.no_better(side, option, other))
                {
                    continue;
                }
                let replies = self.forms[option][1 - side].clone();
                match replies.into_iter().find(|&reply| self.no_better(side, reply, game)) {
                    Some(reversal) => simpler[side].extend(&self.forms[reversal][side]),
                    None => simpler[side].push(option),
                }
            }
        }
        if simpler == self.forms[game] {
            game
        } else {
            self.simplify(simpler)
        }
    }

    /// A numerator and the power of two below it.
    fn number(&mut self, game: usize) -> Option<(i128, u32)> {
        if !self.numbers.contains_key(&game) {
            let [left, right] = self.forms[game].clone();
            let number = match [&left[..], &right[..]] {
                [[], []] => Some((0, 0)),
                [&[left], []] => self.number(left).map(|(n, _)| (n + 1, 0)),
                [[], &[right]] => self.number(right).map(|(n, _)| (n - 1, 0)),
                [&[left], &[right]] => self
                    .number(left)
                    .zip(self.number(right))
                    .and_then(|(low, high)| midpoint(low, high)),
                _ => None,
            };
            self.numbers.insert(game, number);
        }
        self.numbers[&game]
    }

    /// A number, a count of ups and a nimber that add up to `game`.
    fn parts(&mut self, game: usize) -> Option<((i128, u32), i32, usize)> {
        if let Some(number) = self.number(game) {
            return Some((number, 0, 0));
        }
        let [left, right] =
            self.forms[game].clone().map(|side| side.iter().map(|&g| self.parts(g)).collect());
        let (mut left, mut right): (Vec<_>, Vec<_>) = Option::zip(left, right)?;
        left.sort_unstable();
        right.sort_unstable();
        let (x, _, _) = left[0];
        let nimbers = |count: usize| (0..count).map(|star| (x, 0, star)).collect::<Vec<_>>();
        if left == right && left == nimbers(left.len()) {
            return Some((x, 0, left.len()));
        }
        [(1, &left, &right), (-1, &right, &left)].iter().find_map(|&(sign, own, other)| match other
            [..]
        {
            [(y, 0, 0)] if y == x && *own == nimbers(2) => Some((x, sign, 1)),
            [(y, ups, star)] if y == x && ups * sign >= 0 && *own == nimbers(1) => {
                Some((x, ups + sign, star ^ 1))
            }
            _ => None,
        })
    }

    fn text(&mut self, game: usize) -> String {
        let Some(((numerator, places), ups, star)) = self.parts(game) else {
            let [left, right] = self.forms[game].clone().map(|side| {
                let mut texts: Vec<String> = side.iter().map(|&option| self.text(option)).collect();
                texts.sort_by_key(|text| (text.len(), text.starts_with('*'), text.clone()));
                texts.join(",")
            });
            return format!("{{{left}|{right}}}");
        };
        let mut text = String::new();
        if numerator != 0 || (ups, star) == (0, 0) {
            text = numerator.to_string()
                + &if places > 0 { format!("/{}", 1u128 << places) } else { String::new() };
        }
        for (symbol, count) in [("^", ups), ("v", -ups), ("*", star as i32)] {
            text += if count > 0 { symbol } else { "" };
            text += &if count > 1 { count.to_string() } else { String::new() };
        }
        text
    }
}

/// The number halfway between two, if they are in order.
fn midpoint(low: (i128, u32), high: (i128, u32)) -> Option<(i128, u32)> {
    let (low, low_places) = low;
    let (high, high_places) = high;
    let places = low_places.max(high_places);
    let (low, high) = (low << (places - low_places), high << (places - high_places));
    (low < high).then(|| (low + high, places + 1))
}
