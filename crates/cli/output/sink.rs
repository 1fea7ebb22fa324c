//! An output's buffer, which knows how much of what it was given is worth keeping.

use std::{io, mem, path::PathBuf};

use super::target::Target;
use crate::terminal::Disarmer;

/// The bytes that are gathered before they are passed on.
const BUFFER: usize = 1 << 16;

/// The lines about one graph of a table.
#[derive(Default)]
pub struct Row {
    pub text: Vec<u8>,
    /// What it adds to each of the parts that follow all the rows: the further panels of a table that is
    /// too wide for one, or the end of a LaTeX table.
    pub sequels: Vec<String>,
    /// False if it only says that nothing is known.
    pub is_answer: bool,
}

pub struct Sink {
    target: Target,
    /// For a terminal, unless it is being sent our own colours.
    pub disarmer: Option<Disarmer>,
    buffer: Vec<u8>,
    /// The bytes that have gone to the target.
    passed_on: u64,
    /// The bytes up to the end of the last whole answer.
    answered: u64,
    /// Rows that will follow all that is written, and may yet be improved.
    pub held: Vec<Row>,
    /// What follows the last row, however the output ends.
    sequels: Vec<String>,
}

impl Sink {
    pub fn new(target: Target) -> Self {
        let disarmer = target.is_terminal().then(Disarmer::default);
        Self {
            target,
            disarmer,
            buffer: Vec::new(),
            passed_on: 0,
            answered: 0,
            held: Vec::new(),
            sequels: Vec::new(),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let shown = self.disarmer.as_mut().map(|disarmer| disarmer.disarm(bytes));
        let bytes = shown.as_deref().unwrap_or(bytes);
        if self.buffer.len() + bytes.len() >= BUFFER {
            self.flush()?;
        }
        // What comes in large pieces has been gathered already.
        if self.buffer.is_empty() && bytes.len() >= BUFFER / 2 {
            self.passed_on += bytes.len() as u64;
            return self.target.write(bytes);
        }
        self.buffer.extend(bytes);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.passed_on += self.buffer.len() as u64;
        let outcome = self.target.write(&self.buffer);
        self.buffer.clear();
        outcome
    }

    pub fn end_answer(&mut self) {
        self.answered = self.passed_on + self.buffer.len() as u64;
    }

    pub fn write_row(&mut self, row: &Row) -> io::Result<()> {
        self.write(&row.text)?;
        self.sequels.resize(self.sequels.len().max(row.sequels.len()), String::new());
        self.sequels.iter_mut().zip(&row.sequels).for_each(|(sequel, more)| *sequel += more);
        // A stream has no earlier content to lose.
        if row.is_answer || self.target.file().is_none() && !row.text.is_empty() {
            self.end_answer();
        }
        Ok(())
    }

    /// Ends with all that was written.
    pub fn finish(mut self) -> io::Result<()> {
        self.release()?;
        self.write(self.sequels.concat().as_bytes())?;
        self.flush()?;
        self.target.finish(self.passed_on)
    }

    /// Ends with the whole answers. A file gets them only if the command `is_stopped`, and has not
    /// failed. Its path is then returned.
    pub fn cut_short(mut self, is_stopped: bool) -> io::Result<Option<PathBuf>> {
        let file = self.target.file().map(PathBuf::from);
        if file.is_some() && !is_stopped {
            return Ok(None);
        }
        self.release()?;
        if self.answered == 0 {
            return Ok(None);
        }
        self.buffer.truncate(self.answered.saturating_sub(self.passed_on) as usize);
        // Rows are whole, so a table has passed on nothing past its last answer.
        self.write(self.sequels.concat().as_bytes())?;
        self.flush()?;
        self.target.finish(self.answered + self.sequels.concat().len() as u64).map(|()| file)
    }

    fn release(&mut self) -> io::Result<()> {
        mem::take(&mut self.held).iter().try_for_each(|row| self.write_row(row))
    }
}
