//! A picture that is drawn only when it is asked for.

use std::path::PathBuf;

use pyo3::{prelude::*, types::PyBytes};
use queens::{
    Setting,
    export::Picture,
    front::{self, choices, formats},
};

use crate::{
    error::Result,
    numbers::{Object, optional},
    sink,
};

#[pyclass(frozen, module = "queens._native")]
pub struct Figure(Box<dyn Fn() -> front::Result<Picture> + Send + Sync>);

impl Figure {
    pub fn new(draw: impl Fn() -> front::Result<Picture> + Send + Sync + 'static) -> Self {
        Self(Box::new(draw))
    }
}

#[pymethods]
impl Figure {
    #[pyo3(signature = (path, format, *, title=None, legend="below", columns=None))]
    fn write<'py>(
        &self,
        py: Python<'py>,
        path: Option<PathBuf>,
        format: Option<&str>,
        title: Option<String>,
        legend: &str,
        columns: Option<Object>,
    ) -> Result<Bound<'py, PyBytes>> {
        let write = sink::choose(format, path.as_deref(), formats::OF_PICTURES)?;
        let legend = front::choose(Setting::Legend, legend, choices::LEGENDS)?;
        let columns = optional("columns", columns, 1)?;
        sink::write(py, path, |out| {
            let picture = title.into_iter().fold(self.0()?, Picture::title).legend(legend);
            write(&columns.into_iter().fold(picture, Picture::columns), out)
        })
    }
}
