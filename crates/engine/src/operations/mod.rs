//! The everyday work, as data: a `Request` goes in, `Event`s come out, and a `Cancel` calls it off.
//! The commands, `watch` and `serve` are listeners that show the events.

mod add_case;
mod batch;
mod event;
mod mock;
mod profile;
mod progress;
mod record;
mod request;
mod run;
mod select;
mod stress;

pub use add_case::save_failure;
pub use event::Event;
pub use request::{AddCase, BeginMock, Request, Run, Stress, Submit, Targets};

use crate::cache::Cache;
use crate::concurrency::Cancel;
use crate::history;
use crate::judging::Judge;
use crate::language::Tools;
use crate::process::Sandbox;
use crate::workspace::Workspace;
use anyhow::Result;
use judge_model::problem::Catalogue;
use judge_model::support::JudgeError;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// What stays the same from one operation to the next. Files and toolchains are looked at afresh by each.
#[derive(Clone)]
pub struct Engine {
    pub catalogue: Arc<Catalogue>,
    pub cache: Cache,
    pub sandbox: Sandbox,
    /// How many solutions run at once.
    pub jobs: usize,
    /// Multiplies every time limit.
    pub time_scale: f64,
}

/// It is called on any of the operation's threads, one event at a time.
pub type Listener<'a> = &'a mut (dyn FnMut(Event) + Send);

impl Engine {
    pub fn judge(&self, cancel: &Cancel) -> Judge {
        let tools = Tools::new(self.cache.clone(), self.sandbox.clone(), self.catalogue.clone(), cancel.clone());
        Judge { tools, jobs: self.jobs, time_scale: self.time_scale }
    }

    /// With no `root`, it has only the bundled problems.
    pub fn workspace(&self, root: Option<PathBuf>) -> Workspace {
        Workspace::open(root, &self.catalogue, &self.cache)
    }

    /// Returns when the work is done. An error that stops all of it is returned, and any other is an event.
    /// After `cancel` there are no more events, nothing more is recorded, and the result is an error.
    pub fn perform(
        &self,
        root: Option<PathBuf>,
        request: &Request,
        cancel: &Cancel,
        listener: Listener,
    ) -> Result<(), JudgeError> {
        let operation = Operation {
            judge: self.judge(cancel),
            workspace: self.workspace(root),
            began: history::now(),
            listener: Mutex::new(listener),
        };
        let result = match request {
            Request::Run(run) => operation.run(run),
            Request::Submit(submit) => operation.submit(submit),
            Request::Stress(stress) => operation.stress(stress),
            Request::Profile(targets) => operation.profile(targets),
            Request::AddCase(case) => operation.add_case(case),
            Request::Progress => operation.progress(),
            Request::BeginMock(request) => operation.begin_mock(request),
            Request::EndMock { number } => operation.end_mock(*number),
        };
        cancel.check()?;
        Ok(result?)
    }
}

/// One request under way. Each kind of request has a file that adds its methods.
struct Operation<'a> {
    judge: Judge,
    workspace: Workspace,
    /// In seconds since 1970. A submission has this time, so that a slow verdict does not make it late.
    began: u64,
    listener: Mutex<Listener<'a>>,
}

impl Operation<'_> {
    fn check_not_cancelled(&self) -> Result<()> {
        self.judge.tools.cancel.check()
    }

    fn send(&self, event: Event) {
        let mut listener = self.listener.lock().unwrap_or_else(PoisonError::into_inner);
        if !self.judge.tools.cancel.is_cancelled() {
            listener(event);
        }
    }

    fn send_error(&self, error: impl Into<JudgeError>) {
        self.send(Event::Error(error.into()));
    }
}
