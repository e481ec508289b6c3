//! Work that takes time. Its events go to the page a line each, and it is cancelled when the page stops listening.

use super::http::Connection;
use super::routes::{Server, problem_in};
use crate::report::page;
use anyhow::Result;
use judge_engine::concurrency::Cancel;
use judge_engine::operations::{AddCase, BeginMock, Event, Request, Run, Stress, Submit, Targets};
use judge_engine::workspace::adding::cases_path;
use judge_engine::workspace::editing::{EditedFile, check_inside};
use serde::Deserialize;
use std::io::{self, Read};
use std::net::{Shutdown, TcpStream};
use std::panic::{self, AssertUnwindSafe};
use std::thread;

/// The page asks for less than a `Request` could, because a `Request` may name any file.
#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case")]
pub enum Job {
    Run { solution: Solution, input: Option<String> },
    Submit { solution: Solution },
    Stress { solution: Solution },
    Profile { solution: Solution },
    AddCase { problem: String, input: String },
    BeginMock(BeginMock),
    EndMock { number: usize },
}

#[derive(Deserialize)]
pub struct Solution {
    problem: String,
    /// From the workspace.
    path: String,
}

impl Server<'_> {
    pub fn perform(&self, job: Job, connection: &Connection) -> Result<()> {
        let request = self.request_for(job)?;
        let root = self.root()?.to_owned();
        let cancel = Cancel::default();
        let mut send = |event: Event| {
            if let Some(event) = page::event(event) {
                connection.write(format!("{event}\n").as_bytes());
            }
        };
        connection.begin_stream();
        thread::scope(|scope| {
            scope.spawn(|| {
                wait_for_end(connection.stream());
                cancel.cancel();
            });
            // The other thread must be let go even if the work panics.
            let work = || self.context.engine.perform(Some(root), &request, &cancel, &mut send);
            if let Ok(result) = panic::catch_unwind(AssertUnwindSafe(work)) {
                if let Err(error) = result {
                    send(Event::Error(error));
                }
                // An empty line tells the page that it has had everything, and that the judge did not just die.
                connection.write(b"\n");
            }
            _ = connection.stream().shutdown(Shutdown::Both);
        });
        Ok(())
    }

    fn request_for(&self, job: Job) -> Result<Request> {
        Ok(match job {
            Job::Run { solution, input } => {
                Request::Run(Run { targets: self.targets(&solution)?, input, ..Run::default() })
            }
            Job::Submit { solution } => {
                Request::Submit(Submit { targets: self.targets(&solution)?, ..Submit::default() })
            }
            Job::Stress { solution } => {
                Request::Stress(Stress { targets: self.targets(&solution)?, ..Stress::default() })
            }
            Job::Profile { solution } => Request::Profile(self.targets(&solution)?),
            Job::AddCase { problem, input } => {
                let problem = problem_in(&self.workspace()?, &problem)?.id.clone();
                check_inside(self.root()?, &self.root()?.join(cases_path(&problem, false)))?;
                Request::AddCase(AddCase { problem, input, ..AddCase::default() })
            }
            Job::BeginMock(request) => Request::BeginMock(request),
            Job::EndMock { number } => Request::EndMock { number },
        })
    }

    fn targets(&self, solution: &Solution) -> Result<Targets> {
        let file = EditedFile::within(self.root()?, &solution.path)?;
        let problem = problem_in(&self.workspace()?, &solution.problem)?.id.clone();
        Ok(Targets { names: vec![file.path.to_string_lossy().into()], problem: Some(problem), ..Targets::default() })
    }
}

/// Returns when either end has closed the connection.
fn wait_for_end(mut stream: &TcpStream) {
    _ = stream.set_read_timeout(None);
    while stream.read(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::Interrupted) {}
}
