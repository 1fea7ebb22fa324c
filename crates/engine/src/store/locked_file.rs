//! A checkpoint's file, which one count at a time may use.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::whole_file::{Draft, plain_file};

/// The system drops the lock when its process ends, however it ends.
#[derive(Debug)]
pub(super) struct LockedFile {
    path: PathBuf,
    file: File,
}

impl LockedFile {
    /// Opens the file, or makes an empty one. Fails with `WouldBlock` if another count has it.
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = plain_file(path)?;
        // NFS grants an exclusive lock only to a descriptor that may write.
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::ErrorKind::WouldBlock.into(),
            TryLockError::Error(why) => {
                io::Error::other(format!("its file system cannot lock it ({why})"))
            }
        })?;
        // If another count has replaced the file meanwhile, it holds the lock on the new one.
        let stamp = |found: fs::Metadata| (found.len(), found.modified().ok());
        if stamp(file.metadata()?) != stamp(fs::metadata(&path)?) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Self { path, file })
    }

    pub fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.read_to_end(&mut bytes).map(|_| bytes)
    }

    /// A draft is locked before it takes the old one's place, so the name is never free.
    pub fn replace(&mut self, line: &str) -> io::Result<()> {
        let mut draft = Draft::of(&self.path)?;
        writeln!(draft.file(), "{line}")?;
        self.file = draft.finish()?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_file_is_locked_through_a_descriptor_that_may_write() {
        let old = tempfile::NamedTempFile::new().unwrap();
        let mut locked = LockedFile::open(old.path()).unwrap();
        assert!(locked.file.write_all(b"x").is_ok());
        assert_eq!(LockedFile::open(old.path()).unwrap_err().kind(), io::ErrorKind::WouldBlock);
    }
}
