//! Where the answer goes. A file appears whole or not at all.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use queens_engine::whole_file::{Destination, Draft};

use crate::{failure::Result, terminal::Disarmer};

pub struct Output {
    name: String,
    target: Target,
    /// For a terminal, unless it is being sent our own colours.
    disarmer: Option<Disarmer>,
}

enum Target {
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
    fn open(path: &Path) -> io::Result<Self> {
        match Destination::of(path)? {
            Destination::Descriptor(1) => Ok(Self::Standard(io::stdout())),
            Destination::Descriptor(_) | Destination::Special => {
                File::options().append(true).open(path).map(Self::Direct)
            }
            Destination::File(path) => {
                Draft::of(&path).map(|_| Self::Replace { path, draft: None })
            }
        }
    }

    fn is_terminal(&self) -> bool {
        match self {
            Self::Standard(out) => out.is_terminal(),
            Self::Direct(file) => file.is_terminal(),
            Self::Replace { .. } => false,
        }
    }
}

impl Output {
    /// Fails now, rather than after a long search, if the file cannot be written.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let target = path.map_or(Ok(Target::Standard(io::stdout())), Target::open);
        let target = target.map_err(|error| explain(&name, &error))?;
        Ok(Self { name, disarmer: target.is_terminal().then(Disarmer::default), target })
    }

    pub fn is_terminal(&self) -> bool {
        self.target.is_terminal()
    }

    /// Whether to use colours and glyphs. If so, no name from a file may be written after this.
    pub fn start_colours(&mut self) -> bool {
        let is_set =
            |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
        let is_colourful = self.is_terminal()
            && !is_set("NO_COLOR", |value| !value.is_empty())
            && !is_set("TERM", |term| term == "dumb");
        self.disarmer.take_if(|_| is_colourful);
        is_colourful
    }

    /// Puts the file in its place. An output that is dropped instead leaves no file.
    pub fn finish(mut self) -> Result {
        self.flush()?;
        if let Target::Replace { draft: Some(draft), .. } = self.target {
            draft.finish().map_err(|error| explain(&self.name, &error))?;
        }
        Ok(())
    }

    fn with<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let outcome = match &mut self.target {
            Target::Standard(out) => action(out),
            Target::Direct(file) => action(file),
            Target::Replace { draft: Some(draft), .. } => action(draft.file()),
            Target::Replace { path, draft } => {
                Draft::of(path).and_then(|new| action(draft.insert(new).file()))
            }
        };
        outcome.map_err(|error| explain(&self.name, &error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.disarmer.as_mut().map(|disarmer| disarmer.disarm(bytes)) {
            Some(shown) => self.with(|out| out.write_all(&shown)).map(|()| bytes.len()),
            None => self.with(|out| out.write(bytes)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|out| out.flush())
    }
}

pub fn explain(name: &str, error: &io::Error) -> io::Error {
    let remedy = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space, or write elsewhere"
        }
        io::ErrorKind::NotFound => "make its folder first",
        _ => "choose another place",
    };
    io::Error::new(error.kind(), format!("cannot write {name}: {error}; {remedy}"))
}
