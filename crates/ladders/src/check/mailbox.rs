//! Where the judging leaves its requests, and finds the time.
//!
//! The judging is `async` only so that it can be written in a straight line, and still stop wherever
//! it needs a run. There is no runtime: [`Check::step`](super::Check::step) polls it.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard};
use std::task::{Context, Poll};
use std::time::Duration;

use super::job::{Build, Job};
use super::lock::locked;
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
}

impl Mailbox {
    /// The state, less the jobs that are no longer wanted.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        let mut state = locked(&self.0);
        state
            .requests
            .retain(|request| !matches!(request, Request::Run(job) if !job.is_wanted()));
        state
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

/// Futures that run side by side, as many as the caller takes jobs for, and give their results in
/// order. Dropping it cancels the rest.
pub struct Pipeline<'a, F: Future> {
    mailbox: &'a Mailbox,
    started: VecDeque<Slot<F>>,
}

enum Slot<F: Future> {
    Running(Pin<Box<F>>),
    Finished(F::Output),
}

impl<'a, F: Future> Pipeline<'a, F> {
    pub fn new(mailbox: &'a Mailbox) -> Self {
        Self {
            mailbox,
            started: VecDeque::new(),
        }
    }

    /// The next result. While it waits, it calls `start` whenever no request is left for the caller.
    pub async fn next(&mut self, mut start: impl FnMut() -> Option<F>) -> Option<F::Output> {
        std::future::poll_fn(|context| {
            self.started.iter_mut().for_each(|slot| slot.poll(context));
            loop {
                match self.started.pop_front() {
                    Some(Slot::Finished(output)) => return Poll::Ready(Some(output)),
                    Some(running) => self.started.push_front(running),
                    None => {}
                }
                if !self.mailbox.lock().requests.is_empty() {
                    return Poll::Pending;
                }
                let Some(future) = start() else {
                    return if self.started.is_empty() {
                        Poll::Ready(None)
                    } else {
                        Poll::Pending
                    };
                };
                let mut slot = Slot::Running(Box::pin(future));
                slot.poll(context);
                self.started.push_back(slot);
            }
        })
        .await
    }
}

impl<F: Future> Slot<F> {
    fn poll(&mut self, context: &mut Context<'_>) {
        if let Self::Running(future) = self
            && let Poll::Ready(output) = future.as_mut().poll(context)
        {
            *self = Self::Finished(output);
        }
    }
}
