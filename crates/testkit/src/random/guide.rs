//! Making a generator's choices for it: a corner, or a list of choices that is replayed.

use super::span::Span;
use std::collections::{BTreeMap, HashMap};
use std::panic::Location;

/// In the first eight corners every place is at an end. In the next two only shapes and the places
/// that draw once are, all lowest and then all highest, so there a long list has varied values. In the
/// last two such a list rises, and falls.
pub(crate) const CORNERS: usize = FALLING + 1;
const PURE_CORNERS: usize = 8;
const RISING: usize = PURE_CORNERS + 2;
const FALLING: usize = RISING + 1;

/// For each place in turn, a bit for each pure corner in which it is at its highest. No mask is within
/// another, all have the last bit and none the first, so any two places meet at each pair of ends.
/// The first three meet in every way.
const MASKS: [u8; 20] = [
    0xaa, 0xcc, 0xf0, 0x96, 0xe2, 0x9c, 0xb4, 0xca, 0xd2, 0xac, 0x8e, 0xb8, 0xc6, 0x9a, 0xe4, 0xa6,
    0xd8, 0xb2, 0xd4, 0xe8,
];

/// A call of `Rng` in a generator's source.
pub(crate) type Place = &'static Location<'static>;

/// What a choice is for. One call, such as that of `tree`, may make several kinds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    // In a pure corner, these are at their place's end.
    Value,
    Length,
    Shape,
    // These are always at their lowest there.
    Label,
    Reach,
    Parent,
    Card,
    Direction,
    Order,
    /// A number of tests, which is a `Value` but for being lowest where lists are sorted.
    Tests,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    site: u64,
    section: usize,
    rank: u64,
}

/// How many choices each site has made.
#[derive(Clone, Debug, Default, PartialEq)]
struct Draws {
    in_all: BTreeMap<u64, u64>,
    by_section: HashMap<(u64, usize), u64>,
}

impl Draws {
    fn of(made: &[Choice]) -> Draws {
        let mut draws = Draws::default();
        for run in made.chunk_by(|a, b| (a.site, a.section) == (b.site, b.section)) {
            draws.add(run[0].site, run[0].section, run.len() as u64);
        }
        draws
    }

    /// Returns how many the site had made before, in the section and in all.
    fn add(&mut self, site: u64, section: usize, count: u64) -> [u64; 2] {
        [self.by_section.entry((site, section)).or_default(), self.in_all.entry(site).or_default()]
            .map(|draws| std::mem::replace(draws, *draws + count))
    }

    fn is_repeated(&self, site: u64) -> bool {
        self.in_all.get(&site) > Some(&1)
    }
}

#[derive(Clone, Debug, Default)]
enum Source {
    #[default]
    Seed,
    /// With how often each site drew in an earlier run, and how often each sorted one has in this.
    Corner { index: usize, expected: Draws, sorted: Draws },
    /// For each site its choices, with where each stands in the whole list.
    Replay { by_site: HashMap<u64, Vec<(usize, u64)>>, next: usize },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    source: Source,
    /// In the order in which they first drew.
    places: Vec<Place>,
    made: Vec<Choice>,
    /// A new one begins with each test and each size, and so does each sorted list.
    section: usize,
    /// Past this many choices, the generator must be waiting for one that never comes.
    most_choices: Option<usize>,
}

/// Tells a place and a part from all others.
fn site(place: Place, part: Part) -> u64 {
    u64::from(place.line()) << 32 | u64::from(place.column()) << 8 | part as u64
}

impl Guide {
    /// `survey` has watched an earlier run, so that a place is numbered alike in every corner.
    pub(crate) fn corner(index: usize, survey: Guide, least_patience: usize) -> Guide {
        Guide {
            most_choices: Some(least_patience + 10 * survey.made.len()),
            source: Source::Corner {
                index,
                expected: Draws::of(&survey.made),
                sorted: Draws::default(),
            },
            places: survey.places,
            ..Guide::default()
        }
    }

    /// Whether this run was a sorted corner whose lists were not as long as expected. It is then a
    /// better survey than the first.
    pub(crate) fn has_misjudged_its_lists(&self) -> bool {
        let Source::Corner { index: RISING | FALLING, expected, .. } = &self.source else {
            return false;
        };
        *expected != Draws::of(&self.made)
    }

