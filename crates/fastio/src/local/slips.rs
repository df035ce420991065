//! The checks for slips that leave every token valid: text after the end, and rows astray.
//!
//! A submission has only `expect_end`, since some judges' data has both.

use super::messages::say;
use super::rows::Rows;
use super::terminal::has_a_line_waiting;
use crate::core::error::{Error, Result};
use crate::core::is_space;
use crate::core::reader::Reader;

const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

impl Reader<'_> {
    /// Announces that a grid of tokens comes next. Unless it has a row to a line, or is all on one
    /// line, [`finish`](Self::finish) refuses the input.
    ///
    /// ```
    /// let mut input = fastio::Reader::new("3 2\n1 2 3\n4 5 6\n".as_bytes());
    /// let (rows, columns) = input.read()?;
    /// input.expect_rows(rows, columns);
    /// input.matrix::<u8>(rows, columns)?;
    /// assert!(input.finish().unwrap_err().to_string().contains("swapped"));
    /// # Ok::<(), fastio::Error>(())
    /// ```
    pub fn expect_rows(&mut self, rows: usize, columns: usize) {
        if self.expect_good_rows().is_ok() {
            let (trail, read) = self.trail();
            let (line, last_byte) = (trail.cursor(read).line + 1, read.last().unwrap_or(&b'\n'));
            *trail.grid(read) = Some(Rows::new(rows, columns, line, *last_byte));
        }
    }

    /// Refuses the input if a token is left, or a grid's lines were not its rows. It reads a file or
    /// a pipe to its end, and at a terminal looks only at the lines that have been entered.
    ///
    /// [`strict::run`](crate::strict::run) calls this, and holds the answer back until then. Call it
    /// sooner to let a long answer flow.
    pub fn finish(&mut self) -> Result {
        self.expect_good_rows()?;
        let advice = "check that the counts are right, and that no number has a space in it";
        self.wait_unless_typed()?;
        let checked = self.expect_nothing_yet("the end of input");
        checked.map_err(|error| Error::new(format!("{error}; {advice}")))?;
        self.trail().0.is_cleared.set(true);
        Ok(())
    }

    /// Refuses a further token as [`finish`](Self::finish) does. `what` names the end that was
    /// expected instead.
    pub fn expect_end(&mut self, what: &str) -> Result {
        self.wait_unless_typed()?;
        self.expect_nothing_yet(what)
    }

    /// Refuses a further token that has already arrived.
    pub(super) fn expect_nothing_yet(&self, what: &str) -> Result {
        let (cursor, unread) = self.unread();
        let Some(start) = unread.iter().position(|&byte| !is_space(byte)) else { return Ok(()) };
        let token = unread[start..].split(|&byte| is_space(byte)).next().unwrap_or_default();
        Err(cursor.after(&unread[..start]).expected(what, token))
    }

    /// Judges every line that was read, the last too.
    pub(super) fn expect_good_rows(&mut self) -> Result {
        let (trail, read) = self.trail();
        if let Some(grid) = trail.grid(read) {
            grid.end_line();
        }
        self.expect_good_rows_so_far()
    }

    /// Judges the lines that a later token has followed.
    pub(super) fn expect_good_rows_so_far(&mut self) -> Result {
        let (trail, read) = self.trail();
        trail.grid(read).as_ref().map_or(Ok(()), Rows::verdict)
    }

    fn wait_unless_typed(&mut self) -> Result {
        if !self.trail().0.is_typed {
            return self.at_end().map(drop);
        }
        // A terminal gives a line at a time, even of a paste.
        while self.expect_nothing_yet("").is_ok() && has_a_line_waiting() && self.refill()? {}
        Ok(())
    }

    pub(crate) fn say_how_to_end(&mut self) {
        let (trail, _) = self.trail();
        if trail.is_typed && !std::mem::replace(&mut trail.is_told_how_to_end, true) {
            say(format!("note: this reads to the end of input; press {END_KEYS} to end it"));
        }
    }
}
