//! The native part of the Python package `ladders`. It only converts: every rule is the library's.
//! The doc comments here are Python's docstrings, and `ladders/_ladders.pyi` has the types.

mod board;
mod check;
mod convert;
mod read;

#[pyo3::pymodule]
mod _ladders {
    #[pymodule_export]
    use super::{
        board::Board,
        check::{Feedback, check},
        read::read,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
