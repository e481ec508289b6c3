//! The judge's side of a worker: streams requests to it and holds it to its limits.
//!
//! A worker reads one request a line from descriptor 3: the canonical text of an
//! input. For each it prints `END_OF_PRINTS` to standard output, which shares a
//! pipe with standard error, and then writes one line to descriptor 4:
//!
//! ```text
//! ok NANOSECONDS HEAP_BYTES STEPS STACK_BYTES ANSWER_AS_JSON
//! err CALL_INDEX_OR_DASH MESSAGE_AS_JSON
//! ```
//!
//! Expected answers never reach a worker. After any failure the next request gets a new one.

use super::reply::kept_prints;
use super::spawn::{Inbox, Limit, Process, never_block, wait_for};
use super::{Access, Ending, Figures, Reply, Sandbox, ensure_not_removed, platform};
use crate::concurrency::Cancel;
use anyhow::{Context, Result};
use judge_model::support::machine_error;
use judge_model::support::text::duration;
use judge_runtime::{END_OF_PRINTS, REPLY_FD, REQUEST_FD};
use std::ffi::OsString;
use std::io::{self, PipeWriter, Write};
use std::ops::ControlFlow;
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const MOST_PRINTS: usize = 8 << 20;
/// A solution that runs out of time after printing this much is held to be flooding.
const FLOOD: usize = 256 << 10;
const LONGEST_REPLY: usize = 64 << 20;
const MOST_THREADS: u64 = 512;
/// Processor time beyond the limit, for starting up and for reading and writing values.
const GRACE: Duration = Duration::from_millis(250);

/// How to start a worker.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// For an interpreter, the file that `arguments` tell it to run.
    pub script: Option<PathBuf>,
    /// Flags that depend on the memory limit in bytes. They come before `arguments`.
    pub memory_flags: fn(u64) -> Vec<String>,
    /// It also gets `JUDGE_STACK_BYTES` and `JUDGE_MEMORY_BYTES`.
    pub environment: Vec<(String, String)>,
    /// What it may read besides itself and the system's libraries.
    pub readable: Vec<PathBuf>,
    /// What its messages call the user's file, as in `solution.rs:12`.
    pub source_alias: String,
    /// How many times Rust's time limit it gets.
    pub time_factor: f64,
    /// Memory that its runtime needs on top of the limit.
    pub extra_memory: u64,
    /// A size for the main thread's stack, if the solution runs there.
    pub main_stack: Option<u64>,
    /// Finds in a dead worker's last prints why it died.
    pub cause_of_death: fn(&str) -> Option<Ending>,
}

impl Program {
    pub fn new(path: PathBuf, source_alias: &str, cause_of_death: fn(&str) -> Option<Ending>) -> Self {
        Self {
            path,
            arguments: Vec::new(),
            script: None,
            memory_flags: |_| Vec::new(),
            environment: Vec::new(),
            readable: Vec::new(),
            source_alias: source_alias.into(),
            time_factor: 1.0,
            extra_memory: 0,
            main_stack: None,
            cause_of_death,
        }
    }
}

/// The limits on one request.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub time: Duration,
    pub memory: u64,
}

pub struct Worker {
    pub program: Program,
    pub budget: Budget,
    sandbox: Sandbox,
    cancel: Cancel,
    running: Option<Running>,
}

struct Running {
    process: Process,
    requests: PipeWriter,
    replies: Inbox,
    prints: Inbox,
    has_answered: bool,
}

/// When the current request was first seen unanswered, by both clocks.
struct Watch {
    request: usize,
    since: Instant,
    processor: Duration,
}

impl Worker {
    pub fn new(program: Program, budget: Budget, sandbox: &Sandbox, cancel: &Cancel) -> Self {
        let budget = Budget { time: budget.time.mul_f64(program.time_factor), ..budget };
        Self { program, budget, sandbox: sandbox.clone(), cancel: cancel.clone(), running: None }
    }

    /// The next request gets a new process, which remembers nothing.
    pub fn restart(&mut self) {
        self.running = None;
    }

    pub fn ask(&mut self, request: &str) -> Result<Reply> {
        let mut answered = None;
        self.run(&[request], &mut |_, reply| {
            answered = Some(reply);
            ControlFlow::Continue(())
        })?;
        answered.context("a worker gave no reply")
    }

