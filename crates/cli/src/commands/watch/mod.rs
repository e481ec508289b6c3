//! `watch`: judges a file whenever it is saved.
//!
//! Keys, saves and signals arrive on one channel (`events`, `saves`). `session` answers them by starting
//! a `job`, which is the same operation that the command of that name performs, and can be cancelled at any moment.
//! An `itinerary` says which problem comes next, so a mock interview is such a session too.

mod current;
mod display;
mod events;
mod itinerary;
mod job;
mod own_input;
mod saves;
mod screen;
mod session;
mod view;

pub use itinerary::Itinerary;

use super::arguments::language_parser;
use super::context::Context;
use super::progress::read_progress;
use anyhow::{Context as _, Result};
use current::Current;
use events::Events;
use judge_engine::history::Filter;
use judge_engine::language::Language;
use judge_engine::workspace::starter::{Starter, USUAL_NAME, start_solution};
use judge_model::problem::FileKind;
use judge_model::support::Exit;
use saves::Saves;
use session::Session;
use std::path::{Path, PathBuf};
use view::View;

/// Judge a solution every time you save it
#[derive(clap::Args)]
#[command(after_help = "Keys:
  r run    s submit    i own input    t stress    p profile    v verbose
  d describe    h hint    e editorial    n next problem    q quit

Examples:
  judge watch                 begin with the file that you saved last
  judge watch game-of-life    begin with this problem, and write its file if you have none
  judge watch life.rs -p 289  any file, from any folder
  judge watch --list blind75 --lang python")]
pub struct Args {
    /// A problem, a solution file or a folder to begin with
    target: Option<String>,
    /// The problem that the target solves, if its name does not tell
    #[arg(short, long, requires = "target")]
    problem: Option<String>,
    /// Take problems only from this study list, and begin with its next one
    #[arg(long)]
    list: Option<String>,
    /// The language to practise in [default: that of the solution you saved last, or else the first installed]
    #[arg(long, alias = "language", value_name = "L", ignore_case = true, value_parser = language_parser())]
    lang: Option<&'static dyn Language>,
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
        if self.list.is_some() {
            // A misspelt list is an error now, and not at the first `n`.
            read_progress(context, &Filter { list: self.list.clone(), ..Filter::default() })?;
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

        let itinerary = Itinerary::of_practice(self.list.clone(), self.lang);
        let latest = |target: Option<&str>| itinerary.latest_solutions(&workspace, target).into_iter().next();
        let opening = match (named, &path) {
            (Some(problem), _) => match latest(self.target.as_deref()) {
                Some(file) => Opening::Judge(file),
                None => {
                    let language = itinerary.language(&workspace, None);
                    Opening::Introduce(start_solution(home, &problem, USUAL_NAME, language)?)
                }
            },
            (None, Some(file)) if file.is_file() => Opening::Judge(file.clone()),
            (None, None) if self.list.is_some() => Opening::FirstOfItinerary,
            (None, _) => latest(on_disk).map_or(Opening::Greet, Opening::Judge),
        };
        let events = Events::listen()?;
        let saves = Saves::watch(workspace.root.clone(), path.clone(), self.poll, events.sender())?;
        let session = Session::new(context, Current::new(path.zip(self.problem)), itinerary, events.sender());
        run_session(session, opening, &events, saves);
        Ok(Exit::Accepted)
    }
}

/// Watches the workspace, from the first problem of an itinerary on.
pub fn follow(context: &Context, itinerary: Itinerary) -> Result<()> {
    let events = Events::listen()?;
    let saves = Saves::watch(context.root()?, None, false, events.sender())?;
    let session = Session::new(context, Current::new(None), itinerary, events.sender());
    run_session(session, Opening::FirstOfItinerary, &events, saves);
    Ok(())
}

/// What a session does first.
enum Opening {
    Greet,
    Judge(PathBuf),
    Introduce(Starter),
    FirstOfItinerary,
}

fn run_session(mut session: Session, opening: Opening, events: &Events, saves: Saves) {
    match opening {
        Opening::Greet => session.open(View::Greeting),
        Opening::Judge(file) => session.judge(vec![file]),
        Opening::Introduce(starter) => session.introduce(starter),
        Opening::FirstOfItinerary => session.move_on().unwrap_or_else(|error| session.show_error(error)),
    }
    if let Some(signal) = session.serve(events, saves) {
        events::die_of(signal);
    }
}
