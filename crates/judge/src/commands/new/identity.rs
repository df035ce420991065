//! Whether a problem is here already. A link alone cannot tell: a contest's page gives all its tasks
//! one link, and some judges send none.

use super::companion::Statement;
use super::names;
use harness::workspace::links::{self, words};
use harness::workspace::{Binary, Settings, Workspace};
use harness::Result;

/// The letter or the number that a title starts with, as in `B2. Title` or `F - Title`.
fn index(title: &str) -> Option<String> {
    let (start, rest) = title.split_at(title.find(|letter: char| !letter.is_ascii_alphanumeric())?);
    let is_set_off = rest.trim_start().starts_with(['.', '-', ':', ')']);
    (is_set_off && (1..=3).contains(&start.len())).then(|| start.to_lowercase())
}

/// The link's name, with as much of the title as it takes to mean one problem.
fn name(link: &str, title: &str) -> String {
    let site = links::name(link);
    let own = match index(title) {
        _ if !links::is_shared(link) => return site,
        Some(index) if site.contains('_') => vec![index],
        _ => words(title),
    };
    Vec::from_iter(words(&site).into_iter().chain(own)).join("_")
}

/// In a contest its letter, and otherwise the name that its link suggests, with a number after it if
/// another problem has that.
pub fn unused_name(workspace: &Workspace, statement: &Statement) -> Result<String> {
    let is_it = |binary: &Binary| {
        // One that was not imported has no title. The new one is then practice for it.
        let is_a_copy = |known: Settings| {
            (known.title.is_some() || binary.practises()) && is_same(&known, statement)
        };
        Settings::stored(*binary, None).is_ok_and(is_a_copy)
    };
    if let Some(Binary { name, .. }) = workspace.binaries().into_iter().find(is_it) {
        return Err(format!(
            "this problem is already here as {name}, which is left alone; give a NAME to start it again"
        ));
    }
    let base = names::valid(&name(&statement.link, &statement.title));
    let letter = if workspace.is_one_round { letter(statement, &base) } else { None };
    let numbered = (2..1000).map(|number| format!("{base}_{number}"));
    let mut candidates = letter.into_iter().chain([base.clone()]).chain(numbered);
    candidates
        .find(|name| names::check(workspace, name).is_ok())
        .ok_or(format!("every name like {base} is taken; give a NAME"))
}

/// Its index within its contest, such as `b2`, from its title or else from the end of its `name`.
fn letter(statement: &Statement, name: &str) -> Option<String> {
    let last = name.rsplit('_').next()?;
    let is_an_index = last.trim_end_matches(|letter: char| letter.is_ascii_digit()).len() == 1;
    index(statement.title.trim()).or(is_an_index.then(|| last.into()))
}

/// In doubt it is not: a second copy costs less than a problem that cannot be imported.
pub fn is_same(known: &Settings, statement: &Statement) -> bool {
    let title = statement.title.trim();
    let known_title = known.title.as_deref().map(str::trim);
    // A title changes with the page's language, but its index stays.
    let is_translation = !statement.link.is_empty()
        && index(title).is_some()
        && known_title.and_then(index) == index(title);
    let has_its_title = known_title.is_none_or(|known| known == title) || is_translation;
    let leads_to_it = |link: &String| {
        name(link, known_title.unwrap_or_default()) == name(&statement.link, title)
            && links::rest(link) == links::rest(&statement.link)
    };
    match known.links() {
        [] => known_title == Some(title) && statement.link.is_empty(),
        links => has_its_title && links.iter().any(leads_to_it),
    }
}
