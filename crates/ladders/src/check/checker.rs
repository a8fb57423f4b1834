//! Tries a program on boards, and shrinks the input that it fails on.

use std::time::Duration;

use super::boards::Boards;
use super::mailbox::Pipeline;
use super::program::Program;
use super::refusal::Result;
use super::shrink;
use super::trial::{Trial, Verdict};
use crate::Board;

/// No run is begun after this long, or after two timeouts if that is longer. A program that
/// crashes late makes each step slow.
const SHRINK_TIME: Duration = Duration::from_secs(8);

/// Each is slow to start, and an access out of bounds shows on most boards.
const SANITIZED_RUNS: usize = 80;

const MAX_STOPPED_COPIES: usize = 3;

pub struct Checker<'a> {
    pub program: &'a Program<'a>,
    pub boards: &'a Boards,
}

impl<'a> Checker<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        let (boards, _) = program.boards();
        Self { program, boards }
    }

    pub async fn trial(&self, cases: &[Board]) -> Result<Trial> {
        self.program
            .quick_trial(cases, self.program.task.timeout)
            .await
    }

    /// Gives how many boards were tried, and the first failure. A copy that crashes or hangs may be
    /// our fault, so that is given only if no wrong answer is found.
    pub async fn search(&self) -> Result<(usize, Option<Trial>)> {
        let program = self.program;
        let (_, count) = program.boards();
        program.mailbox.lock().boards_to_try = count;
        let attempt = |input: usize| async move {
            let cases = self.cases(input, count);
            // One plain run shows what a warm one could hide, such as output that is never flushed.
            if input == 0 && !program.is_written_in() {
                program.trial(&cases, program.task.timeout).await
            } else {
                self.trial(&cases).await
            }
        };
        let mut attempts = (0..self.inputs_for(count)).map(attempt);
        let mut pipeline = Pipeline::new(program.mailbox);
        let mut tried = 0;
        let mut stopped = Vec::new();
        while stopped.len() < MAX_STOPPED_COPIES
            && let Some(trial) = pipeline.next(|| attempts.next()).await.transpose()?
        {
            tried += trial.cases.len();
            program.mailbox.lock().boards_tried = tried;
            if program.is_written_in() && !trial.run.succeeded() {
                stopped.push(trial);
            } else if trial.verdict.is_some() {
                return Ok((tried, Some(trial)));
            }
        }
        Ok((tried, stopped.into_iter().next()))
    }

    /// What AddressSanitizer finds, where the judge would let it by. It is run on the last of
    /// `count` boards, which may have failed, and on others spread evenly before that.
    pub async fn sanitizer_warning(&self, count: usize) -> Result<Option<String>> {
        let program = self.program;
        let inputs = if program.judge.sanitizes {
            0
        } else {
            self.inputs_for(count)
        };
        let spread = (0..inputs)
            .rev()
            .step_by(inputs.div_ceil(SANITIZED_RUNS).max(1));
        let attempt = |input: usize| async move {
            let cases = self.cases(input, count);
            Ok(
                match program.sanitized_run(&cases, program.task.timeout).await? {
                    Some((run, _)) if run.succeeded() => None,
                    // A timeout ends the search too, since more would follow. So does having no sanitizer.
                    other => Some(other.and_then(|(_, report)| report)),
                },
            )
        };
        let report = program.mailbox.first(spread.map(attempt)).await?.flatten();
        Ok(report.map(|report| format!("{report}; its answers may differ on another machine")))
    }

    fn inputs_for(&self, count: usize) -> usize {
        count.div_ceil(self.program.cases_in_a_run())
    }

    /// The boards of one input, when `count` are tried in all.
    fn cases(&self, input: usize, count: usize) -> Vec<Board> {
        let size = self.program.cases_in_a_run();
        (input * size..count.min((input + 1) * size))
            .map(|index| self.boards.get(index))
            .collect()
    }

    /// Makes the input smaller for as long as the program fails on it in the same way, and there is
    /// time. Gives also whether no smaller step is left.
    pub async fn shrink(&self, failure: Trial) -> Result<(Trial, bool)> {
        let Program { mailbox, task, .. } = self.program;
        let time = SHRINK_TIME.max(task.timeout.saturating_mul(2));
        let deadline = mailbox.elapsed().saturating_add(time);
        let mut steps = Vec::new();
        while let Some(smaller) = self
            .step_down(steps.last().unwrap_or(&failure), deadline)
            .await?
        {
            steps.push(smaller);
        }
        let mut is_smallest = mailbox.elapsed() < deadline;
        // A step with answers may be a warm run's, which is never reported.
        for step in steps.into_iter().rev() {
            if !step.answers_each() {
                return Ok((step, is_smallest));
            }
            let plain = self.program.trial(&step.cases, task.timeout).await?;
            if plain.verdict == step.verdict {
                return Ok((plain, is_smallest));
            }
            is_smallest = false;
        }
        Ok((failure, is_smallest))
    }

    /// The first input that is one step smaller and fails as well, if one is found before the deadline.
    async fn step_down(&self, failure: &Trial, deadline: Duration) -> Result<Option<Trial>> {
        let Program { mailbox, task, .. } = self.program;
        let inputs = &shrink::smaller_inputs(&self.boards.allowed, &failure.cases);
        let attempt = |index: usize| async move {
            let trial = self
                .program
                .rough_trial(&inputs[index], task.timeout)
                .await?;
            // Fewer boards that fail in another way are better, but a timeout shows less than an answer.
            let is_better = trial.verdict == failure.verdict
                || trial
                    .verdict
                    .is_some_and(|verdict| verdict != Verdict::Timeout)
                    && trial.cases.len() < failure.cases.len();
            Ok(is_better.then_some(trial))
        };
        let in_time = |index| (mailbox.elapsed() < deadline).then(|| attempt(index));
        mailbox.first((0..inputs.len()).map_while(in_time)).await
    }
}
