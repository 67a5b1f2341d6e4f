//! Errors.

use std::{fmt, io};

use crate::ffi::promised;
use crate::handle::{Out, allocated};
use crate::sys;

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

enumeration! {
    /// The cause of an [`Error`], for programs to act on.
    pub enum ErrorKind {
        /// A value is out of range, or contradicts another.
        Argument = BS_ERROR_ARGUMENT,
        /// Memory ran out.
        Memory = BS_ERROR_MEMORY,
        /// A name matches nothing, or more than one thing.
        NotFound = BS_ERROR_NOT_FOUND,
        /// Text or saved bytes are not in the expected form.
        Parse = BS_ERROR_PARSE,
        /// The input is past one of the library's [limits](crate::limits).
        Limit = BS_ERROR_LIMIT,
        /// The rules forbid the move, play or situation.
        Illegal = BS_ERROR_ILLEGAL,
        /// The call does not fit the value's state: the game is over, say.
        State = BS_ERROR_STATE,
        /// Reading or writing failed. The error's source is the [`io::Error`].
        Io = BS_ERROR_IO,
        /// A progress callback asked to stop.
        Cancelled = BS_ERROR_CANCELLED,
        /// The input needs a newer release of the library.
        Version = BS_ERROR_VERSION,
        ..Unknown
    }
}

/// Why a call failed. It displays as one line, which starts with the position if there is one.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    line: Option<u64>,
    column: Option<u64>,
    source: Option<io::Error>,
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong, without the position.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the input that is at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The column at fault (a character, or in a table a field), from 1.
    pub fn column(&self) -> Option<u64> {
        self.column
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            line: None,
            column: None,
            source: None,
        }
    }

    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Argument, message)
    }

    pub(crate) fn from_status(status: i32) -> Self {
        let message = promised(static_text!(bs_status_message(status)));
        Self::new(ErrorKind::from_code(status), message)
    }

    /// Replaces the general message of a bare status.
    pub(crate) fn saying(self, message: impl Into<String>) -> Self {
        Self::new(self.kind, message)
    }

    pub(crate) fn caused_by(self, source: Option<io::Error>) -> Self {
        Self { source, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.source.as_ref()?)
    }
}

handle! {
    /// The library's error object, which lives for one call.
    pub(crate) struct Details(bs_error_t, bs_error_free);
}

impl Details {
    pub(crate) fn new() -> Self {
        let mut out = Out::new();
        allocated(status!(bs_error_new(&mut out)));
        promised(out.take())
    }

    /// The result of the call that was given this object and returned `status`.
    pub(crate) fn check(&self, status: i32) -> Result<()> {
        check(status).map_err(|error| self.explain(error))
    }

    /// Adds the details to the bare `error` of the call that was given this object.
    pub(crate) fn explain(&self, error: Error) -> Error {
        if error.kind.code() != call!(bs_error_status(self)) {
            return error;
        }
        let message: &str = promised(borrow!(bs_error_message(self)));
        Error {
            line: position(read!(bs_error_line(self))),
            column: position(read!(bs_error_column(self))),
            ..error.saying(message)
        }
    }
}

/// A line or column, for which the library has 0 when there is none.
pub(crate) fn position(number: u64) -> Option<u64> {
    (number > 0).then_some(number)
}

pub(crate) fn check(status: i32) -> Result<()> {
    match status {
        sys::BS_OK => Ok(()),
        _ => Err(Error::from_status(status)),
    }
}

/// Does what `attempt!` does, for a call that cannot go through it.
pub(crate) fn attempt(call: impl FnOnce(&mut Details) -> i32) -> Result<()> {
    let mut details = Details::new();
    let status = call(&mut details);
    details.check(status)
}
