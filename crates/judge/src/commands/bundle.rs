//! `scripts/bundle`: a binary as one source file.

use crate::cli::terminal::{note, print};
use crate::cli::Arguments;
use crate::problems::{names, Selection};
use crate::submission::{file, Submission, TIGHTEST_SOURCE_LIMIT};
use bundle::Finding;
use harness::Result;
use std::ffi::OsString;

pub const HELP: &str = "Usage: scripts/bundle [BINARY] [FLAGS]

Prints BINARY and the library code that it uses as one source file, and makes sure that it compiles.
This is the same file that scripts/submit makes. The bundled program takes no flags.

  -o FILE       write it to FILE; an existing file is replaced only if it is an unedited bundle
  --tuned       add fastio's fastest code, for a problem where I/O takes most of the time;
                the setting tuned = true does the same
  --keep CRATE  leave CRATE out of the file, because the judge has it; may be repeated;
                the setting keep = [\"CRATE\"] does the same";

pub fn run(arguments: Vec<OsString>) -> Result<bool> {
    let arguments = Arguments::parse(arguments, &["--tuned"], &["-o", "--keep"])?;
    let destination = arguments.path("-o");
    let workspace = crate::problems::workspace()?;
    let named = names::find_one(&workspace, &arguments.names)?;
    let binary = named.binary;
    if let Some(path) = &destination {
        file::refuse_to_lose(path)?;
    }
    let settings =
        Selection::new(&arguments)?.prepare_with(&workspace, named, Vec::new())?.settings;
    let Submission { text, finding, .. } = Submission::new(&workspace, binary, &settings)?;
    match destination {
        Some(path) => file::save(&path, &text)?,
        None => print(&text),
    }
    note!("{}: {} bytes", binary.name, text.len());
    let limit = settings.source_limit().unwrap_or(TIGHTEST_SOURCE_LIMIT);
    if text.len() > limit {
        note!("warning: some judges take at most {limit} bytes");
    }
    if let Some(Finding::Fault(why)) = finding {
        note!("warning: {why}");
    }
    Ok(true)
}
