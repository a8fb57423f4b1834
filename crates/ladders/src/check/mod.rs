//! Finds the smallest board on which a solver is wrong, and names its mistake. Needs the `check`
//! feature.
//!
//! ```
//! use ladders::{check::Task, format::Format};
//!
//! // A search that tries the rolls `1..6`, where it should try `1..=6`.
//! let feedback = Task::new(Format::Exercise).unwrap().check(|board| {
//!     let board = board.to_builder().dice("d5".parse().unwrap()).build().unwrap();
//!     Some(board.solve().ok()?.rolls().to_vec())
//! });
//! assert_eq!(feedback.verdict(), "wrong-answer");
//! assert_eq!(feedback.mistake(), Some("five-sided-die"));
//! assert!(feedback.to_string().contains("it never rolls a six"));
//! ```
//!
//! To check a program, make a [`Check`] of its [`Submission`]. Nothing here starts a process or
//! reads a clock: the check says what it wants run, and its caller runs it.

mod answer;
mod boards;
mod builder;
mod checker;
mod choose;
mod closure;
mod constraints;
mod examine;
mod experiment;
pub(crate) mod feedback;
mod finding;
mod form;
mod function;
mod job;
mod judges;
mod mailbox;
mod mistakes;
mod no_function;
pub(crate) mod notebook;
mod printed;
mod program;
mod refusal;
mod rubric;
mod run;
mod sanitizer;
pub(crate) mod score;
mod shrink;
pub(crate) mod signs;
mod state_machine;
mod submission;
mod task;
#[cfg(test)]
mod tests;
mod too_slow;
mod trial;
mod watch;

pub use feedback::Feedback;
pub use function::Call;
pub use job::{Build, Job, Mode};
pub use mistakes::needs_search;
pub use refusal::Refusal;
pub use rubric::Rubric;
pub use run::{Ending, Run};
pub use state_machine::{Check, Step};
pub use submission::Submission;
pub use task::Task;
