//! The one way in which files are written: whole or not at all, and through any links.
//!
//! The bytes go to a *draft* beside the file, which then takes the file's place in one step.

mod leftovers;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
};

use tempfile::NamedTempFile;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// What a path leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A plain file, or the place for a new one. The path is no link.
    File(PathBuf),
    /// A descriptor that the process has open, as `/dev/stdout` is number 1.
    Descriptor(u32),
    /// A device, a pipe or a folder, which cannot be replaced.
    Special,
}

impl Destination {
    /// Follows the links from `path`, even where the last leads to nothing yet.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
            let Some(name) = path.file_name().filter(|_| !ends_in_separator) else {
                return Err(io::ErrorKind::IsADirectory.into());
            };
            let folder = fs::canonicalize(folder_of(&path))?;
            if let Some(number) = name.to_str().and_then(|name| name.parse().ok())
                && (folder == Path::new("/dev/fd")
                    || fs::canonicalize("/proc/self/fd").is_ok_and(|own| own == folder))
            {
                return Ok(Self::Descriptor(number));
            }
            let found = folder.join(name);
            match fs::symlink_metadata(&found) {
                _ if fs::metadata(&found).is_ok_and(|end| !end.is_file()) => {
                    return Ok(Self::Special);
                }
                Ok(link) if link.is_symlink() => path = folder.join(fs::read_link(&found)?),
                _ => return Ok(Self::File(found)),
            }
        }
        Err(io::Error::other("its links lead round in a circle"))
    }
}

/// The plain file that `path` leads to, which need not exist yet.
pub fn plain_file(path: &Path) -> io::Result<PathBuf> {
    match Destination::of(path)? {
        Destination::File(path) => Ok(path),
        _ => Err(io::Error::other("not a plain file")),
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The next content of a file. If it is dropped instead of finished, the file stays as it was.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    _listed: Listed,
}

impl Draft {
    /// Starts a draft of a [`Destination::File`], with the permissions that it has or would get.
    /// Fails if the file is read-only. The draft is locked for as long as it is open.
    pub fn of(target: &Path) -> io::Result<Self> {
        if is_read_only(target) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let mut drafts = drafts();
        let folder = target.parent().unwrap_or(Path::new("."));
        leftovers::clear(folder, target);
        let file = tempfile::Builder::new()
            .prefix(&leftovers::prefix(target))
            .make_in(folder, leftovers::create_locked)?;
        if let Ok(old) = fs::metadata(target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        drafts.push(file.path().to_owned());
        Ok(Self { _listed: Listed(file.path().to_owned()), file, target: target.to_owned() })
    }

    /// Where to write.
    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    /// Puts the draft in the file's place, and gives it back still open.
    pub fn finish(self) -> io::Result<File> {
        self.file.as_file().sync_all()?;
        let _drafts = drafts();
        Ok(self.file.persist(&self.target)?)
    }
}

/// A rename asks only the folder for permission, so the file is asked here. One that nobody may
/// write is read-only for root too.
fn is_read_only(path: &Path) -> bool {
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    fs::metadata(path).is_ok_and(|found| {
        found.permissions().readonly()
            || File::options().append(true).open(path).is_err_and(is_denied)
    })
}

/// Removes every unfinished draft, and lets no thread start or finish one while `exit` runs.
pub fn abandon_drafts(exit: impl FnOnce()) {
    let drafts = drafts();
    drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
    exit();
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    crate::pool::lock(&DRAFTS)
}

/// A draft's entry among those that [`abandon_drafts`] removes.
#[derive(Debug)]
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().retain(|draft| *draft != self.0);
    }
}
