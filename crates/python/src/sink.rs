//! Where a writer's bytes go: into a file, whole or not at all, or back to Python.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use pyo3::{prelude::*, types::PyBytes};
use queens::{
    Control, Error, Setting,
    front::{self, formats},
};
use queens_engine::whole_file::{Destination, Draft};

use crate::{error::Result, run::watch};

/// The format that was named, or else that of the file's extension.
pub fn choose<T: Copy>(name: Option<&str>, path: Option<&Path>, table: &[(&str, T)]) -> Result<T> {
    let extension = path.and_then(Path::extension).unwrap_or_default().to_string_lossy();
    let name = name.unwrap_or(&extension).to_lowercase();
    Ok(front::choose(Setting::Format, formats::of_extension(&name), table)?)
}

/// Gives the bytes, which are none if they went to `path`.
pub fn write(
    py: Python<'_>,
    path: Option<PathBuf>,
    job: impl FnOnce(&mut dyn Write) -> front::Result + Send,
) -> Result<Bound<'_, PyBytes>> {
    let (control, mut memory) = (&Control::new(), Memory(Vec::new()));
    let into = |out: &mut dyn Write| job(&mut Stoppable { out, control });
    watch(py, control, None, || {
        let Some(path) = &path else { return into(&mut memory) };
        let named =
            |error: io::Error| Error::from(error).context("cannot write").named(path.display());
        match Destination::of(path).map_err(named)? {
            Destination::File(target) => {
                let mut draft = Draft::of(&target).map_err(named)?;
                into(draft.file())?;
                Ok(draft.finish().map(drop).map_err(named)?)
            }
            _ => into(&mut File::options().append(true).open(path).map_err(named)?),
        }
    })??;
    Ok(memory.to_python(py)?)
}

/// Bytes that fail, and do not end the interpreter, when there is no room for more.
pub struct Memory(pub Vec<u8>);

impl Memory {
    pub fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, self.0.len(), |bytes| {
            bytes.copy_from_slice(&self.0);
            Ok(())
        })
    }
}

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Stoppable<'a> {
    out: &'a mut dyn Write,
    control: &'a Control,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.control.check().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
