//! Runs a program many times in an interpreter that has started already.
//!
//! This is only like a real run, so it may pass a board, but no failure of its own is reported.
//!
//! A server sends `READY` once. For each byte that it is then sent, it runs the program on the
//! files of its dir, and sends `READY` if that ended well and `FAILED` if not. If the dir has a
//! file `copy`, it runs that source in place of its own.

use std::io::{self, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ladders::check::{Ending, Run};

use crate::error::{Result, temp_file_error};
use crate::interrupt;
use crate::lock::locked;
use crate::process::ProcessGroup;
use crate::run_dir::{Launch, RunDir};
use crate::runner::Runner;

const READY: u8 = 6;
const FAILED: u8 = 21;
const START_TIME: Duration = Duration::from_secs(5);
/// A program that takes longer than this gains little from a warm start.
const RUN_TIME: Duration = Duration::from_millis(500);

pub struct Warm {
    /// A copy's source is the last of its arguments.
    pub launch: Launch,
    pub is_copy: bool,
    /// All copies share theirs.
    pub servers: Arc<Servers>,
}

/// Those that wait for a request.
#[derive(Default)]
pub struct Servers(Mutex<Vec<Server>>);

struct Server {
    // It must end before its folder goes.
    _group: ProcessGroup,
    dir: RunDir,
    requests: PipeWriter,
    replies: Receiver<u8>,
}

impl Warm {
    /// `None` if the server was late or has ended, or if the program left a file for its next run to find.
    pub fn run(&self, runner: &Runner<'_>, input: &str, timeout: Duration) -> Result<Option<Run>> {
        let Servers(servers) = &*self.servers;
        let mut idle = locked(servers).pop();
        if idle.is_none() {
            idle = Server::start(runner, &self.launch)?;
        }
        let Some(mut server) = idle else {
            return Ok(None);
        };
        server.dir.reset(input).map_err(temp_file_error)?;
        if self.is_copy
            && let Some(source) = self.launch.argv.last()
        {
            server
                .dir
                .put_copy(source.as_ref())
                .map_err(temp_file_error)?;
        }
        if server.requests.write_all(b"\n").is_err() {
            return Ok(None);
        }
        let ending = match server.reply(timeout.min(RUN_TIME))? {
            Some(READY) => Ending::Success,
            Some(FAILED) => Ending::Failure(String::new()),
            _ => return Ok(None),
        };
        if server.dir.has_stray_files() {
            return Ok(None);
        }
        let output = runner.without_paths(server.dir.output(&self.launch));
        let run = Run::new(ending, output, "");
        locked(servers).push(server);
        Ok(Some(run))
    }
}

impl Server {
    /// `None` if it does not become ready.
    fn start(runner: &Runner<'_>, launch: &Launch) -> Result<Option<Self>> {
        let dir = runner.new_dir()?;
        let (its_input, requests) = io::pipe().map_err(temp_file_error)?;
        let (mut output, its_output) = io::pipe().map_err(temp_file_error)?;
        let group = runner.start(
            launch,
            &dir,
            [its_input.into(), its_output.into(), Stdio::null()],
        )?;
        let (sender, replies) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut byte = [0];
            while output.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
        });
        let server = Self {
            _group: group,
            dir,
            requests,
            replies,
        };
        Ok((server.reply(START_TIME)? == Some(READY)).then_some(server))
    }

    /// Its next byte, unless it is late, has ended, or has written too much.
    fn reply(&self, timeout: Duration) -> Result<Option<u8>> {
        let begun = Instant::now();
        loop {
            let reply = self.replies.recv_timeout(Duration::from_millis(5));
            interrupt::check()?;
            match reply {
                _ if self.dir.is_past_output_limit() => return Ok(None),
                Err(RecvTimeoutError::Timeout) if begun.elapsed() < timeout => {}
                _ => return Ok(reply.ok()),
            }
        }
    }
}
