//! The texts that could mean two things, and are therefore refused.

use hackenbush::notation::Item;

const NO_LONE_COLOUR: &str = "no lone colour here: an edge list needs --edges, or else write \
    0-1B for a blue edge, 0-1G for a green one and GGG for a stalk of 3";
const ONE_LINE_OF_LENGTHS: &str = "all lengths on one line, with no count above them: an edge \
    list needs --edges, or else write 0-1G for an edge and GGG for a stalk of 3";

/// What has been read, as far as it bears on what follows.
#[derive(Default)]
pub struct Doubts {
    /// The items so far, and the lines that had any.
    items: u64,
    lines: u64,
    is_new_line: bool,
    follows_a_length: bool,
    /// The last items were two lengths, or an edge with no letter.
    awaits_a_colour: bool,
    line_of_lengths: Option<u64>,
    /// How many of the items are edges between labels, and whether a list of them has a line that
    /// is not bare.
    edges: u64,
    has_a_marked_line: bool,
    /// The first line, while it is only one or two numbers.
    heading: Vec<u64>,
}

impl Doubts {
    pub fn start_line(&mut self) {
        self.is_new_line = true;
    }

    /// What was expected instead of `item`, which was written as `text`, if it is in doubt.
    pub fn about(&mut self, item: &Item, text: &[u8]) -> Option<&'static str> {
        self.items += 1;
        self.lines += std::mem::take(&mut self.is_new_line) as u64;
        if self.lines == 1 {
            match *item {
                Item::Length(length)
                    if self.items <= 2 && self.items == self.heading.len() as u64 + 1 =>
                {
                    self.heading.push(length)
                }
                _ => self.heading.clear(),
            }
        }
        let is_length = matches!(item, Item::Length(_));
        let follows_a_length = std::mem::replace(&mut self.follows_a_length, is_length);
        let awaits_a_colour = std::mem::take(&mut self.awaits_a_colour);
        match item {
            Item::Stalk(colors) => (colors.len() == 1 && awaits_a_colour).then(|| NO_LONE_COLOUR),
            Item::Edge(..) => {
                self.edges += 1;
                self.awaits_a_colour = text[text.len() - 1].is_ascii_digit();
                None
            }
            Item::Length(_) => {
                self.awaits_a_colour = follows_a_length;
                let first_line = *self.line_of_lengths.get_or_insert(self.lines);
                (first_line != self.lines).then(|| ONE_LINE_OF_LENGTHS)
            }
        }
    }

    /// A line of an edge list. It `is_bare` if it has no hyphen and no colour.
    pub fn note_edge(&mut self, edge: &Item, is_bare: impl Fn() -> bool) {
        self.lines += 1;
        match *edge {
            Item::Edge(from, to, _) if self.lines == 1 && is_bare() => {
                self.heading = vec![from.into(), to.into()];
                self.items = 2;
            }
            _ => {
                self.items += 1;
                self.has_a_marked_line |= !self.heading.is_empty() && !is_bare();
            }
        }
    }

    /// Why the first line could be a count or `N M`: a number in it counts what lies below, or it
    /// lacks the hyphen or the colour of a line below.
    pub fn about_the_first_line(&self, is_edge_list: bool) -> Option<String> {
        let vertices_of_a_tree = if self.edges > 0 { self.edges + 1 } else { 0 };
        let below = [self.items - self.heading.len() as u64, self.lines - 1, vertices_of_a_tree];
        let counts = self.heading.iter().any(|number| below.contains(number));
        let is_a_count = counts || self.has_a_marked_line;
        let other_spelling = if is_edge_list {
            "write an edge with a hyphen or a colour, as 3-2G"
        } else {
            "put a length beside the other items, or write GGG for 3 (an edge list needs --edges)"
        };
        (is_a_count && !self.heading.contains(&0)).then(|| {
            format!("the first line could count what follows; delete it, or {}", other_spelling)
        })
    }
}
