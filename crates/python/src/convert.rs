//! Python's values as Rust's, and the library's errors as Python's.

use std::fmt::Display;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A whole number. Anything else is a `ValueError`, as all bad input is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Whole<T = u32>(pub T);

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        T::extract(value)
            .map(Self)
            .map_err(|error| match error.into() {
                error if error.is_instance_of::<PyTypeError>(value.py()) => value_error(format!(
                    "{:?} is not a whole number; write one with no quotes and no point, such as 25",
                    *value
                )),
                error if !error.is_instance_of::<PyOverflowError>(value.py()) => error,
                _ if value.lt(0).unwrap_or(false) => {
                    value_error(format!("{} is below 0; use a number from 0 up", *value))
                }
                _ => value_error(format!("{} is too large; use a smaller number", *value)),
            })
    }
}

/// Any value as it prints, for the library to parse or to refuse.
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        value.str()?.extract().map(Self)
    }
}

/// The numbers of any iterable, or one number.
#[derive(Default)]
pub struct Numbers(pub Vec<u32>);

impl FromPyObject<'_, '_> for Numbers {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok(items) = value.try_iter() else {
            return Ok(Self(vec![value.extract::<Whole>()?.0]));
        };
        let numbers = items.map(|item| Ok(item?.extract::<Whole>()?.0));
        numbers.collect::<PyResult<_>>().map(Self)
    }
}

/// Jumps, from a mapping or from any iterable of pairs.
#[derive(Default)]
pub struct Pairs(pub Vec<(u32, u32)>);

impl FromPyObject<'_, '_> for Pairs {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        // A dict is the usual case, and its items need no tuples.
        if let Ok(dict) = value.cast::<PyDict>() {
            let mut pairs = Vec::with_capacity(dict.len());
            for (from, to) in dict.iter() {
                pairs.push((from.extract::<Whole>()?.0, to.extract::<Whole>()?.0));
            }
            return Ok(Self(pairs));
        }
        let items = value.getattr_opt(intern!(value.py(), "items"))?;
        let items = items.map_or_else(|| Ok(value.to_owned()), |items| items.call0())?;
        items
            .try_iter()?
            .map(|item| pair(&item?))
            .collect::<PyResult<_>>()
            .map(Self)
    }
}

fn pair(item: &Bound<'_, PyAny>) -> PyResult<(u32, u32)> {
    if let Ok((Whole(from), Whole(to))) = item.extract() {
        return Ok((from, to));
    }
    match item.extract::<Numbers>()?.0[..] {
        [from, to] => Ok((from, to)),
        _ => Err(value_error(format!(
            "{item:?} is not a pair of squares; write the jumps as {{2: 14}} or as [(2, 14)]"
        ))),
    }
}

/// What Python's `json` makes of this text.
pub fn from_json(py: Python<'_>, json: serde_json::Result<String>) -> PyResult<Bound<'_, PyAny>> {
    py.import("json")?
        .call_method1("loads", (json.map_err(value_error)?,))
}
