//! Where the answer goes. A file appears whole or not at all.
//!
//! A command marks the end of each part that is an answer in itself, such as a row. If it is then
//! stopped, its output ends at the last mark, and without a mark an earlier file stays. Outputs are
//! listed here, so that this happens even when another thread has to end the command.

mod sink;
mod target;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use queens_engine::lock;
pub use sink::Row;
use sink::Sink;
use target::Target;
pub use target::is_stalled;

use crate::{failure::Result, messages::advise};

pub struct Output(Arc<Shared>);

struct Shared {
    name: String,
    file: Option<PathBuf>,
    is_terminal: bool,
    /// `None` once the output has ended.
    sink: Mutex<Option<Sink>>,
}

impl Shared {
    /// Keeps the lock meanwhile, so that no other thread exits before the file is in its place.
    fn end<T: Default>(&self, how: impl FnOnce(Sink) -> io::Result<T>) -> io::Result<T> {
        let mut sink = lock(&self.sink);
        sink.take().map_or(Ok(T::default()), how).map_err(|error| explain(&self.name, &error))
    }
}

static OPENED: Mutex<Vec<Arc<Shared>>> = Mutex::new(Vec::new());

/// Whether the command will replace this open file.
pub fn will_replace(file: &same_file::Handle) -> bool {
    lock(&OPENED).iter().flat_map(|output| &output.file).any(|path| target::is_at(file, path))
}

/// Ends every unfinished output at its last whole answer. Unless the command `is_stopped`, it has
/// failed, and its files stay as they were.
pub fn cut_short(is_stopped: bool) -> io::Result<()> {
    let end = |output: &Arc<Shared>| {
        if output.end(|sink| sink.cut_short(is_stopped))?.is_some() {
            advise(format!("note: {} has the answers that were found in time", output.name));
        }
        Ok(())
    };
    let outputs = lock(&OPENED).clone();
    // One that fails must not keep the others from ending.
    Vec::from_iter(outputs.iter().map(end)).into_iter().collect()
}

impl Output {
    /// Fails now, rather than after a long search, if the file cannot be written.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let target = path.map_or(Ok(Target::Standard(io::stdout())), Target::open);
        let target = target.map_err(|error| explain(&name, &error))?;
        let (file, is_terminal) = (target.file().map(PathBuf::from), target.is_terminal());
        let sink = Mutex::new(Some(Sink::new(target)));
        let shared = Arc::new(Shared { name, file, is_terminal, sink });
        lock(&OPENED).push(shared.clone());
        Ok(Self(shared))
    }

    pub fn is_terminal(&self) -> bool {
        self.0.is_terminal
    }

    /// The columns of the terminal, if this is one.
    pub fn width(&self) -> Option<usize> {
        let width = || terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        self.is_terminal().then(width)
    }

    /// Whether to use colours and glyphs. If so, no name from a file may be written after this.
    pub fn start_colours(&mut self) -> bool {
        let is_set =
            |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
        let is_colourful = self.is_terminal()
            && !is_set("NO_COLOR", |value| !value.is_empty())
            && !is_set("TERM", |term| term == "dumb");
        self.change(|sink| _ = sink.disarmer.take_if(|_| is_colourful));
        is_colourful
    }

    /// Marks all that has been written as worth keeping, should the command be stopped.
    pub fn end_answer(&mut self) {
        self.change(Sink::end_answer);
    }

    /// Writes a row, and marks it if it is an answer.
    pub fn write_row(&mut self, row: &Row) -> io::Result<()> {
        self.with(|sink| sink.write_row(row))
    }

    /// Adds or changes rows that are written when the output ends, however it ends.
    pub fn hold(&mut self, change: impl FnOnce(&mut Vec<Row>)) {
        self.change(|sink| change(&mut sink.held));
    }

    /// Puts the file in its place, with all that was written.
    pub fn finish(self) -> Result {
        Ok(self.0.end(Sink::finish)?)
    }

    fn change(&mut self, action: impl FnOnce(&mut Sink)) {
        if let Some(sink) = lock(&self.0.sink).as_mut() {
            action(sink);
        }
    }

    fn with(&mut self, action: impl FnOnce(&mut Sink) -> io::Result<()>) -> io::Result<()> {
        let outcome = lock(&self.0.sink).as_mut().map_or(Ok(()), action);
        outcome.map_err(|error| explain(&self.0.name, &error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|sink| sink.write(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(Sink::flush)
    }
}

pub fn explain(name: &str, error: &io::Error) -> io::Error {
    use io::ErrorKind::{NotFound, QuotaExceeded, StorageFull};
    let remedy = match error.kind() {
        StorageFull | QuotaExceeded => "free some space, or write elsewhere",
        NotFound => "make its folder first",
        _ => "choose another place",
    };
    io::Error::new(error.kind(), format!("cannot write {name}: {error}; {remedy}"))
}
