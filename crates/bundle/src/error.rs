//! Why there is no file.

/// Only a refusal says anything about the user's code.
#[derive(Debug)]
pub enum Error {
    /// The code does not compile, or one file cannot hold it.
    Refused(String),
    /// The work could not be done, as on a full disk.
    CannotRun(String),
}

impl From<String> for Error {
    fn from(why: String) -> Error {
        Error::CannotRun(why)
    }
}

impl From<Error> for String {
    fn from(error: Error) -> String {
        let (Error::Refused(why) | Error::CannotRun(why)) = error;
        why
    }
}
