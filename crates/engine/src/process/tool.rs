//! Runs a compiler on a user's file: in the sandbox, and under limits of its own.

use super::spawn::{Inbox, Limit, Process, wait_for};
use super::{Access, Sandbox, ensure_not_removed};
use crate::concurrency::Cancel;
use anyhow::Result;
use judge_model::support::machine_error;
use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

const MOST_MEMORY: u64 = 2 << 30;
const LARGEST_FILE: u64 = 512 << 20;
const MOST_MESSAGES: usize = 4 << 20;
/// How much longer than its processor time a tool may take on a busy machine.
const PATIENCE: u64 = 30;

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
        let outcome = self.watch(sandbox, cancel).map_err(cannot_run)?;
        cancel.check()?;
        self.libraries.iter().map(PathBuf::as_path).chain([self.folder]).try_for_each(ensure_not_removed)?;
        Ok(outcome)
    }

    fn watch(&self, sandbox: &Sandbox, cancel: &Cancel) -> std::io::Result<Result<(), ToolFailure>> {
        let (mut messages, writer) = Inbox::open()?;
        let mut command = Command::new(self.program);
        command.args(&self.arguments).current_dir(self.folder).stdout(writer.try_clone()?).stderr(writer);
        command.env_clear().env("TMPDIR", self.folder).env("PATH", std::env::var_os("PATH").unwrap_or_default());
        let readable = self.readable.iter().chain(self.libraries).map(PathBuf::as_path).collect();
        let access = Access { readable, scratch: Some(self.folder) };
        let limits =
            vec![Limit::ProcessorSeconds(self.seconds), Limit::DataBytes(MOST_MEMORY), Limit::FileBytes(LARGEST_FILE)];
        let mut process = Process::start(command, sandbox, &access, limits, Vec::new())?;
        let deadline = Instant::now() + Duration::from_secs(self.seconds * PATIENCE);
        while !messages.closed
            && messages.bytes.len() < MOST_MESSAGES
            && Instant::now() < deadline
            && !cancel.is_cancelled()
        {
            wait_for([messages.descriptor(), -1], -1, Duration::from_millis(10));
            messages.collect();
        }
        let (status, text) = (process.kill(), String::from_utf8_lossy(&messages.bytes).into_owned());
        Ok(match status.signal() {
            _ if status.success() => Ok(()),
            Some(libc::SIGKILL | libc::SIGXCPU) if text.len() < MOST_MESSAGES => Err(ToolFailure::Stopped(format!(
                "compiling did not end within the compiler's time limit of {} s",
                self.seconds
            ))),
            Some(libc::SIGABRT) if text.contains("memory") => Err(ToolFailure::Stopped(format!(
                "compiling went over the compiler's memory limit of {} MB",
                MOST_MEMORY >> 20
            ))),
            _ => Err(ToolFailure::Refused(text)),
        })
    }
}
