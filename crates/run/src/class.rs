//! Checks many programs on the same boards.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use ladders::check::{Feedback, Refusal, Submission, Task};

use crate::error::{Error, Result};
use crate::host::Host;
use crate::interrupt;
use crate::scheduler::{self, Subject};

/// Gives `on_done` each program's index and feedback, as soon as it is done. Only Ctrl-C
/// stops the others.
///
/// Each program has cores of its own, so that one's runs do not use up another's time for shrinking.
pub fn check_all(
    programs: &[std::result::Result<Submission, Refusal>],
    task: &Task,
    host: &Host,
    mut on_done: impl FnMut(usize, Feedback),
) -> Result<()> {
    let cores = scheduler::all_cores();
    let next = &AtomicUsize::new(0);
    let workers = cores.min(programs.iter().flatten().count()).max(1);
    let work = |done: mpsc::Sender<(usize, Feedback)>| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let checked = match programs.get(index).cloned() {
                None => return,
                Some(Ok(submission)) => scheduler::check(
                    Subject::Source(submission),
                    task,
                    host,
                    cores / workers,
                    |_| {},
                ),
                Some(Err(refusal)) => Err(refusal.into()),
            };
            let feedback = match checked {
                Ok(feedback) => feedback,
                Err(Error::Refused(refusal)) => Feedback::not_run(refusal),
                Err(Error::Cancelled) => return,
            };
            done.send((index, feedback)).ok();
        }
    };
    std::thread::scope(|scope| {
        let (sender, done) = mpsc::channel();
        for sender in vec![sender; workers] {
            scope.spawn(move || work(sender));
        }
        for (index, feedback) in done {
            on_done(index, feedback);
        }
    });
    interrupt::check()
}
