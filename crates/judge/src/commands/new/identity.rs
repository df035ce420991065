//! Whether a problem is here already. A link alone cannot tell: a contest's page gives all its tasks
//! one link, and some judges send none.

use super::companion::Statement;
use crate::problems::links::{self, words};
use harness::workspace::{Settings, Workspace};

/// The letter or the number that a title starts with, as in `B2. Title` or `F - Title`.
fn index(title: &str) -> Option<String> {
    let (start, rest) = title.split_at(title.find(|letter: char| !letter.is_ascii_alphanumeric())?);
    let is_set_off = rest.trim_start().starts_with(['.', '-', ':', ')']);
    (is_set_off && (1..=3).contains(&start.len())).then(|| start.to_lowercase())
}

/// The link's name, with as much of the title as it takes to mean one problem.
pub fn name(link: &str, title: &str) -> String {
    let site = links::name(link);
    let own = match index(title) {
        _ if !links::is_shared(link) => return site,
        Some(index) if site.contains('_') => vec![index],
        _ => words(title),
    };
    Vec::from_iter(words(&site).into_iter().chain(own)).join("_")
}

/// The binary that solves it.
pub fn find<'w>(workspace: &'w Workspace, statement: &Statement) -> Option<&'w str> {
    let (wanted, title) = (name(&statement.link, &statement.title), statement.title.trim());
    let is_it = |settings: Settings| {
        let known = settings.title.as_deref().map(str::trim);
        let is_same = |link: &String| {
            // A title changes with the page's language, but then so does the link, or the index stays.
            let is_translation = !statement.link.is_empty()
                && (*link != statement.link
                    || known.and_then(index).is_some_and(|own| Some(own) == index(title)));
            name(link, known.unwrap_or_default()) == wanted
                && (known.is_none_or(|known| known == title) || is_translation)
        };
        settings.links.iter().any(is_same)
            || settings.links.is_empty() && known.is_some() && is_same(&String::new())
    };
    let mut binaries = workspace.binaries().into_iter();
    binaries
        .find(|&binary| Settings::stored(binary, None).is_ok_and(is_it))
        .map(|binary| binary.name)
}
