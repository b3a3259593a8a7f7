//! How commands print and fail. Nothing here panics when a stream is closed, as `println!` does.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::format::LoadError;

/// Why a command did not succeed.
pub enum CommandError {
    /// A file could not be read or written. The message begins with its name.
    BadFile(String),
    /// The arguments ask for something that cannot be done.
    WrongCall(String),
    /// Faults that have each been reported already.
    Reported,
}

impl CommandError {
    pub fn report(self) -> ExitCode {
        if !matches!(self, Self::Reported) {
            complain(&self);
        }
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}

impl Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadFile(message) => f.write_str(message),
            Self::WrongCall(cause) => write!(f, "error: {cause}"),
            Self::Reported => Ok(()),
        }
    }
}

impl From<LoadError> for CommandError {
    fn from(error: LoadError) -> Self {
        Self::BadFile(error.to_string())
    }
}

/// Prints a line of the result. A reader that has had enough, such as `head`, is no failure.
pub fn print(line: impl Display) -> Result<(), CommandError> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CommandError::BadFile(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Prints a line to stderr, if it can.
pub fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
