//! Pictures as text: items between whitespace or commas.
//!
//! ```
//! use hackenbush::notation::{items, Item};
//! use hackenbush::Color::{Blue, Green, Red};
//!
//! let read: Vec<Item> = items(b"B-R, 3 0-1").map(|(_, item)| item.unwrap()).collect();
//! assert_eq!(read, [Item::Stalk(vec![Blue, Red]), Item::Length(3), Item::Edge(0, 1, Green)]);
//! ```

use crate::Color;
use std::ops::Range;

/// The longest green stalk that may be given by its length.
pub const MAX_LENGTH: u64 = 1_000_000_000_000_000_000;
/// The largest label of a vertex.
pub const MAX_LABEL: u32 = 1_000_000_000;

/// One piece of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// `BBR` or `B-B-R`, from the ground up.
    Stalk(Vec<Color>),
    /// A green stalk of this many edges.
    Length(u64),
    /// `0-1B`, between two labels. With no letter it is green.
    Edge(u32, u32, Color),
}

/// Why some text is no item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has none of the three forms.
    Unknown,
    /// A length past [`MAX_LENGTH`].
    LongStalk,
    /// A label past [`MAX_LABEL`].
    LargeLabel,
    /// `1,000` or `1 000` could be one number or two.
    DigitsInGroups,
}

impl Flaw {
    /// What was expected instead, where `item` names the items that are welcome.
    pub fn expected(self, item: &str) -> String {
        match self {
            Flaw::Unknown => item.into(),
            Flaw::LongStalk => format!("a length of at most {}", MAX_LENGTH),
            Flaw::LargeLabel => format!("labels of at most {}", MAX_LABEL),
            Flaw::DigitsInGroups => {
                "one number with no comma in it and no space, or two with no leading zero and a space between".into()
            }
        }
    }
}

/// What to add to an error about `text`, if that looks like a game such as `{0|1}`.
pub fn hint_about_braces(text: &[u8]) -> &'static str {
    if text.contains(&b'{') {
        " (surreal_number takes a game in braces)"
    } else {
        ""
    }
}

/// The items of `text`, each with the bytes that it spans.
pub fn items(text: &[u8]) -> impl Iterator<Item = (Range<usize>, Result<Item, Flaw>)> + '_ {
    let is_separator = |&byte: &u8| byte == b',' || is_blank(byte);
    let mut start = 0;
    let spans = text.split(is_separator).map(move |word| {
        start += word.len() + 1;
        start - word.len() - 1..start - 1
    });
    let mut spans = spans.filter(|span| !span.is_empty()).peekable();
    std::iter::from_fn(move || {
        let span = spans.next()?;
        let word = &text[span.clone()];
        Some(match spans.peek() {
            Some(next) if could_be_one(word, &text[span.end..next.start], &text[next.clone()]) => {
                (span.start..next.end, Err(Flaw::DigitsInGroups))
            }
            _ => (span, item(word)),
        })
    })
}

/// `line` up to its comment. A `#` that starts a spreadsheet's cell or error, such as `#REF!`, starts
/// no comment, since it stands where data was lost.
pub fn without_comment(line: &[u8]) -> &[u8] {
    let mark = match line.iter().position(|&byte| byte == b'#') {
        Some(mark) => mark,
        None => return line,
    };
    let word = line[mark + 1..].split(ends_field).next().unwrap_or_default();
    let is_capitals = word.len() > 1 && !word.iter().any(u8::is_ascii_lowercase);
    let is_error = is_capitals && matches!(word, [.., b'!' | b'?'] | b"N/A");
    let (before, after) = (line[..mark].last(), line.get(mark + 1 + word.len()));
    let is_cell = matches!(before, Some(b',' | b';' | b'"')) && !word.is_empty()
        || is_capitals && (before == Some(&b'\t') || matches!(after, Some(b',' | b';' | b'\t')));
    if is_error || is_cell {
        line
    } else {
        &line[..mark]
    }
}

