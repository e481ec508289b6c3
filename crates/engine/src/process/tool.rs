//! Runs a compiler on a user's file: in the sandbox, and under limits of its own.

use super::machine::{Ulimit, killed_twice, was_killed_from_outside};
use super::monitor::{Stopwatch, TICK};
use super::pipes::{Inbox, wait_for};
use super::spawn::{Process, ResourceLimit};
use super::{Access, Sandbox, ensure_not_removed, platform};
use crate::concurrency::Cancel;
use anyhow::Result;
use judge_model::support::machine_error;
use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

const MOST_MEMORY: u64 = 2 << 30;
const LARGEST_FILE: u64 = 512 << 20;
const MOST_MESSAGES: usize = 4 << 20;
/// How much longer than its processor time a tool may take on a busy machine.
const WALL_TIME_FACTOR: u32 = 30;
/// More processor time than any solution's compiler is given.
const MOST_SECONDS: u64 = 60;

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
    /// Whether its messages say that a process of its own was killed.
    pub reports_kill: fn(&str) -> bool,
}

pub enum ToolFailure {
    /// With what the tool printed.
    Refused(String),
    /// With the limit that it met, as a sentence.
    Stopped(String),
}

/// How one run of a program ended.
struct Ended {
    /// None if the judge had to kill it.
    status: Option<ExitStatus>,
    messages: String,
}

impl Tool<'_> {
    /// A tool that is killed from outside is tried once more.
    pub fn run(&self, sandbox: &Sandbox, cancel: &Cancel) -> Result<Result<(), ToolFailure>> {
        for _ in 0..2 {
            let ended = self.run_once(sandbox, cancel)?;
            if ended.status.is_some_and(|status| status.success()) {
                return Ok(Ok(()));
            }
            if !self.was_killed(&ended) {
                return Ok(Err(self.failure(ended)));
            }
        }
        Err(killed_twice(&self.program.to_string_lossy()))
    }

    /// The error for a tool that failed without saying why, if a `ulimit` gave it less than the judge allows.
    pub fn blame_ulimits() -> Option<anyhow::Error> {
        let dues = [
            (Ulimit::FILE_SIZE, LARGEST_FILE),
            (Ulimit::DATA, MOST_MEMORY),
            (Ulimit::ADDRESS_SPACE, 2 * MOST_MEMORY),
            (Ulimit::PROCESSOR_TIME, MOST_SECONDS),
        ];
        dues.into_iter().find_map(|(ulimit, due)| ulimit.blame(due, "the compiler"))
    }

    fn run_once(&self, sandbox: &Sandbox, cancel: &Cancel) -> Result<Ended> {
        let most_time = Duration::from_secs(self.seconds);
        let ended = run_to_end(|messages| self.start(sandbox, messages), most_time, cancel)
            .map_err(|error| machine_error(format!("cannot run {}: {error}", self.program.display())))?;
        cancel.check()?;
        for library in self.libraries {
            ensure_not_removed(library)?;
        }
        ensure_not_removed(self.folder)?;
        Ok(ended)
    }

    fn was_killed(&self, ended: &Ended) -> bool {
        let Some(status) = ended.status else { return false };
        let met_own_limit = status.signal() == Some(libc::SIGXCPU);
        !met_own_limit && (was_killed_from_outside(status) || (self.reports_kill)(&ended.messages))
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

    fn failure(&self, Ended { status, messages }: Ended) -> ToolFailure {
        let signal = status.and_then(|status| status.signal());
        // A tool that floods is killed too, and its messages say more than a limit would.
        let is_out_of_time = status.is_none() || signal == Some(libc::SIGXCPU);
        if is_out_of_time && messages.len() < MOST_MESSAGES {
            let limit = self.seconds;
            return ToolFailure::Stopped(format!(
                "compiling did not end within the compiler's time limit of {limit} s"
            ));
        }
        if signal == Some(libc::SIGABRT) && messages.contains("memory") {
            let limit = MOST_MEMORY >> 20;
            return ToolFailure::Stopped(format!("compiling went over the compiler's memory limit of {limit} MB"));
        }
        ToolFailure::Refused(messages)
    }
}

/// Runs a package manager. No user's code takes part, so it is not confined. The error is what it printed.
pub fn run_trusted(command: Command, cancel: &Cancel) -> Result<(), String> {
    output_of_trusted(command, cancel).map(drop)
}

/// The same, for a program whose output is wanted.
pub fn output_of_trusted(mut command: Command, cancel: &Cancel) -> Result<String, String> {
    let start = |messages: PipeWriter| {
        command.stdout(messages.try_clone()?).stderr(messages);
        Process::start_plain(command)
    };
    let ended = run_to_end(start, Duration::MAX, cancel).map_err(|error| error.to_string())?;
    if ended.status.is_some_and(|status| status.success()) { Ok(ended.messages) } else { Err(ended.messages) }
}

/// `most_time` is processor time.
fn run_to_end(
    start: impl FnOnce(PipeWriter) -> io::Result<Process>,
    most_time: Duration,
    cancel: &Cancel,
) -> io::Result<Ended> {
    let (mut messages, writer) = Inbox::open()?;
    let mut process = start(writer)?;
    let mut stopwatch = Stopwatch::start();
    while !messages.is_closed() {
        let flooding = messages.unread().len() >= MOST_MESSAGES;
        if flooding || is_out_of_time(&process, stopwatch.read(), most_time) || cancel.is_cancelled() {
            break;
        }
        process.keep_running();
        wait_for(&[&messages], None, TICK);
        messages.receive();
    }
    let status = if messages.is_closed() { process.finish() } else { None };
    Ok(Ended { status, messages: String::from_utf8_lossy(messages.unread()).into_owned() })
}

/// A program that is written in Go ignores the kernel's SIGXCPU, and the kill that follows would look like the
/// machine's. So its processor time is watched here too.
fn is_out_of_time(process: &Process, waited: Duration, most_time: Duration) -> bool {
    if waited >= most_time.saturating_mul(WALL_TIME_FACTOR) {
        return true;
    }
    // Most tools have ended by then, and are spared the measuring.
    waited >= Duration::from_millis(500) && platform::footprint(process.id()).processor >= most_time
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_tool_that_ignores_the_kernels_warning_still_meets_its_own_limit() {
        let folder = tempfile::tempdir().unwrap();
        let tool = Tool {
            program: Path::new("/bin/sh"),
            arguments: vec!["-c".into(), "trap '' XCPU; while :; do :; done".into()],
            readable: Vec::new(),
            libraries: &[],
            folder: folder.path(),
            seconds: 1,
            reports_kill: |_| false,
        };
        let outcome = tool.run(&Sandbox::TurnedOff, &Cancel::default()).unwrap();
        assert!(matches!(outcome, Err(ToolFailure::Stopped(reason)) if reason.contains("time limit of 1 s")));
    }
}
