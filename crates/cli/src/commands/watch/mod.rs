//! `watch`: judges a file whenever it is saved.
//!
//! Keys, saves and signals arrive on one channel (`events`, `saves`). `session` answers them by starting
//! a `job`, which is the same operation that the command of that name performs, and can be cancelled at any moment.

mod events;
mod job;
mod saves;
mod screen;
mod session;

use super::context::Context;
use anyhow::{Context as _, Result};
use events::Events;
use judge_engine::workspace::starter::{USUAL_NAME, start_solution};
use judge_model::problem::FileKind;
use judge_model::support::Exit;
use saves::Saves;
use session::Session;
use std::path::Path;

/// Judge a solution every time you save it
#[derive(clap::Args)]
#[command(after_help = "Keys:
  r run    s submit    t stress    p profile    v verbose    d describe    h hint    n next problem    q quit

Examples:
  judge watch                 begin with the file that you saved last
  judge watch game-of-life    begin with this problem, and write its file if you have none
  judge watch life.rs -p 289  any file, from any folder")]
pub struct Args {
    /// A problem, a solution file or a folder to begin with
    target: Option<String>,
    /// The problem that the target solves, if its name does not tell
    #[arg(short, long, requires = "target")]
    problem: Option<String>,
    /// Look for saves five times a second, on a network or WSL drive that does not announce them
    #[arg(long)]
    poll: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        if let Some(name) = &self.problem {
            workspace.problem(name)?;
        }
        let on_disk =
            self.target.as_deref().filter(|target| Path::new(target).exists() && FileKind::of(target).is_none());
        let named = match &self.target {
            Some(name) if on_disk.is_none() => Some(workspace.problem(name)?),
            _ => None,
        };
        let path = on_disk.map(|path| Path::new(path).canonicalize()).transpose()?;
        let no_workspace = "this is no workspace; make one with `judge init`, or name a solution file";
        let home = path.as_ref().or(workspace.root.as_ref()).context(no_workspace)?;

        let events = Events::listen()?;
        let saves = Saves::watch(workspace.root.clone(), path.clone(), self.poll, events.sender())?;
        let mut session = Session::new(context, path.clone().zip(self.problem), events.sender());
        match (named, &path) {
            (Some(problem), _) => match session::latest_solution(&workspace, self.target.as_deref()) {
                Some(file) => session.judge(vec![file]),
                None => session.introduce(start_solution(home, &problem, USUAL_NAME, workspace.last_language())?),
            },
            (None, Some(file)) if file.is_file() => session.judge(vec![file.clone()]),
            (None, _) => match session::latest_solution(&workspace, on_disk) {
                Some(file) => session.judge(vec![file]),
                None => session.greet(),
            },
        }
        if let Some(signal) = session.serve(&events, saves) {
            events::die_of(signal);
        }
        Ok(Exit::Accepted)
    }
}
