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
//! A problem with an oracle is sent one request at a time. During its call, the worker may write
//! `ask ["method",ARGUMENT,…]` to descriptor 4, and then reads `[RESULT]` from descriptor 3.
//!
//! Expected answers never reach a worker. After any failure the next request gets a new one.

use super::connection::Connection;
use super::failure::{Failure, ensure_no_library_is_missing, find_failure};
use super::limits::Limits;
use super::machine::killed_twice;
use super::monitor::{Monitor, TICK};
use super::pipes::Outbox;
use super::reply::kept_prints;
use super::{Budget, Ending, Figures, Program, Reply, Sandbox, ensure_not_removed};
use crate::concurrency::Cancel;
use anyhow::{Context, Result};
use judge_model::support::machine_error;
use judge_runtime::END_OF_PRINTS;
use std::ops::ControlFlow;
use std::time::Duration;

/// Waking the judge for each small reply costs more than the reply, so those of a long batch gather for a moment.
const GATHERING: Duration = Duration::from_micros(250);
const LONG_BATCH: usize = 200;

pub struct Worker {
    pub program: Program,
    pub(super) limits: Limits,
    pub(super) sandbox: Sandbox,
    pub(super) cancel: Cancel,
    /// A process that has answered every request so far, and waits for more.
    pub(super) idle: Option<Connection>,
}

/// Answers a worker's questions during one request.
pub trait Responder {
    /// The request is sent to a process, for the first time or again.
    fn begin(&mut self);

    /// The line to send back, or why the question fails the case.
    fn respond(&mut self, question: &str) -> Result<Result<String, String>>;
}

/// The requests of one `Worker::run`, and where their replies go.
struct Batch<'a> {
    requests: &'a [&'a str],
    /// The first request that has no reply yet.
    next: usize,
    on_reply: &'a mut dyn FnMut(usize, Reply) -> ControlFlow<()>,
    /// Whether `on_reply` has asked for no more.
    stopped: bool,
    /// The last request during which a process was killed from outside.
    killed_at: Option<usize>,
    responder: Option<&'a mut dyn Responder>,
}

impl Batch<'_> {
    fn is_over(&self) -> bool {
        self.stopped || self.next == self.requests.len()
    }

    fn deliver(&mut self, reply: Reply) {
        self.stopped = (self.on_reply)(self.next, reply).is_break();
        self.next += 1;
    }
}

impl Worker {
    pub fn new(program: Program, budget: Budget, sandbox: &Sandbox, cancel: &Cancel) -> Self {
        let limits = Limits::new(budget, &program);
        Self { program, limits, sandbox: sandbox.clone(), cancel: cancel.clone(), idle: None }
    }

    pub fn time_limit(&self) -> Duration {
        self.limits.time
    }

    /// The next request gets a new process, which remembers nothing.
    pub fn restart(&mut self) {
        self.idle = None;
    }

    pub fn ask(&mut self, request: &str) -> Result<Reply> {
        self.converse(request, None)
    }

    /// The same, for a worker that may ask questions before it replies.
    pub fn converse(&mut self, request: &str, responder: Option<&mut dyn Responder>) -> Result<Reply> {
        let mut received = None;
        let on_reply = &mut |_, reply| {
            received = Some(reply);
            ControlFlow::Continue(())
        };
        // The cast shortens its lifetime to that of `on_reply`, which the batch also holds.
        let responder = responder.map(|responder| responder as &mut dyn Responder);
        self.serve(Batch { requests: &[request], next: 0, on_reply, stopped: false, killed_at: None, responder })?;
        received.context("a worker gave no reply")
    }

    /// Hands `on_reply` the reply to every request in order, until it breaks.
    pub fn run(&mut self, requests: &[&str], on_reply: &mut dyn FnMut(usize, Reply) -> ControlFlow<()>) -> Result<()> {
        self.serve(Batch { requests, next: 0, on_reply, stopped: false, killed_at: None, responder: None })
    }

    fn serve(&mut self, mut batch: Batch) -> Result<()> {
        while !batch.is_over() {
            self.cancel.check()?;
            let connection = match self.idle.take() {
                Some(connection) => connection,
                None => self.start()?,
            };
            self.idle = self.stream(connection, &mut batch)?;
        }
        Ok(())
    }

