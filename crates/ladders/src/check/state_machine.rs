//! A check, as its caller sees it.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use ladders_languages::PYTHON;

use super::builder::Builder;
use super::choose::choose;
use super::examine::examine;
use super::experiment;
use super::feedback::Feedback;
use super::finding::Finding;
use super::function::Call;
use super::job::{Build, Job};
use super::judges::Judge;
use super::mailbox::{Mailbox, Request};
use super::program::Program;
use super::refusal::Refusal;
use super::submission::Submission;
use super::task::Task;

/// The judging of one program. It never blocks: at each [`step`](Self::step) it says what it wants
/// done, and the caller does that, one job at a time or several side by side. The feedback is the
/// same either way, unless time runs out.
///
/// ```
/// use std::time::Instant;
///
/// use ladders::check::{Check, Ending, Mode, Run, Step, Submission, Task};
/// use ladders::format::Format;
///
/// let task = Task::new(Format::Boj).unwrap();
/// let mut check = Check::new(&task, Submission::new("mine.py", "input(); print(17)"));
/// let begun = Instant::now();
/// let feedback = loop {
///     match check.step(begun.elapsed()) {
///         Step::Build(build) => build.report(Ok(None)),
///         // A real caller runs the program here, with `job.input()` on its standard input.
///         Step::Run(job) if job.mode() == Mode::Plain => {
///             job.report(Ok(Run::new(Ending::Success, "17", "")));
///         }
///         Step::Run(_) | Step::Wait => {}
///         Step::Done(feedback) => break feedback,
///     }
/// };
/// assert!(feedback.to_string().starts_with("failed: wrong answer"));
/// ```
pub struct Check {
    mailbox: Arc<Mailbox>,
    judging: Pin<Box<dyn Future<Output = Feedback> + Send>>,
    feedback: Option<Feedback>,
}

/// What a [`Check`] wants next.
#[derive(Debug)]
#[must_use]
pub enum Step {
    /// Make a program ready to run, and report on it. Another step may be taken meanwhile.
    Build(Build),
    /// Run a program, and report on it. Another step may be taken meanwhile.
    Run(Job),
    /// Nothing, until what has been handed out is reported on or dropped.
    Wait,
    /// The check is over.
    Done(Feedback),
}

enum Subject {
    Source(Submission),
    /// A program that needs no build, the problem that it solves, and the function that it calls.
    Ready(&'static Judge, Option<Call>),
}

impl Check {
    /// A check of a learner's source.
    #[must_use]
    pub fn new(task: &Task, submission: Submission) -> Self {
        Self::of(task, Subject::Source(submission))
    }

    /// A check of a whole program that the caller can run already, such as a command.
    #[must_use]
    pub fn without_source(task: &Task) -> Self {
        Self::of(task, Subject::Ready(task.usual(), None))
    }

    /// A check of a function that the caller can call already, and how to call it. `accepts` says
    /// whether it takes so many arguments, which tells a judge's problems apart.
    ///
    /// # Errors
    /// If the judge calls no function that takes as many arguments as this one.
    pub fn of_function(
        task: &Task,
        accepts: impl Fn(usize) -> bool,
    ) -> Result<(Self, Call), Refusal> {
        let functions = task.functions(&PYTHON);
        if functions.is_empty() {
            return Err(Refusal::new(
                format!(
                    "{} takes whole programs, and calls no function",
                    task.format
                ),
                "give the program's file to the command `ladders check`",
            ));
        }
        let mut signatures = Vec::new();
        for (judge, function) in functions {
            if accepts(function.parameters.len()) {
                let call = Call::plain(function);
                return Ok((
                    Self::of(task, Subject::Ready(judge, Some(call.clone()))),
                    call,
                ));
            }
            signatures.push(function.declaration(&PYTHON, None));
        }
        Err(Refusal::new(
            "the function does not take the judge's arguments",
            format!("write it as `{}`", signatures.join("` or `")),
        ))
    }

    fn of(task: &Task, subject: Subject) -> Self {
        let mailbox = Arc::new(Mailbox::default());
        mailbox.lock().boards_to_try = task.count();
        let judging = Box::pin(judge(Arc::clone(&mailbox), task.clone(), subject));
        Self {
            mailbox,
            judging,
            feedback: None,
        }
    }

    /// Goes as far as it can. `elapsed` is the time since the check began: shrinking a failure and
    /// naming its mistake each stop after some seconds of it.
    pub fn step(&mut self, elapsed: Duration) -> Step {
        self.mailbox.lock().elapsed = elapsed;
        if self.feedback.is_none()
            && let Poll::Ready(feedback) = self
                .judging
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
        {
            self.feedback = Some(feedback);
        }
        match (&self.feedback, self.mailbox.lock().requests.pop_front()) {
            (Some(feedback), _) => Step::Done(feedback.clone()),
            (None, Some(Request::Build(build))) => Step::Build(build),
            (None, Some(Request::Run(job))) => Step::Run(job),
            (None, None) => Step::Wait,
        }
    }

    /// What it is doing, in a few words; how many boards it has tried; and how many it is to try.
    #[must_use]
    pub fn progress(&self) -> (&'static str, usize, usize) {
        let state = self.mailbox.lock();
        (state.activity, state.boards_tried, state.boards_to_try)
    }
}

async fn judge(mailbox: Arc<Mailbox>, task: Task, subject: Subject) -> Feedback {
    let finding = find(&mailbox, &task, &subject).await;
    Feedback::new(mailbox.lock().notes.clone(), finding)
}

async fn find(mailbox: &Mailbox, task: &Task, subject: &Subject) -> Result<Finding, Refusal> {
    let is_exercise = task.usual().wants_rolls;
    let mut program = match subject {
        Subject::Source(submission) => {
            let builder = Builder::new(mailbox, task, submission)?;
            if is_exercise {
                return experiment::judge_source(&builder).await;
            }
            choose(&builder).await?
        }
        Subject::Ready(judge, call) => Program::new(mailbox, task, judge, call.clone()),
    };
    if is_exercise {
        experiment::judge_ready(program).await
    } else {
        examine(&mut program).await
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Check")
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}
