//! Team files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::callback::{self, Callback};
use crate::ffi::{Argument, promised};
use crate::handle::create;
use crate::{Error, ErrorKind, Result, sys};

enumeration! {
    /// The forms of a team file.
    pub enum TeamFormat {
        /// Batting lines under a header.
        Csv = BS_FORMAT_CSV,
        /// A team's name, and nine lines `NAME HIT SACRIFICE`.
        Classic = BS_FORMAT_CLASSIC,
        ..Unknown
    }
}

handle! {
    /// The rows of a table of batting lines, or of one classic team. The form, the encoding and the
    /// separator are told by content. A [`Roster`](crate::Roster) makes a team of them.
    pub struct TeamFile(bs_team_file_t, bs_team_file_free);
}
debug!(TeamFile, "TeamFile", format);

impl TeamFile {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::read(File::open(path).map_err(|cause| {
            Error::new(ErrorKind::Io, format!("cannot open {path:?}")).caused_by(Some(cause))
        })?)
    }

    /// Reads all of `input`. The figures in a row are not judged until the row could be chosen, so
    /// that one bad row does not spoil a league's file.
    pub fn read<R: Read>(input: R) -> Result<Self> {
        let mut input = Callback::new(input);
        let context = input.context();
        // SAFETY: The context has the type that the function expects, and outlives the call. The
        // other pointers come from references.
        let file = create(|out, error| unsafe {
            sys::bs_team_file_new_stream(Some(callback::read::<R>), context, out.raw(), error.raw())
        });
        input.finish(file)
    }

    /// Which form the file has.
    pub fn format(&self) -> TeamFormat {
        TeamFormat::from_code(call!(bs_team_file_format(self)))
    }

    /// The headings, as the file spells them.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..call!(bs_team_file_column_count(self)))
            .map(move |column| promised(borrow!(bs_team_file_column_name(self, column))))
    }

    /// The rows, without titles, headers, totals and the like.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..call!(bs_team_file_row_count(self))).map(|index| Row { file: self, index })
    }

    /// Row number `index`.
    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        let index = i32::try_from(index).ok()?;
        (index < call!(bs_team_file_row_count(self))).then_some(Row { file: self, index })
    }
}

/// A batting line of a [`TeamFile`].
#[derive(Clone, Copy)]
pub struct Row<'a> {
    file: &'a TeamFile,
    index: i32,
}
debug!(Row<'_>, "Row", name, line);

impl<'a> Row<'a> {
    /// The player: first name first, and without marks such as `*`.
    pub fn name(&self) -> &'a str {
        promised(borrow!(bs_team_file_row_name(self.file, self.index)))
    }

    /// The line of the file on which the row starts.
    pub fn line(&self) -> u64 {
        read!(bs_team_file_row_line(self.file, self.index))
    }

    /// The text in each column, without quotes and outer spaces; "" where the row is short.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &'a str> + use<'a> {
        let Self { file, index } = *self;
        (0..call!(bs_team_file_column_count(file)))
            .map(move |column| promised(borrow!(bs_team_file_cell(file, index, column))))
    }
}
