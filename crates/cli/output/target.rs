//! The stream or the file behind an output.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    sync::Mutex,
    time::Duration,
};

use queens_engine::{
    Stopwatch, lock,
    whole_file::{Destination, Draft},
};
use same_file::Handle;

/// A reader that takes nothing for this long is not waited for, once the command is stopped.
const READER_PATIENCE: Duration = Duration::from_secs(1);
/// When the current write to a stream began.
static WAITING_SINCE: Mutex<Option<Stopwatch>> = Mutex::new(None);

pub enum Target {
    Standard(io::Stdout),
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Direct(File),
    /// The draft is made at the first write, so a long search that is killed leaves none.
    Replace {
        path: PathBuf,
        draft: Option<Draft>,
    },
}

impl Target {
    pub fn open(path: &Path) -> io::Result<Self> {
        match Destination::of(path)? {
            Destination::Descriptor(1) => Ok(Self::Standard(io::stdout())),
            Destination::Descriptor(_) | Destination::Special => {
                File::options().append(true).open(path).map(Self::Direct)
            }
            Destination::File(path) if Handle::stdin().is_ok_and(|own| is_at(&own, &path)) => {
                Err(io::Error::other("the command reads this file as its standard input"))
            }
            Destination::File(path) => {
                Draft::of(&path).map(|_| Self::Replace { path, draft: None })
            }
        }
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::Standard(out) => out.is_terminal(),
            Self::Direct(file) => file.is_terminal(),
            Self::Replace { .. } => false,
        }
    }

    /// The file that will be replaced, unless this is a stream.
    pub fn file(&self) -> Option<&Path> {
        if let Self::Replace { path, .. } = self { Some(path) } else { None }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Standard(out) => write_to_stream(out, bytes),
            Self::Direct(file) => write_to_stream(file, bytes),
            Self::Replace { draft: Some(draft), .. } => draft.file().write_all(bytes),
            Self::Replace { path, draft } => draft.insert(Draft::of(path)?).file().write_all(bytes),
        }
    }

    /// Puts a file in its place, with the first `length` bytes that were written.
    pub fn finish(self, length: u64) -> io::Result<()> {
        if let Self::Replace { draft: Some(mut draft), .. } = self {
            draft.file().set_len(length)?;
            draft.finish()?;
        }
        Ok(())
    }
}

fn write_to_stream(stream: &mut dyn Write, bytes: &[u8]) -> io::Result<()> {
    // In pieces, so that a reader that is taking a large answer is not thought to have stalled.
    let outcome = bytes.chunks(1 << 20).try_for_each(|piece| {
        *lock(&WAITING_SINCE) = Some(Stopwatch::start());
        stream.write_all(piece).and_then(|()| stream.flush())
    });
    *lock(&WAITING_SINCE) = None;
    outcome
}

/// Whether a write is stuck on a pipe that nobody reads.
pub fn is_stalled() -> bool {
    lock(&WAITING_SINCE).as_ref().is_some_and(|since| since.elapsed() > READER_PATIENCE)
}

/// Whether `path` names the open file.
pub fn is_at(handle: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|other| other == *handle)
}
