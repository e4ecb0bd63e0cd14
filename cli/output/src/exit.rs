//! How the program ends: its message and its exit status.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use connect4_rules::text::printable;

const SUCCESS: i32 = 0;
const FAILURE: i32 = 1;
const WRONG_USE: i32 = 2;

/// The result of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Everything was answered.
    Complete,
    /// Some input was refused or went unanswered, and the user has been told.
    Incomplete,
}

/// A wrong use of the command line that the argument parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic on a closed stream,
/// and it escapes any control characters that the message quotes.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "connect4: {}", printable(&message.to_string()));
}

/// Reports an error, and gives the exit status. A reader that closed the pipe is no error.
pub fn code(result: anyhow::Result<Status>) -> i32 {
    match result {
        Ok(Status::Complete) => SUCCESS,
        Ok(Status::Incomplete) => FAILURE,
        Err(error) if is_closed_pipe(&error) => SUCCESS,
        Err(error) => {
            warn(format_args!("{error:#}"));
            if error.is::<UsageError>() { WRONG_USE } else { FAILURE }
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
