//! The files that a command reads.

use std::{fs::File, io, path::Path};

pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
    File::open(path)
}
