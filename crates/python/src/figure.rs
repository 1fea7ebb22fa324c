//! A picture that is drawn only when it is asked for.

use std::path::PathBuf;

use pyo3::{
    prelude::*,
    types::{PyBytes, PyTuple, PyType},
};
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
    /// What a figure is after pickling, which keeps the answer and not the search behind it.
    #[new]
    fn unpickled() -> Self {
        Self::new(|| {
            Err(front::refusal("an answer loses its picture when it is pickled")
                .advise("ask again"))
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Bound<'py, PyTuple>) {
        (py.get_type::<Self>(), PyTuple::empty(py))
    }

    fn __deepcopy__(this: Py<Self>, memo: Object) -> Py<Self> {
        drop(memo);
        this
    }

    #[pyo3(signature = (path, format, *, title=None, legend="below", columns=None, number_columns=false))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keywords")]
    fn write<'py>(
        &self,
        py: Python<'py>,
        path: Option<PathBuf>,
        format: Option<&str>,
        title: Option<String>,
        legend: &str,
        columns: Option<Object>,
        number_columns: bool,
    ) -> Result<Bound<'py, PyBytes>> {
        let write = sink::choose(format, path.as_deref(), formats::OF_PICTURES)?;
        let legend = front::choose(Setting::Legend, legend, choices::LEGENDS)?;
        let columns = optional("columns", columns, 1)?;
        sink::write(py, path, |out| {
            let picture = title.into_iter().fold(self.0()?, Picture::title).legend(legend);
            let picture = if number_columns { picture.number_columns()? } else { picture };
            write(&columns.into_iter().fold(picture, Picture::columns), out)
        })
    }
}
