//! A new problem that is one of the workspace's, to be solved again.

use super::companion::{Practice, Statement};
use super::identity::is_same;
use crate::problems::names::find_original;
use harness::judging::Named;
use harness::workspace::{links, Binary, Settings, Workspace};
use harness::Result;
use text::clip;

/// The problem that was `asked` for, or else the one that has the new problem's `name` or link.
pub fn find(
    workspace: &Workspace,
    asked: Option<&str>,
    name: &str,
    statement: &Statement,
) -> Result<Option<Practice>> {
    let called = |name: &str| find_original(workspace, name).ok().filter(|it| it.name() == name);
    let has_its_link = |binary: &Binary| {
        let is_it = Settings::stored(*binary, None).is_ok_and(|known| is_same(&known, statement));
        is_it && !binary.practises()
    };
    let by_link = || {
        let binary = workspace.binaries().into_iter().find(has_its_link)?;
        let site = called(&links::name(&statement.link)).filter(|it| it.binary.name == binary.name);
        site.or_else(|| called(binary.name))
    };
    let asked = asked.map(|other| find_original(workspace, other)).transpose()?;
    let by_name = || called(name).filter(|_| statement.link.is_empty());
    asked.or_else(by_link).or_else(by_name).map(describe).transpose()
}

fn describe(original: Named) -> Result<Practice> {
    let is_its_page =
        |link: &&str| original.site.as_ref().is_none_or(|site| links::name(link) == *site);
    let pages = Vec::from_iter(Settings::stored_links(original.binary).filter(is_its_page));
    let mut format = format!("`cargo run -q --bin {} -- --help`", original.binary.name);
    // Of several pages, each may have smaller limits than the cases.
    if let [page] = pages[..] {
        format += &format!(", and at {}", clip(page, 200));
    }
    let settings = Settings::stored(original.binary, original.site.as_deref())?;
    let files = [settings.input_file, settings.output_file];
    Ok(Practice { name: original.name().into(), format, files })
}
