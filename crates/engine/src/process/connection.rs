//! One running process of a worker, and the three pipes to it. `worker.rs` describes what goes through them.

use super::limits::Limits;
use super::pipes::{Inbox, Outbox, never_block, wait_for};
use super::spawn::{Inherited, Process, ResourceLimit};
use super::{Access, Footprint, Program, Sandbox, platform};
use judge_runtime::{ASK, REPLY_FD, REQUEST_FD};
use std::io::{self, PipeWriter};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

pub struct Connection {
    pub process: Process,
    requests: PipeWriter,
    pub replies: Inbox,
    /// Standard output and standard error together.
    pub prints: Inbox,
    pub has_replied: bool,
    /// The most that the process held between the last two calls of `measure_memory`.
    pub peak_resident: u64,
}

impl Connection {
    pub fn start(program: &Program, limits: &Limits, sandbox: &Sandbox) -> io::Result<Self> {
        let (their_requests, requests) = io::pipe()?;
        let (replies, their_replies) = Inbox::open()?;
        let (prints, their_prints) = Inbox::open()?;
        never_block(&requests)?;
        platform::widen(&requests);
        platform::widen(&their_replies);

        let mut command = command_for(program, limits.memory);
        command.env("JUDGE_TIME_NANOSECONDS", limits.time.as_nanos().to_string());
        command.stdout(their_prints.try_clone()?).stderr(their_prints);
        let readable = program.readable.iter().chain([&program.path]).map(PathBuf::as_path).collect();
        let access = Access { readable, scratch: None };
        let limits = Vec::from_iter(program.main_stack.map(ResourceLimit::StackBytes));
        let inherited = vec![
            Inherited { descriptor: their_requests.into(), number: REQUEST_FD },
            Inherited { descriptor: their_replies.into(), number: REPLY_FD },
        ];
        let process = Process::start(command, sandbox, &access, limits, inherited)?;
        Ok(Self { process, requests, replies, prints, has_replied: false, peak_resident: 0 })
    }

    /// Sends what the pipe takes, and sleeps until there is more to do or `timeout` has passed.
    pub fn send_and_wait(&mut self, outbox: &mut Outbox, timeout: Duration) {
        self.process.keep_running();
        let more_to_send = outbox.send(&mut self.requests);
        let outgoing = if more_to_send { Some(&self.requests) } else { None };
        wait_for(&[&self.replies, &self.prints], outgoing, timeout);
    }

    pub fn receive(&mut self) {
        self.prints.receive();
        self.replies.receive();
    }

    /// What the worker asks the oracle, if its next line is a question.
    pub fn take_question(&mut self) -> Option<String> {
        if !self.replies.unread().starts_with(ASK.as_bytes()) {
            return None;
        }
        Some(String::from_utf8_lossy(&self.replies.take_line()?[ASK.len()..]).into_owned())
    }

    /// Waits for `time`, and tells whether it passed with no part of a reply.
    pub fn stays_silent_for(&self, time: Duration) -> bool {
        self.process.keep_running();
        let start = Instant::now();
        wait_for(&[&self.replies], None, time);
        start.elapsed() >= time
    }

    pub fn measure_memory(&mut self) {
        if self.process.has_ended() {
            return;
        }
        let peak = platform::take_peak_resident(self.process.id());
        // A process that is ending shows none.
        if peak > 0 {
            self.peak_resident = peak;
        }
    }

    pub(super) fn footprint(&self) -> Footprint {
        platform::footprint(self.process.id())
    }
}

fn command_for(program: &Program, memory_limit: u64) -> Command {
    let mut command = Command::new(&program.path);
    command.args((program.memory_flags)(memory_limit)).args(&program.arguments).current_dir("/");
    command.env_clear().envs(program.environment.iter().cloned());
    command.env("JUDGE_MEMORY_BYTES", memory_limit.to_string());
    // Half the memory, so that endless recursion is a stack overflow and not a memory limit.
    command.env("JUDGE_STACK_BYTES", (memory_limit / 2).to_string());
    command
}
