//! Numbers, between Python and the library.

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyInt},
};
use queens::{Count, Weight};

use crate::error::{Result, refused};

pub type Object<'py> = Bound<'py, PyAny>;

/// A whole number from `least` on.
pub fn whole(option: &str, given: &Object, least: u64) -> Result<u64> {
    let complaint =
        || format!("`{option}` must be a whole number from {least} to 2**64 - 1, not {given:?}");
    match given.extract() {
        _ if given.extract::<bool>().is_ok() => Err(PyTypeError::new_err(complaint()).into()),
        Ok(number) if number >= least => Ok(number),
        _ if given.hasattr("__index__")? => Err(refused(complaint())),
        _ => Err(PyTypeError::new_err(complaint()).into()),
    }
}

/// The same for a keyword that may be left out, and whose value is a size in memory.
pub fn optional(option: &str, given: Option<Object>, least: u64) -> Result<Option<usize>> {
    given.map(|own| Ok(whole(option, &own, least)? as usize)).transpose()
}

pub fn integer<'py>(py: Python<'py>, count: &Count) -> PyResult<Object<'py>> {
    match count.to_u64() {
        Some(small) => small.into_bound_py_any(py),
        // Python limits the length of a number that it reads from digits.
        None => {
            let bytes = PyBytes::new(py, &count.as_big().to_bytes_le());
            py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
        }
    }
}

/// Through its digits, 0.1 is a tenth, so that sums which look equal are equal.
pub fn weight(given: &Object) -> Result<Weight> {
    let text = |number: &Object| PyResult::Ok(number.str()?.to_string_lossy().into_owned());
    let mut digits = text(given)?;
    if digits.contains('/') && given.hasattr("denominator")? {
        digits = text(&given.call_method0("__float__")?)?;
    }
    Ok(digits.parse()?)
}

/// An `int` if the weight is whole, and otherwise a `float`.
pub fn number(py: Python<'_>, weight: Weight) -> PyResult<Object<'_>> {
    match weight.to_string().parse::<i128>() {
        Ok(whole) => whole.into_bound_py_any(py),
        Err(_) => weight.to_f64().into_bound_py_any(py),
    }
}
