//! Does on this machine what one check asks for.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Instant;

use ladders::check::{Check, Feedback, Step, Submission, Task};

use crate::error::{Error, Result};
use crate::executable::Executable;
use crate::host::Host;
use crate::interrupt;
use crate::lock::locked;
use crate::runner::Runner;

/// What is checked.
pub enum Subject<'a> {
    /// A learner's files.
    Source(Submission),
    /// A command of the user's own.
    Command(&'a [OsString]),
}

/// Says that a job's thread has ended, even by a panic, so that no one waits for it for ever.
struct SendOnDrop(mpsc::Sender<()>);

impl Drop for SendOnDrop {
    fn drop(&mut self) {
        self.0.send(()).ok();
    }
}

/// How many this process may use.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs up to `cores` jobs at a time, and shows `on_step` the check after each step.
pub fn check(
    subject: Subject<'_>,
    task: &Task,
    host: &Host,
    cores: usize,
    on_step: impl Fn(&Check),
) -> Result<Feedback> {
    let runner = &Runner::new(host, cores)?;
    // Declared after the runner, since they must end before its folder goes.
    let servers_of_copies = &Arc::default();
    let programs = &Mutex::new(HashMap::new());
    let mut check = match subject {
        Subject::Source(submission) => Check::new(task, submission),
        Subject::Command(argv) => {
            locked(programs).insert(0, Arc::new(Executable::command(argv.into())));
            Check::without_source(task)
        }
    };
    let begun = Instant::now();
    let (on_end, ended) = mpsc::channel();
    std::thread::scope(|scope| {
        // The boards are made while the program is compiled.
        for _ in 0..cores {
            scope.spawn(|| task.aimed_boards());
        }
        let mut running = 0;
        loop {
            let elapsed = begun.elapsed().saturating_sub(runner.delay());
            let step = if running < cores {
                check.step(elapsed)
            } else {
                Step::Wait
            };
            interrupt::check()?;
            on_step(&check);
            let work: Box<dyn FnOnce() + Send> =
                match step {
                    Step::Build(build) => Box::new(move || {
                        match Executable::build(&build, runner, servers_of_copies) {
                            Ok((executable, note)) => {
                                locked(programs).insert(build.program(), Arc::new(executable));
                                build.report(Ok(note));
                            }
                            Err(Error::Refused(refusal)) => build.report(Err(refusal)),
                            Err(Error::Cancelled) => drop(build),
                        }
                    }),
                    Step::Run(job) => Box::new(move || {
                        let program = Arc::clone(&locked(programs)[&job.program()]);
                        match program.run(&job, runner) {
                            Ok(Some(run)) => job.report(Ok(run)),
                            Err(Error::Refused(refusal)) => job.report(Err(refusal)),
                            Ok(None) | Err(Error::Cancelled) => drop(job),
                        }
                    }),
                    Step::Wait => {
                        ended.recv().expect("the sender is kept here");
                        running -= 1 + ended.try_iter().count();
                        continue;
                    }
                    Step::Done(feedback) => return Ok(feedback),
                };
            let on_end = SendOnDrop(on_end.clone());
            running += 1;
            scope.spawn(move || {
                work();
                drop(on_end);
            });
        }
    })
}
