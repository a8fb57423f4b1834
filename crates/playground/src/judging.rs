//! Takes one check from run to run. The page does each run, and reports on it.

use std::collections::HashMap;
use std::time::Duration;

use ladders::check::{Build, Check, Feedback, Job, Mode, Step, Submission, Task};
use serde_json::{Value, json};

use crate::portable::error::Error;
use crate::sandbox::{Outcome, Program};

pub struct Judging {
    check: Check,
    programs: HashMap<usize, Program>,
    /// What the run that the page is doing is for.
    waiting: Option<Step>,
    /// Of the runs alone, so that starting an interpreter takes no time from a program.
    elapsed: Duration,
}

pub enum Next {
    /// A request for the sandbox, and how far the check has come.
    Run(Value),
    Done(Feedback),
}

impl Judging {
    pub fn new(task: &Task, submission: Submission) -> Self {
        let (programs, waiting, elapsed) = Default::default();
        Self {
            check: Check::new(task, submission),
            programs,
            waiting,
            elapsed,
        }
    }

    pub fn next(&mut self) -> Next {
        loop {
            let step = self
                .waiting
                .take()
                .unwrap_or_else(|| self.check.step(self.elapsed));
            let request = match step {
                Step::Build(build) => self.build(build),
                Step::Run(job) if job.mode() == Mode::Plain => Some(self.run(job)),
                Step::Run(_) | Step::Wait => None,
                Step::Done(feedback) => return Next::Done(feedback),
            };
            if let Some(request) = request {
                let (activity, tried, count) = self.check.progress();
                return Next::Run(
                    json!({"request": request, "activity": activity, "tried": tried, "count": count}),
                );
            }
        }
    }

    fn build(&mut self, build: Build) -> Option<Value> {
        let program = self
            .programs
            .entry(build.program())
            .or_insert_with(|| Program::new(&build));
        match program.build(&build) {
            Ok(note) => build.report(Ok(note)),
            Err(Error::Refused(why)) => build.report(Err(why)),
            Err(Error::Cancelled) => self.waiting = Some(Step::Build(build)),
        }
        self.waiting.is_some().then(|| program.request(None))
    }

    fn run(&mut self, job: Job) -> Value {
        let request = self.programs[&job.program()].request(Some(&job));
        self.waiting = Some(Step::Run(job));
        request
    }

    pub fn report(&mut self, outcome: Outcome, time: Duration) {
        self.elapsed += time;
        match self.waiting.take() {
            Some(Step::Run(job)) => {
                let run = self.programs[&job.program()].run_of(outcome);
                job.report(run);
            }
            Some(Step::Build(build)) => {
                let program = self
                    .programs
                    .get_mut(&build.program())
                    .expect("its build has begun");
                match program.run_of(outcome) {
                    Ok(run) => {
                        program.tool_has_run(run);
                        self.waiting = Some(Step::Build(build));
                    }
                    Err(why) => build.report(Err(why)),
                }
            }
            _ => {}
        }
    }
}