    /// `list` is as [`Guide::list`] gives it, perhaps after changes.
    pub(crate) fn replay(list: &str) -> Guide {
        let numbers = Vec::from_iter(list.split_whitespace().flat_map(str::parse::<u64>));
        let mut by_site = HashMap::<u64, Vec<_>>::new();
        for (index, choice) in numbers.chunks_exact(2).enumerate() {
            by_site.entry(choice[0]).or_default().push((index, choice[1]));
        }
        let source = Source::Replay { by_site, next: 0 };
        Guide { source, most_choices: Some(1000 + 10 * numbers.len()), ..Guide::default() }
    }

    pub(crate) fn begin_a_section(&mut self) {
        self.section += 1;
    }

    /// The offset that a choice gets, given the one that the seed has for it.
    pub(crate) fn choose(&mut self, place: Place, part: Part, span: Span, random: u64) -> u64 {
        assert!(
            self.most_choices != Some(self.made.len()),
            "it draws again and again at line {}, as if until it gets something new; \
             rng.distinct and rng.graph need no such loop",
            place.line()
        );
        let number = self.places.iter().position(|&known| known == place).unwrap_or_else(|| {
            self.places.push(place);
            self.places.len() - 1
        });
        let (site, section) = (site(place, part), self.section);
        let offset = match &mut self.source {
            Source::Seed => random,
            Source::Corner { index, expected, sorted } => {
                let mut rise = || {
                    let [in_the_section, in_all] = sorted.add(site, section, 1);
                    match expected.by_section.get(&(site, section)) {
                        Some(&count) if count > 1 => span.rising(in_the_section, count),
                        _ => span.rising(in_all, expected.in_all[&site]),
                    }
                };
                match end(number, *index, part, expected.is_repeated(site)) {
                    End::Lowest => 0,
                    End::Highest => span.most,
                    End::Random => random,
                    End::Rising => rise(),
                    End::Falling => span.most - rise(),
                }
            }
            // When a loop has become shorter, this passes over the choices of its lost turns.
            Source::Replay { by_site, next } => {
                let own = by_site.get(&site).map_or(&[][..], Vec::as_slice);
                let found = own.get(own.partition_point(|&(index, _)| index < *next));
                span.at_rank(found.map_or(0, |&(index, rank)| {
                    *next = index + 1;
                    rank
                }))
            }
        };
        self.made.push(Choice { site, section, rank: span.rank(offset) });
        offset
    }

    /// The choices that were made, a site and a rank to a line.
    pub(crate) fn list(&self) -> String {
        self.made.iter().map(|Choice { site, rank, .. }| format!("{site} {rank}\n")).collect()
    }

    /// For a corner, a line for each place that drew, with the end that it was at.
    pub(crate) fn ends(&self) -> String {
        let Source::Corner { index, expected, .. } = &self.source else { return String::new() };
        let line = |(&place, number): (&Place, usize)| {
            let has_drawn =
                |&part: &Part| self.made.iter().any(|made| made.site == site(place, part));
            let parts = [Part::Value, Part::Tests, Part::Shape, Part::Length];
            let part = parts.into_iter().find(has_drawn)?;
            let end = match end(number, *index, part, expected.is_repeated(site(place, part))) {
                End::Lowest => "lowest ",
                End::Highest => "highest",
                End::Random => "random ",
                End::Rising => "rising ",
                End::Falling => "falling",
            };
            Some(format!("{end} at {place}\n"))
        };
        self.places.iter().zip(0..).filter_map(line).collect()
    }
}

enum End {
    Lowest,
    Highest,
    Random,
    Rising,
    Falling,
}

/// Where a choice of the place with this `number` is held.
fn end(number: usize, corner: usize, part: Part, is_repeated: bool) -> End {
    if let RISING | FALLING = corner {
        return sorted_end(corner == RISING, part, is_repeated);
    }
    let is_pure = corner < PURE_CORNERS;
    let is_highest = if is_pure {
        MASKS[number % MASKS.len()] >> corner & 1 == 1
    } else {
        corner > PURE_CORNERS
    };
    let of_its_place = if is_highest { End::Highest } else { End::Lowest };
    match part {
        Part::Shape => of_its_place,
        Part::Value | Part::Length | Part::Tests if is_pure || !is_repeated => of_its_place,
        // At its lowest, this one makes a tree a path.
        Part::Reach => End::Lowest,
        _ if is_pure => End::Lowest,
        _ => End::Random,
    }
}

/// Sorted lists are as long as can be, so there are few tests, and what is drawn once is highest.
fn sorted_end(rises: bool, part: Part, is_repeated: bool) -> End {
    match part {
        Part::Value if is_repeated && rises => End::Rising,
        Part::Value if is_repeated => End::Falling,
        Part::Value | Part::Length => End::Highest,
        Part::Shape if !rises => End::Highest,
        _ => End::Lowest,
    }
}
