//! The files that a command reads. None of them may be one that it will replace.

use std::{fs::File, path::Path};

use queens::Error;
use same_file::Handle;

use crate::output;

/// Outputs are opened first, so a clash is refused here, before any search.
pub fn open(path: impl AsRef<Path>) -> Result<File, Error> {
    let file = File::open(&path)
        .map_err(|error| Error::unreadable(error).named(path.as_ref().display()))?;
    let handle = file.try_clone().and_then(Handle::from_file);
    if handle.is_ok_and(|own| output::will_replace(&own)) {
        let cause =
            "the command reads this file, and its output would replace it; write to another";
        return Err(Error::invalid(cause).named(path.as_ref().display()));
    }
    Ok(file)
}
