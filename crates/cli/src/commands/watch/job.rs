//! An operation that runs on a thread of its own, and sends what happens to the channel of `watch`.

use super::events::Event;
use crate::commands::context::Context;
use crate::commands::output::OutputArgs;
use crate::commands::printer::Printer;
use anyhow::Result;
use judge_engine::concurrency::Cancel;
use judge_engine::operations::{self, Request};
use judge_model::support::{Exit, JudgeError};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A cancelled job ends within milliseconds, unless it waits for a lock that another judge holds.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub enum JobEvent {
    Reported(operations::Event),
    Ended(Result<(), JudgeError>),
}

struct Job {
    number: usize,
    cancel: Cancel,
    printer: Printer,
}

/// At most one job is current. Those before it are cancelled, and may still be ending.
pub struct Jobs {
    sender: Sender<Event>,
    current: Option<Job>,
    started: usize,
    threads: Vec<JoinHandle<()>>,
}

impl Jobs {
    pub fn new(sender: Sender<Event>) -> Self {
        Self { sender, current: None, started: 0, threads: Vec::new() }
    }

    pub fn is_running(&self) -> bool {
        self.current.is_some()
    }

    pub fn start(&mut self, context: &Context, request: Request, verbose: bool) -> Result<()> {
        self.cancel();
        let root = context.root()?;
        self.started += 1;
        let number = self.started;
        let cancel = Cancel::default();
        self.current = Some(Job {
            number,
            cancel: cancel.clone(),
            printer: Printer::new(OutputArgs { verbose, ..OutputArgs::default() }),
        });

        let engine = context.engine.clone();
        let sender = self.sender.clone();
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            let send = |event: JobEvent| _ = sender.send(Event::Job { number, event });
            let result = engine.perform(root, &request, &cancel, &mut |event| send(JobEvent::Reported(event)));
            send(JobEvent::Ended(result));
        }));
        Ok(())
    }

    /// Prints an event of the current job. If that was its last, this gives how it ended.
    pub fn print(&mut self, number: usize, event: JobEvent) -> Option<Result<Exit, JudgeError>> {
        let job = self.current.as_mut().filter(|job| job.number == number)?;
        match event {
            JobEvent::Reported(event) => {
                job.printer.print(event);
                None
            }
            JobEvent::Ended(result) => {
                let job = self.current.take()?;
                Some(result.map(|()| job.printer.finish()))
            }
        }
    }

    pub fn cancel(&mut self) {
        if let Some(job) = self.current.take() {
            job.cancel.cancel();
        }
    }

    /// Also waits until the workers and compilers of every job have been killed.
    pub fn stop(&mut self) {
        self.cancel();
        let deadline = Instant::now() + LONGEST_WAIT;
        while self.threads.iter().any(|thread| !thread.is_finished()) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.stop();
    }
}
