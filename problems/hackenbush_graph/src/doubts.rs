//! The texts that could mean two things, and are therefore refused.

use hackenbush::notation::Item;

const NO_LONE_COLOUR: &str = "no lone colour here: an edge list needs --edges, or else write \
    0-1B for a blue edge, 0-1G for a green one and GGG for a stalk of 3";
const ONE_LINE_OF_LENGTHS: &str = "all lengths on one line, with no count above them: an edge \
    list needs --edges, or else write 0-1G for an edge and GGG for a stalk of 3";
const NO_NUMBERS_ABOVE: &str = "no more lines, because the first has only numbers (if it is a \
    count, delete it; for a stalk of 3, write GGG; for an edge, write 0-1G or add --edges)";

/// What has been read of a picture, as far as it bears on the next item.
#[derive(Default)]
pub struct Doubts {
    /// The lines so far that had any items.
    lines: u64,
    is_new_line: bool,
    has_only_lengths: bool,
    follows_a_length: bool,
    /// The last items were two lengths, or an edge with no letter.
    awaits_a_colour: bool,
    line_of_lengths: Option<u64>,
}

impl Doubts {
    pub fn start_line(&mut self) {
        self.is_new_line = true;
    }

    /// What was expected instead of `item`, which was written as `text`, if it is in doubt.
    pub fn about(&mut self, item: &Item, text: &[u8]) -> Option<&'static str> {
        let is_length = matches!(item, Item::Length(_));
        if self.is_new_line && self.has_only_lengths {
            return Some(NO_NUMBERS_ABOVE);
        }
        self.has_only_lengths = is_length && (self.has_only_lengths || self.lines == 0);
        self.lines += std::mem::take(&mut self.is_new_line) as u64;

        let follows_a_length = std::mem::replace(&mut self.follows_a_length, is_length);
        let awaits_a_colour = std::mem::take(&mut self.awaits_a_colour);
        match item {
            Item::Stalk(colors) => (colors.len() == 1 && awaits_a_colour).then(|| NO_LONE_COLOUR),
            Item::Edge(..) => {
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
}

/// Whether the first line of an edge list could be the sizes `N M`.
#[derive(Default)]
pub struct Heading {
    lines: u32,
    /// The first line, if it is two positive numbers with no hyphen and no colour.
    sizes: Option<[u32; 2]>,
    differs_from_a_line_below: bool,
}

impl Heading {
    /// Takes the next `line`, which holds `edge`.
    pub fn note(&mut self, edge: &Item, line: &[u8]) {
        let is_bare = || !line.iter().any(|&byte| byte == b'-' || byte.is_ascii_alphabetic());
        self.lines += 1;
        match *edge {
            Item::Edge(from, to, _) if self.lines == 1 && from > 0 && to > 0 && is_bare() => {
                self.sizes = Some([from, to])
            }
            _ => self.differs_from_a_line_below |= self.sizes.is_some() && !is_bare(),
        }
    }

    pub fn could_be_sizes(&self) -> bool {
        let counts_the_lines = |sizes: [u32; 2]| sizes.contains(&(self.lines - 1));
        self.differs_from_a_line_below || self.sizes.map_or(false, counts_the_lines)
    }
}
