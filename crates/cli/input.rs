//! The files that a command reads. None of them may be one that it will replace.

use std::{fs::File, io, path::Path};

use same_file::Handle;

use crate::output;

/// Outputs are opened first, so a clash is refused here, before any search.
pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
    let file = File::open(path)?;
    let handle = file.try_clone().and_then(Handle::from_file);
    if handle.is_ok_and(|own| output::files().iter().any(|path| is_at(&own, path))) {
        let cause =
            "the command reads this file, and its output would replace it; write to another";
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, cause));
    }
    Ok(file)
}

/// Whether standard input comes from this plain file.
pub fn is_redirected_from(path: &Path) -> bool {
    Handle::stdin().is_ok_and(|own| is_at(&own, path))
}

fn is_at(handle: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|other| other == *handle)
}
