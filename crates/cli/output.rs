//! Where the answer goes. A file appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{failure::Result, interrupt};

pub struct Output {
    name: String,
    target: Target,
}

enum Target {
    Standard(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    /// The draft is made at the first write, so a long search that is killed leaves none.
    Replace {
        path: PathBuf,
        draft: Option<NamedTempFile>,
    },
}

impl Output {
    /// Fails now, rather than after a long search, if the file cannot be written.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self {
                name: "standard output".to_owned(),
                target: Target::Standard(io::stdout()),
            });
        };
        let name = path.display().to_string();
        let target = match fs::metadata(path) {
            Ok(found) if !found.is_file() => {
                File::options().write(true).open(path).map(Target::Direct)
            }
            _ if name.ends_with(std::path::is_separator) => Err(io::ErrorKind::IsADirectory.into()),
            _ => {
                let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
                draft_of(&path).map(|_| Target::Replace { path, draft: None })
            }
        };
        Ok(Self { target: target.map_err(|error| explain(&name, &error))?, name })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(&self.target, Target::Standard(out) if out.is_terminal())
    }

    /// Whether to use colours and glyphs.
    pub fn is_colourful(&self) -> bool {
        let is_set =
            |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
        self.is_terminal()
            && !is_set("NO_COLOR", |value| !value.is_empty())
            && !is_set("TERM", |term| term == "dumb")
    }

    /// Puts the file in its place. An output that is dropped instead leaves no file.
    pub fn finish(mut self) -> Result {
        self.flush()?;
        if let Target::Replace { path, draft: Some(draft) } = self.target {
            let saved = draft.as_file().sync_all().and_then(|()| Ok(draft.persist(path)?));
            saved.map_err(|error| explain(&self.name, &error))?;
        }
        Ok(())
    }

    fn with<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let outcome = match &mut self.target {
            Target::Standard(out) => action(out),
            Target::Direct(file) => action(file),
            Target::Replace { draft: Some(draft), .. } => action(draft.as_file_mut()),
            Target::Replace { path, draft } => draft_of(path).and_then(|new| {
                interrupt::pending().file = Some(new.path().to_owned());
                action(draft.insert(new).as_file_mut())
            }),
        };
        outcome.map_err(|error| explain(&self.name, &error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|out| out.flush())
    }
}

/// A new file beside `path`, with the permissions that `path` has or would get.
fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new()
        .prefix(".queens-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn explain(name: &str, error: &io::Error) -> io::Error {
    let remedy = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space, or write elsewhere"
        }
        io::ErrorKind::NotFound => "make its folder first",
        _ => "choose another place",
    };
    io::Error::new(error.kind(), format!("cannot write {name}: {error}; {remedy}"))
}
