//! Why a program gets no verdict.

use std::fmt;

pub(super) type Result<T> = std::result::Result<T, Refusal>;

/// Why a program could not be checked at all, and the mend. What a program does wrong is a
/// verdict, not one of these.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The source file that `cause` is the predicate of, if it is one.
    subject: Option<String>,
    cause: String,
    help: String,
    pub(super) log: String,
    lines_to_add: Box<str>,
    pub(super) kind: Kind,
}

/// A program whose function cannot be called or loaded may yet run as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    CannotCall,
    CannotLoad,
    Other,
}

impl Refusal {
    /// `cause` is a whole clause, such as "`javac` was not found".
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            subject: None,
            cause: cause.into(),
            help: help.into(),
            log: String::new(),
            lines_to_add: Box::default(),
            kind: Kind::Other,
        }
    }

    /// For a fault of the file called `source`. `predicate` is such as "does not compile".
    pub fn about(
        source: impl fmt::Display,
        predicate: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            subject: Some(source.to_string()),
            ..Self::new(predicate, help)
        }
    }

    /// For a source that compiles, but not with the [`Call`](super::Call) of a [`Build`](super::Build).
    #[must_use]
    pub fn cannot_call() -> Self {
        let refusal = Self::new(
            "the function cannot be called",
            "give it the judge's signature",
        );
        Self {
            kind: Kind::CannotCall,
            ..refusal
        }
    }

    pub(super) fn cannot_load(source: &str) -> Self {
        let predicate = "fails as it is loaded, before any board is tried";
        Self {
            kind: Kind::CannotLoad,
            ..Self::about(source, predicate, "mend what is reported above")
        }
    }

    /// Adds what a compiler or the program wrote to standard error.
    #[must_use]
    pub fn with_log(self, log: impl Into<String>) -> Self {
        Self {
            log: log.into(),
            ..self
        }
    }

    pub(super) fn with_lines(self, lines: &str) -> Self {
        Self {
            lines_to_add: lines.into(),
            ..self
        }
    }

    /// Adds a clause to the help.
    pub(super) fn with_more_help(self, clause: &str) -> Self {
        Self {
            help: self.help + clause,
            ..self
        }
    }

    /// Puts other help first, if there is any.
    pub(super) fn with_first_help(self, help: Option<&str>) -> Self {
        let Some(help) = help else { return self };
        Self {
            help: format!("{help}; or else {}", self.help),
            ..self
        }
    }

    /// The same fault, of a source that is called this.
    pub(crate) fn with_subject(self, source: &str) -> Self {
        Self {
            subject: Some(source.into()),
            ..self
        }
    }

    pub(super) fn is_about_a_source(&self) -> bool {
        self.subject.is_some()
    }

    /// What is wrong.
    #[must_use]
    pub fn cause(&self) -> String {
        self.cause_of(self.subject.as_deref().unwrap_or(""))
    }

    /// The cause, with the source called `name`.
    pub(super) fn cause_of(&self, name: &str) -> String {
        match self.subject {
            Some(_) => format!("{name} {}", self.cause),
            None => self.cause.clone(),
        }
    }

    /// What to do about it.
    #[must_use]
    pub fn mend(&self) -> &str {
        &self.help
    }

    /// The lines of source that the mend speaks of, if any.
    pub fn lines_to_add(&self) -> impl Iterator<Item = &str> {
        self.lines_to_add.lines()
    }

    /// The first 40 lines of what a compiler or the program wrote. They may hold any characters.
    pub fn log_lines(&self) -> impl Iterator<Item = &str> {
        self.log.lines().take(40)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.cause(), self.help)
    }
}

impl std::error::Error for Refusal {}
