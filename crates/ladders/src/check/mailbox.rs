//! Where the judging leaves its requests, and finds the time.
//!
//! The judging is `async` only so that it can be written in a straight line, and still stop wherever
//! it needs a run. There is no runtime: [`Check::step`](super::Check::step) polls it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard};
use std::task::Poll;
use std::time::Duration;

use futures_util::stream::{FuturesOrdered, StreamExt};

use super::job::{Build, Job};
use super::refusal::Result;

pub enum Request {
    Build(Build),
    Run(Job),
}

#[derive(Default)]
pub struct Mailbox(Mutex<State>);

#[derive(Default)]
pub struct State {
    /// Those that the caller has yet to take.
    pub requests: VecDeque<Request>,
    /// The time since the check began, as the caller last gave it.
    pub elapsed: Duration,
    pub activity: &'static str,
    pub boards_tried: usize,
    pub boards_to_try: usize,
    pub builds: usize,
    /// What the user should know of how the program is run.
    pub notes: Vec<String>,
}

impl Mailbox {
    /// The state, less the jobs that are no longer wanted.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        let mut state = self
            .0
            .lock()
            .expect("a check is not used after it has panicked");
        state.requests.retain(|request| match request {
            Request::Build(_) => true,
            Request::Run(job) => job.is_wanted(),
        });
        state
    }

    pub fn note(&self, note: String) {
        let notes = &mut self.lock().notes;
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.lock().elapsed
    }

    /// What the first of `attempts` to find anything finds, however many run side by side.
    pub async fn first<T>(
        &self,
        mut attempts: impl Iterator<Item: Future<Output = Result<Option<T>>>>,
    ) -> Result<Option<T>> {
        let mut pipeline = Pipeline::new(self);
        while let Some(found) = pipeline.next(|| attempts.next()).await {
            if let Some(found) = found? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

/// Futures that run side by side, and give their results in order. Dropping it cancels the rest.
///
/// It is [`StreamExt::buffered`] with no fixed width. Only the caller knows how many jobs it can
/// take, and an attempt that is begun ahead of that would miss a deadline that has passed since.
pub struct Pipeline<'a, F: Future> {
    mailbox: &'a Mailbox,
    started: FuturesOrdered<F>,
}

impl<'a, F: Future> Pipeline<'a, F> {
    pub fn new(mailbox: &'a Mailbox) -> Self {
        Self {
            mailbox,
            started: FuturesOrdered::new(),
        }
    }

    /// The next result. While it waits, it calls `start` whenever no request is left for the caller.
    pub async fn next(&mut self, mut start: impl FnMut() -> Option<F>) -> Option<F::Output> {
        poll_fn(|context| {
            loop {
                let polled = self.started.poll_next_unpin(context);
                if matches!(polled, Poll::Ready(Some(_))) {
                    return polled;
                }
                if !self.mailbox.lock().requests.is_empty() {
                    // No channel will say when the caller has taken them.
                    context.waker().wake_by_ref();
                    return Poll::Pending;
                }
                match start() {
                    Some(future) => self.started.push_back(future),
                    None => return polled,
                }
            }
        })
        .await
    }
}