    /// Hands `each` the reply to every request in order, until it breaks.
    pub fn run(&mut self, requests: &[&str], each: &mut dyn FnMut(usize, Reply) -> ControlFlow<()>) -> Result<()> {
        let mut next = 0;
        while next < requests.len() {
            self.cancel.check()?;
            if self.running.is_none() {
                ensure_not_removed(self.program.script.as_ref().unwrap_or(&self.program.path))?;
            }
            let running = self.running.take().map_or_else(|| self.start(), Ok);
            let running = running
                .map_err(|error| machine_error(format!("cannot start {}: {error}", self.program.path.display())))?;
            if self.stream(running, requests, &mut next, each).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn start(&self) -> io::Result<Running> {
        let (their_requests, requests) = io::pipe()?;
        let ((replies, their_replies), (prints, their_prints)) = (Inbox::open()?, Inbox::open()?);
        never_block(&requests);
        platform::widen(&requests);
        platform::widen(&their_replies);
        let Program { path, arguments, environment, readable, main_stack, .. } = &self.program;
        let mut command = Command::new(path);
        command.args((self.program.memory_flags)(self.budget.memory));
        command.args(arguments).current_dir("/").stdout(their_prints.try_clone()?).stderr(their_prints);
        command.env_clear().envs(environment.iter().cloned()).env("JUDGE_MEMORY_BYTES", self.budget.memory.to_string());
        // Half the memory, so that endless recursion is a stack overflow and not a memory limit.
        command.env("JUDGE_STACK_BYTES", (self.budget.memory / 2).to_string());
        let access = Access { readable: readable.iter().chain([path]).map(PathBuf::as_path).collect(), scratch: None };
        let passed = vec![(their_requests.as_raw_fd(), REQUEST_FD), (their_replies.as_raw_fd(), REPLY_FD)];
        let limits = Vec::from_iter(main_stack.map(Limit::StackBytes));
        Ok(Running {
            process: Process::start(command, &self.sandbox, &access, limits, passed)?,
            requests,
            replies,
            prints,
            has_answered: false,
        })
    }

    /// Serves requests from `next` on with one process, until they end or it fails.
    fn stream(
        &mut self,
        mut running: Running,
        requests: &[&str],
        next: &mut usize,
        each: &mut dyn FnMut(usize, Reply) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut outbox = Outbox { waiting: &requests[*next..], bytes: Vec::new(), sent: 0 };
        let (mut watch, mut last_look, mut searched) = (None, Instant::now(), 0);
        while !self.cancel.is_cancelled() {
            let writable = if outbox.send(&mut running.requests) { running.requests.as_raw_fd() } else { -1 };
            wait_for([running.replies.descriptor(), running.prints.descriptor()], writable, TICK);
            // Measured before the replies are read, so that it is never blamed on an earlier request.
            let due = last_look.elapsed() >= TICK;
            let (measured, footprint) = (*next, due.then(|| platform::footprint(running.process.id())));
            running.prints.collect();
            running.replies.collect();

            let (mut used, mut printed) = (0, 0);
            while let Some(end) = memchr::memchr(b'\n', &running.replies.bytes[searched..]).map(|at| searched + at) {
                let (ending, figures) = Ending::read(&running.replies.bytes[used..end]);
                (used, searched) = (end + 1, end + 1);
                let prints = running.prints_of_case(&mut printed);
                let ending = self.excess_in_reply(&running, figures, prints.len()).unwrap_or(ending);
                let answered = matches!(ending, Ending::Answer(_));
                running.has_answered = true;
                *next += 1;
                each(*next - 1, Reply { ending, figures, prints: kept_prints(&running.prints.bytes[prints]) })?;
                if !answered {
                    return ControlFlow::Continue(());
                }
                if *next == requests.len() {
                    running.prints.bytes.clear();
                    running.replies.bytes.clear();
                    self.running = Some(running);
                    return ControlFlow::Continue(());
                }
            }
            running.replies.bytes.drain(..used);
            running.prints.bytes.drain(..printed);
            searched = running.replies.bytes.len();

            let mut failure =
                self.excess_output(&running).or_else(|| running.replies.closed.then(|| self.death(&mut running)));
            if let Some(footprint) = footprint.filter(|_| measured == *next) {
                last_look = Instant::now();
                watch.take_if(|watch: &mut Watch| watch.request != measured);
                let watch =
                    watch.get_or_insert(Watch { request: measured, since: last_look, processor: footprint.processor });
                failure = failure.or_else(|| self.excess_use(&running, &footprint, watch));
            }
            // What earlier cases leaked or cached is not this one's fault, so a new process tries it again.
            if running.has_answered && matches!(failure, Some(Ending::OverMemory(_))) {
                return ControlFlow::Continue(());
            }
            if let Some(ending) = failure {
                let time = if matches!(ending, Ending::OverTime(_)) { self.budget.time } else { Duration::ZERO };
                let prints = running.prints_of_case(&mut 0);
                let prints = kept_prints(&running.prints.bytes[prints]);
                drop(running);
                *next += 1;
                return each(*next - 1, Reply { ending, figures: Figures { time, ..Figures::default() }, prints });
            }
        }
        ControlFlow::Continue(())
    }

    fn over_time(&self, printed: usize) -> Ending {
        match printed > FLOOD {
            true => Ending::OverOutput(format!(
                "still printing when the time limit of {} ran out",
                duration(self.budget.time)
            )),
            false => Ending::OverTime(format!("over the CPU time limit of {}", duration(self.budget.time))),
        }
    }

    fn over_memory(&self) -> Ending {
        Ending::OverMemory(format!("over the memory limit of {} MB", self.budget.memory >> 20))
    }

    fn over_prints() -> Ending {
        Ending::OverOutput(format!("printed over the output limit of {} MB", MOST_PRINTS >> 20))
    }

    /// A limit that was passed between two looks.
    fn excess_in_reply(&self, running: &Running, figures: Figures, printed: usize) -> Option<Ending> {
        let memory = self.budget.memory + self.program.extra_memory;
        if printed > MOST_PRINTS {
            Some(Self::over_prints())
        } else if figures.time > self.budget.time {
            Some(self.over_time(printed))
        } else {
            // Memory that is reserved and never touched is free, as on LeetCode.
            (figures.heap > memory && platform::footprint(running.process.id()).peak_resident > memory)
                .then(|| self.over_memory())
        }
    }

    fn excess_output(&self, running: &Running) -> Option<Ending> {
        if running.replies.bytes.len() > LONGEST_REPLY {
            return Some(Ending::OverOutput(format!("the answer is over the limit of {} MB", LONGEST_REPLY >> 20)));
        }
        // The slack is for the prints of a later case, which may overtake a long reply.
        (running.prints.bytes.len() > MOST_PRINTS + (2 << 20)).then(Self::over_prints)
    }

    fn excess_use(&self, running: &Running, footprint: &super::Footprint, watch: &Watch) -> Option<Ending> {
        let wall_limit = self.budget.time * 2 + Duration::from_secs(1);
        // A solution that waits for a core is not at fault, so only a sleeping one meets the first wall limit.
        let stalled = || watch.since.elapsed() > wall_limit * 20 || !platform::wants_processor(running.process.id());
        if footprint.resident > self.budget.memory + self.program.extra_memory {
            Some(self.over_memory())
        } else if footprint.threads > MOST_THREADS {
            Some(Ending::crash(format!("started over the limit of {MOST_THREADS} threads")))
        } else if footprint.processor.saturating_sub(watch.processor)
            > self.budget.time + GRACE.mul_f64(self.program.time_factor).min(self.budget.time * 2)
        {
            Some(self.over_time(running.prints.bytes.len()))
        } else if watch.since.elapsed() > wall_limit && stalled() && stalled_for_a_while(running) {
            Some(Ending::OverTime(format!("over the wall-clock limit of {}: it sleeps or waits", duration(wall_limit))))
        } else {
            None
        }
    }

    fn death(&self, running: &mut Running) -> Ending {
        let status = running.process.kill();
        running.prints.collect();
        match (self.program.cause_of_death)(&kept_prints(&running.prints.bytes)).filter(|_| !status.success()) {
            Some(Ending::OverMemory(_)) => self.over_memory(),
            cause => cause.unwrap_or_else(|| Ending::of_death(status)),
        }
    }
}

/// A worker also sleeps while it waits for the judge, so it is stalled only if its pipes stay quiet.
fn stalled_for_a_while(running: &Running) -> bool {
    let start = Instant::now();
    wait_for([running.replies.descriptor(), -1], -1, TICK * 5);
    start.elapsed() >= TICK * 5
}

impl Running {
    /// Where the prints from `start` to the next marker lie. Moves `start` past them.
    fn prints_of_case(&mut self, start: &mut usize) -> std::ops::Range<usize> {
        let from = *start;
        let marker = |bytes: &[u8]| match bytes[from..].starts_with(END_OF_PRINTS) {
            true => Some(from),
            false => memchr::memmem::find(&bytes[from..], END_OF_PRINTS).map(|at| from + at),
        };
        let end = marker(&self.prints.bytes).or_else(|| {
            self.prints.collect();
            marker(&self.prints.bytes)
        });
        *start = end.map_or(self.prints.bytes.len(), |end| end + END_OF_PRINTS.len());
        from..end.unwrap_or(*start)
    }
}

/// Requests on their way into the pipe. Small ones share a write.
struct Outbox<'a> {
    waiting: &'a [&'a str],
    bytes: Vec<u8>,
    sent: usize,
}

impl Outbox<'_> {
    /// Writes what the pipe takes, and tells whether more is waiting.
    fn send(&mut self, pipe: &mut PipeWriter) -> bool {
        loop {
            if self.sent == self.bytes.len() {
                self.bytes.clear();
                self.sent = 0;
                while let Some((request, rest)) = self.waiting.split_first().filter(|_| self.bytes.len() < 1 << 16) {
                    self.bytes.extend_from_slice(request.as_bytes());
                    self.bytes.push(b'\n');
                    self.waiting = rest;
                }
            }
            match pipe.write(&self.bytes[self.sent..]) {
                Ok(0) => return false,
                Ok(count) => self.sent += count,
                // A broken pipe means a dead worker, which the replies will show.
                Err(error) => return error.kind() == io::ErrorKind::WouldBlock,
            }
        }
    }
}