/// One line of an edge list: two labels and perhaps a colour, between spaces, commas or hyphens.
/// A spreadsheet's semicolons and quotes separate too, and a line of nothing else gives `None`.
///
/// ```
/// use hackenbush::{notation::{edge_line, Item}, Color};
///
/// assert_eq!(edge_line(b"0, 1, blue"), Some(Ok(Item::Edge(0, 1, Color::Blue))));
/// ```
pub fn edge_line(line: &[u8]) -> Option<Result<Item, Flaw>> {
    (!line.iter().all(ends_field)).then(|| fields(line))
}

fn ends_field(byte: &u8) -> bool {
    b",-;\"".contains(byte) || is_blank(*byte)
}

fn fields(line: &[u8]) -> Result<Item, Flaw> {
    let name_start = line.iter().position(u8::is_ascii_alphabetic).unwrap_or(line.len());
    let (labels, name) = line.split_at(name_start);
    let name = &name[..name.iter().rposition(|byte| !ends_field(byte)).map_or(0, |last| last + 1)];
    let is_name =
        |full: &&str| [&full[..1], full].iter().any(|n| name.eq_ignore_ascii_case(n.as_bytes()));
    let color = match ["blue", "red", "green"].iter().copied().find(is_name) {
        None if !name.is_empty() => return Err(Flaw::Unknown),
        full => full.and_then(|full| Color::from_letter(full.as_bytes()[0])),
    };
    let has_minus = labels.first() == Some(&b'-')
        || labels.windows(3).any(|w| ends_field(&w[0]) && w[1] == b'-' && w[2].is_ascii_digit());
    let mut words = labels.split(ends_field).filter(|word| !word.is_empty());
    match (words.next(), words.next(), words.next()) {
        (Some(from), Some(to), None) if !has_minus => edge(from, to, color),
        _ => Err(Flaw::Unknown),
    }
}

/// Whitespace, and the mark with which DOS ends a file.
#[inline]
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b'\x1a')
}

/// Whether `gap` could be one that groups thousands. Blanks could only before a leading zero, or
/// else no two lengths could stand side by side.
#[inline]
fn could_be_one(before: &[u8], gap: &[u8], after: &[u8]) -> bool {
    if gap != b"," && (after[0] != b'0' || gap.contains(&b',')) {
        return false;
    }
    let lead = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    (1..=3).contains(&lead)
        && before[before.len() - lead] != b'0'
        && after.iter().take_while(|byte| byte.is_ascii_digit()).count() == 3
        && item(&[before, after].concat()) != Err(Flaw::Unknown)
}

#[inline]
fn item(word: &[u8]) -> Result<Item, Flaw> {
    if word[0].is_ascii_alphabetic() {
        let letters = word.iter().filter(|&&byte| byte != b'-');
        let colors: Option<Vec<Color>> =
            letters.map(|&letter| Color::from_letter(letter)).collect();
        if word.split(|&byte| byte == b'-').any(<[u8]>::is_empty) {
            return Err(Flaw::Unknown);
        }
        return colors.map(Item::Stalk).ok_or(Flaw::Unknown);
    }
    let dash = match word.iter().position(|&byte| byte == b'-') {
        Some(dash) => dash,
        None if number(word)? > MAX_LENGTH => return Err(Flaw::LongStalk),
        None => return number(word).map(Item::Length),
    };
    let color = Color::from_letter(word[word.len() - 1]);
    let end = if color.is_some() { word.len() - 1 } else { word.len() };
    edge(&word[..dash], &word[dash + 1..end], color)
}

#[inline]
fn edge(from: &[u8], to: &[u8], color: Option<Color>) -> Result<Item, Flaw> {
    let (from, to) = (number(from)?, number(to)?);
    if from.max(to) > MAX_LABEL as u64 {
        return Err(Flaw::LargeLabel);
    }
    Ok(Item::Edge(from as u32, to as u32, color.unwrap_or(Color::Green)))
}

/// A natural number, or `u64::MAX` for any larger.
fn number(text: &[u8]) -> Result<u64, Flaw> {
    let digits = text.strip_prefix(b"+").unwrap_or(text);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Flaw::Unknown);
    }
    Ok(digits
        .iter()
        .fold(0u64, |n, digit| n.saturating_mul(10).saturating_add((digit - b'0') as u64)))
}
