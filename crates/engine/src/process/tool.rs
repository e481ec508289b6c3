//! Runs a compiler on a user's file: in the sandbox, and under limits of its own.

use super::pipes::{Inbox, wait_for};
use super::spawn::{Process, ResourceLimit};
use super::{Access, Sandbox, ensure_not_removed};
use crate::concurrency::Cancel;
use anyhow::Result;
use judge_model::support::machine_error;
use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

const MOST_MEMORY: u64 = 2 << 30;
const LARGEST_FILE: u64 = 512 << 20;
const MOST_MESSAGES: usize = 4 << 20;
/// How much longer than its processor time a tool may take on a busy machine.
const WALL_TIME_FACTOR: u64 = 30;
/// How soon a cancellation is noticed.
const TICK: Duration = Duration::from_millis(10);

pub struct Tool<'a> {
    pub program: &'a Path,
    pub arguments: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    /// Cache entries that it reads.
    pub libraries: &'a [PathBuf],
    /// Where it runs, and the only place where it may write.
    pub folder: &'a Path,
    /// Processor time.
    pub seconds: u64,
}

pub enum ToolFailure {
    /// With what the tool printed.
    Refused(String),
    /// With the limit that it met, as a sentence.
    Stopped(String),
}

impl Tool<'_> {
    pub fn run(&self, sandbox: &Sandbox, cancel: &Cancel) -> Result<Result<(), ToolFailure>> {
        let cannot_run = |error| machine_error(format!("cannot run {}: {error}", self.program.display()));
        let (status, messages) = self.run_to_end(sandbox, cancel).map_err(cannot_run)?;
        cancel.check()?;
        for library in self.libraries {
            ensure_not_removed(library)?;
        }
        ensure_not_removed(self.folder)?;
        if status.success() {
            return Ok(Ok(()));
        }
        Ok(Err(self.failure(status, messages)))
    }

    /// How the tool ended, by itself or killed, and what it printed.
    fn run_to_end(&self, sandbox: &Sandbox, cancel: &Cancel) -> io::Result<(ExitStatus, String)> {
        let (mut messages, writer) = Inbox::open()?;
        let mut process = self.start(sandbox, writer)?;
        let deadline = Instant::now() + Duration::from_secs(self.seconds * WALL_TIME_FACTOR);
        while !messages.is_closed() {
            let flooding = messages.unread().len() >= MOST_MESSAGES;
            if flooding || Instant::now() >= deadline || cancel.is_cancelled() {
                break;
            }
            wait_for(&[&messages], None, TICK);
            messages.receive();
        }
        let status = process.kill();
        Ok((status, String::from_utf8_lossy(messages.unread()).into_owned()))
    }

    fn start(&self, sandbox: &Sandbox, messages: PipeWriter) -> io::Result<Process> {
        let mut command = Command::new(self.program);
        command.args(&self.arguments).current_dir(self.folder);
        command.stdout(messages.try_clone()?).stderr(messages);
        command.env_clear().env("TMPDIR", self.folder).env("PATH", std::env::var_os("PATH").unwrap_or_default());
        let readable = self.readable.iter().chain(self.libraries).map(PathBuf::as_path).collect();
        let access = Access { readable, scratch: Some(self.folder) };
        let limits = vec![
            ResourceLimit::ProcessorSeconds(self.seconds),
            ResourceLimit::DataBytes(MOST_MEMORY),
            ResourceLimit::FileBytes(LARGEST_FILE),
        ];
        Process::start(command, sandbox, &access, limits, Vec::new())
    }

    fn failure(&self, status: ExitStatus, messages: String) -> ToolFailure {
        // A tool that floods is killed too, and its messages say more than a limit would.
        let killed = matches!(status.signal(), Some(libc::SIGKILL | libc::SIGXCPU));
        if killed && messages.len() < MOST_MESSAGES {
            let limit = self.seconds;
            return ToolFailure::Stopped(format!(
                "compiling did not end within the compiler's time limit of {limit} s"
            ));
        }
        if status.signal() == Some(libc::SIGABRT) && messages.contains("memory") {
            let limit = MOST_MEMORY >> 20;
            return ToolFailure::Stopped(format!("compiling went over the compiler's memory limit of {limit} MB"));
        }
        ToolFailure::Refused(messages)
    }
}