    fn start(&self) -> Result<Connection> {
        let Program { path, script, .. } = &self.program;
        ensure_not_removed(script.as_ref().unwrap_or(path))?;
        Connection::start(&self.program, &self.limits, &self.sandbox)
            .map_err(|error| machine_error(format!("cannot start {}: {error}", path.display())))
    }

    /// Serves the rest of a batch with one process. Gives the process back only if it answered all of it.
    fn stream(&self, mut connection: Connection, batch: &mut Batch) -> Result<Option<Connection>> {
        let mut outbox = Outbox::new(&batch.requests[batch.next..]);
        let mut monitor = Monitor::new();
        if let Some(responder) = &mut batch.responder {
            responder.begin();
        }
        while !self.cancel.is_cancelled() {
            connection.send_and_wait(&mut outbox, TICK);
            if batch.requests.len() - batch.next > LONG_BATCH {
                std::thread::sleep(GATHERING);
            }
            // Taken before the replies are read, so that it is never blamed on an earlier request.
            let sample = monitor.sample(&connection, batch.next);
            connection.receive();
            while let Some(responder) = &mut batch.responder
                && let Some(question) = connection.take_question()
            {
                match responder.respond(&question)? {
                    Ok(response) => outbox.add(&response),
                    Err(why) => {
                        self.settle(Failure::OwnFault(Ending::BadQuestion(why)), connection, batch)?;
                        return Ok(None);
                    }
                }
            }
            if !self.program.reports_memory && connection.replies.has_line() {
                connection.measure_memory();
            }

            while let Some(reply) = self.take_reply(&mut connection) {
                let failed = !matches!(reply.ending, Ending::Answer(_));
                if failed {
                    ensure_no_library_is_missing(&self.program, &reply.ending)?;
                }
                let survives = self.program.survives_errors && matches!(reply.ending, Ending::Crash { .. });
                batch.deliver(reply);
                if (failed && !survives) || batch.stopped {
                    return Ok(None);
                }
                if batch.is_over() {
                    connection.replies.clear();
                    connection.prints.clear();
                    return Ok(Some(connection));
                }
            }
            connection.replies.discard_taken();
            connection.prints.discard_taken();

            let spent = sample.filter(|sample| sample.request == batch.next).map(|sample| monitor.record(sample));
            if let Some(failure) = find_failure(&self.program, &self.limits, &mut connection, spent)? {
                self.settle(failure, connection, batch)?;
                return Ok(None);
            }
        }
        Ok(None)
    }

    /// The next reply that has arrived whole, with its prints.
    fn take_reply(&self, connection: &mut Connection) -> Option<Reply> {
        let (ending, mut figures) = Ending::read(connection.replies.take_line()?);
        connection.has_replied = true;
        let printed = connection.prints.take_until(END_OF_PRINTS);
        let printed_bytes = printed.len();
        let prints = kept_prints(printed);
        let broken_limit = self.limits.check_reply(connection, figures, printed_bytes);
        if !self.program.reports_memory {
            figures.heap = connection.peak_resident;
        }
        Some(Reply { ending: broken_limit.unwrap_or(ending), figures, prints })
    }

    /// Makes the reply that the process never gave, or leaves the request for a new process to try again.
    fn settle(&self, failure: Failure, mut connection: Connection, batch: &mut Batch) -> Result<()> {
        let ending = match failure {
            Failure::KilledFromOutside if batch.killed_at == Some(batch.next) => {
                return Err(killed_twice("a solution's process"));
            }
            Failure::KilledFromOutside => {
                batch.killed_at = Some(batch.next);
                return Ok(());
            }
            Failure::OwnFault(ending) => ending,
        };
        // What earlier cases leaked or cached is not this one's fault.
        if connection.has_replied && matches!(ending, Ending::OverMemory(_)) {
            return Ok(());
        }
        let prints = kept_prints(connection.prints.take_until(END_OF_PRINTS));
        let mut figures = Figures::default();
        if matches!(ending, Ending::OverTime(_)) {
            figures.time = self.limits.time;
        }
        let memory_is_wanted = !self.program.reports_memory || matches!(ending, Ending::OverMemory(_));
        if memory_is_wanted {
            connection.measure_memory();
            figures.heap = connection.peak_resident;
        }
        drop(connection);
        batch.deliver(Reply { ending, figures, prints });
        Ok(())
    }
}
