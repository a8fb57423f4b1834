//! Runs someone else's program, and makes sure that it ends.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use ladders::check::Ending;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::error::{Error, Result};
use crate::interrupt;
use crate::memory::Watch;
use crate::run_dir::RunDir;
use crate::stopwatch::Stopwatch;
use crate::watchdog::Watchdog;

/// On a busy machine, a run is given up once it has waited for this many timeouts, or for a minute
/// if that is longer.
const MAX_SLOWDOWN: u32 = 20;

/// A process and its children. Dropping it kills them all, even after a clean exit.
pub struct ProcessGroup {
    child: Box<dyn ChildWrapper>,
    memory: Option<Watch>,
    watchdog: Watchdog,
    pub stopwatch: Stopwatch,
}

impl ProcessGroup {
    pub fn start(command: Command, memory: Option<u64>, watchdog: Watchdog) -> Result<Self> {
        let name = command.get_program().display().to_string();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::new(
                format!("`{name}` was not found"),
                "install it, or add its folder to PATH",
            ),
            _ => Error::new(
                format!("cannot run `{name}`: {error}"),
                "check that it is a program that you may run",
            ),
        })?;
        watchdog.toggle(child.id());
        let memory = memory.map(|cap| Watch::new(child.id(), cap));
        Ok(Self {
            stopwatch: Stopwatch::start(child.id()),
            child,
            memory,
            watchdog,
        })
    }

    /// Waits for it to end, for as long as the result `is_wanted`.
    pub fn wait(
        &mut self,
        dir: &RunDir,
        timeout: Duration,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Ending> {
        let longest = timeout
            .saturating_mul(MAX_SLOWDOWN)
            .max(Duration::from_secs(60));
        loop {
            // Poll the leader: waiting on the group would wait for its children too.
            let status = self.child.inner_mut().try_wait().map_err(|error| {
                Error::new(format!("lost track of the program: {error}"), "try again")
            })?;
            interrupt::check()?;
            self.stopwatch.sample(timeout);
            let is_late = self.stopwatch.charged() > timeout;
            let elapsed = self.stopwatch.wall_time();
            if dir.is_past_output_limit() {
                return Ok(Ending::Flood);
            } else if self.memory.as_ref().is_some_and(Watch::was_exceeded) {
                return Ok(Ending::Memory);
            } else if let Some(status) = status {
                return Ok(ending(status));
            } else if !is_wanted() {
                return Err(Error::Cancelled);
            } else if is_late && dir.is_flooded_with_errors() {
                return Ok(Ending::Flood);
            } else if is_late {
                return Ok(Ending::Timeout);
            } else if elapsed > longest {
                return Err(Error::new(
                    "this machine is too busy to run the program",
                    "close other programs, and try again",
                ));
            }
            let pause = (elapsed / 10).clamp(Duration::from_micros(200), Duration::from_millis(5));
            std::thread::sleep(pause);
        }
    }
}

fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Success,
        Some(_) => Ending::Failure(status.to_string()),
        None => Ending::Signal(status.to_string()),
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // An error means that none is left.
        let _ = self.child.start_kill();
        self.watchdog.toggle(self.child.id());
        let _ = self.child.wait();
    }
}
