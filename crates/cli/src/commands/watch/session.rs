//! What `watch` does about each key, save and signal.

use super::events::{self, Event, Events};
use super::job::{JobEvent, Jobs};
use super::saves::{Saved, Saves};
use super::screen::Screen;
use crate::commands::context::Context;
use crate::commands::progress::read_progress;
use crate::commands::{console, show};
use crate::report::practice;
use anyhow::{Context as _, Result};
use judge_engine::history::Status;
use judge_engine::language::language_of;
use judge_engine::operations::{Request, Run, Stress, Submit, Targets};
use judge_engine::workspace::saved_files::{importers_among, neighbours_of};
use judge_engine::workspace::starter::{Starter, USUAL_NAME, start_solution};
use judge_engine::workspace::{Folders, Workspace};
use judge_model::problem::Problem;
use judge_model::support::{Exit, files};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::SystemTime;

const CTRL_D: u8 = 4;

/// What the screen shows.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Greeting,
    Statement,
    Action(Action),
}

const RUN: Page = Page::Action(Action::Run);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Run,
    Submit,
    Stress,
    Profile,
}

impl Action {
    /// The command that does the same.
    fn command(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Submit => "submit",
            Self::Stress => "stress",
            Self::Profile => "profile",
        }
    }

    fn request(self, targets: Targets) -> Request {
        match self {
            Self::Run => Request::Run(Run { targets, ..Run::default() }),
            Self::Submit => Request::Submit(Submit { targets, ..Submit::default() }),
            Self::Stress => Request::Stress(Stress { targets, ..Stress::default() }),
            Self::Profile => Request::Profile(targets),
        }
    }
}

pub struct Session<'a> {
    context: &'a Context,
    /// The target, with the problem that `--problem` gave it.
    forced: Option<(PathBuf, String)>,
    /// What was saved last. Keys are about the first of these.
    files: Vec<PathBuf>,
    page: Page,
    hints_shown: usize,
    /// Which screenful of the statement is shown, from 0.
    screenful: usize,
    verbose: bool,
    /// The problems that `n` has moved on from.
    passed_over: HashSet<String>,
    /// A starter that was written here, and when. That is no save.
    written: Option<(PathBuf, Option<SystemTime>)>,
    // The jobs must be gone before the terminal is given back, and fields are dropped in order.
    jobs: Jobs,
    screen: Screen,
}

fn saved_at(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|details| details.modified()).ok()
}

/// Of the learner's solutions to a problem, in a folder or in the workspace, the one saved last.
pub fn latest_solution(workspace: &Workspace, target: Option<&str>) -> Option<PathBuf> {
    let selection = workspace.select(&Vec::from_iter(target.map(str::to_owned)), None, false).ok()?;
    let own = selection.solutions.iter().filter(|solution| !workspace.catalogue.ships(&solution.source));
    own.filter_map(|solution| std::path::absolute(&solution.source.path).ok()).max_by_key(|file| saved_at(file))
}

impl<'a> Session<'a> {
    pub fn new(context: &'a Context, forced: Option<(PathBuf, String)>, sender: Sender<Event>) -> Self {
        Self {
            context,
            forced,
            files: Vec::new(),
            page: Page::Greeting,
            hints_shown: 0,
            screenful: 0,
            verbose: false,
            passed_over: HashSet::new(),
            written: None,
            jobs: Jobs::new(sender),
            screen: Screen::open(),
        }
    }

    /// Returns the signal that ended it, if one did. By then the terminal is as it was.
    pub fn serve(mut self, events: &Events, mut saves: Saves) -> Option<i32> {
        self.watch_neighbours(&mut saves);
        while !self.screen.is_abandoned() {
            match events.next(saves.settles_at) {
                None => {
                    self.saved(saves.take());
                    self.watch_neighbours(&mut saves);
                }
                Some(Event::Changed(path)) => saves.notice(path).unwrap_or_else(|error| self.show_error(error)),
                Some(Event::Key(b'q' | CTRL_D)) => break,
                Some(Event::Key(key)) => {
                    // A save that came just before the key must not cancel what the key starts.
                    self.saved(saves.take());
                    self.press(key);
                }
                Some(Event::Job { number, event }) => self.follow_job(number, event),
                Some(Event::Resized) => self.redraw(),
                Some(Event::Suspended) => self.suspend(),
                Some(Event::Stopped(signal)) => return Some(signal),
            }
        }
        None
    }

    pub fn greet(&mut self) {
        self.open(Page::Greeting);
    }

    pub fn judge(&mut self, files: Vec<PathBuf>) {
        self.files = files;
        self.open(RUN);
    }

    /// Takes up a file, which may have just been made, with its problem's statement.
    pub fn introduce(&mut self, Starter { path, is_new }: Starter) {
        self.written = is_new.then(|| (path.clone(), saved_at(&path)));
        self.files = vec![path];
        self.screenful = 0;
        self.open(Page::Statement);
    }

    fn is_untouched_starter(&self, file: &Path) -> bool {
        self.written.as_ref().is_some_and(|(starter, written_at)| starter == file && *written_at == saved_at(file))
    }

    fn watch_neighbours(&mut self, saves: &mut Saves) {
        let Some(file) = self.files.first() else { return };
        let neighbours = neighbours_of(file, &mut Folders::default());
        saves.watch_neighbours(&neighbours).unwrap_or_else(|error| self.show_error(error));
    }

    /// The saved files, with each neighbour replaced by what imports it: the current files, if they do.
    fn solutions_to_judge(&self, saved: &Saved) -> Vec<PathBuf> {
        let mut files = saved.solutions.clone();
        if saved.sources.iter().all(|source| self.files.contains(source)) {
            return files;
        }
        let Ok(workspace) = self.context.workspace() else { return files };
        let mut importers = importers_among(&self.files, &saved.sources);
        if importers.is_empty() {
            importers.extend(saved.sources.iter().flat_map(|source| workspace.solutions_importing(source)));
            importers.retain(|file| saved.places.iter().any(|place| file.starts_with(place)));
        }
        if importers.is_empty() {
            return files;
        }
        files.extend(importers);
        let solutions = workspace.solutions_among(&files, self.forced_problem());
        // With none, judging the files says what is wrong.
        if solutions.is_empty() { files } else { solutions }
    }

    fn saved(&mut self, saved: Saved) {
        let mut solutions = self.solutions_to_judge(&saved);
        solutions.retain(|file| !self.is_untouched_starter(file));
        solutions.sort_by_cached_key(|file| std::cmp::Reverse(saved_at(file)));
        if !solutions.is_empty() {
            self.judge(solutions);
        } else if saved.problems && !self.files.is_empty() {
            self.open(RUN);
        }
    }

    fn press(&mut self, key: u8) {
        let page = match key {
            b'n' => return self.move_on().unwrap_or_else(|error| self.show_error(error)),
            _ if self.files.is_empty() => return,
            b'h' => return self.hint().unwrap_or_else(|error| self.show_error(error)),
            b'r' => RUN,
            b's' => Page::Action(Action::Submit),
            b't' => Page::Action(Action::Stress),
            b'p' => Page::Action(Action::Profile),
            b'v' => {
                self.verbose = !self.verbose;
                RUN
            }
            b'd' => {
                self.screenful = if self.page == Page::Statement { self.screenful + 1 } else { 0 };
                Page::Statement
            }
            _ => return,
        };
        self.files.truncate(1);
        self.open(page);
    }

    /// Cancels whatever is running.
    fn open(&mut self, page: Page) {
        self.jobs.cancel();
        self.page = page;
        self.hints_shown = 0;
        self.screen.clear();
        self.fill_page().unwrap_or_else(|error| self.show_error(error));
    }

    fn fill_page(&mut self) -> Result<()> {
        match self.page {
            Page::Action(action) => return self.start(action),
            Page::Statement => self.describe()?,
            Page::Greeting => console::print("You have no solution here yet.\n"),
        }
        self.prompt();
        Ok(())
    }

    /// Prints as much of the statement as fits above the prompt.
    fn describe(&self) -> Result<()> {
        let statement = show::statement(self.context, &self.problem()?);
        console::print(&match self.screen.rows_above_prompt(&self.advice()) {
            Some(rows) => practice::screenful(&statement, self.screenful, rows, console::width()),
            None => statement,
        });
        Ok(())
    }

    fn start(&mut self, action: Action) -> Result<()> {
        let shown: Vec<String> = self.files.iter().map(|file| files::shown(file)).collect();
        console::print(&practice::command_line(action.command(), &shown));
        let targets = Targets {
            names: self.files.iter().map(|file| file.to_string_lossy().into_owned()).collect(),
            problem: self.forced_problem().map(str::to_owned),
            ..Targets::default()
        };
        self.jobs.start(self.context, action.request(targets), self.verbose)
    }

    fn prompt(&mut self) {
        self.screen.prompt(&self.advice());
    }

    fn advice(&self) -> String {
        match self.files.first() {
            Some(file) => format!("Edit {} and save it.", files::shown(file)),
            None => "Press n for your first problem, or choose one with `judge new PROBLEM`.".into(),
        }
    }

    fn follow_job(&mut self, number: usize, event: JobEvent) {
        match self.jobs.print(number, event) {
            None => {}
            Some(Ok(Exit::Accepted)) => self.screen.prompt(match self.page {
                RUN => "Press s to submit it on all cases.",
                Page::Action(Action::Submit) => {
                    "Solved. Press n for the next problem, or p to see how this one scales."
                }
                _ => "",
            }),
            Some(Ok(_)) => self.prompt(),
            Some(Err(error)) => self.show_error(error.into()),
        }
    }

    /// Only what is quick and records nothing is drawn again. The terminal reflows the rest.
    fn redraw(&mut self) {
        // A hint under a verdict would be lost.
        let repeatable = self.page == Page::Statement || (self.page == RUN && self.hints_shown == 0);
        if self.screen.erases && !self.jobs.is_running() && repeatable {
            let hints = self.hints_shown;
            self.open(self.page);
            for _ in 0..hints {
                self.press(b'h');
            }
        }
    }

    /// The file may be edited meanwhile, so the job is called off and the page is made afresh.
    fn suspend(&mut self) {
        self.jobs.stop();
        self.screen.lend(events::suspend);
        self.open(if matches!(self.page, Page::Action(_)) { RUN } else { self.page });
    }

    fn show_error(&mut self, error: anyhow::Error) {
        self.screen.drop_prompt();
        console::error(&error.into());
        self.prompt();
    }

    fn forced_problem(&self) -> Option<&str> {
        let (target, problem) = self.forced.as_ref()?;
        self.files.iter().all(|file| file.starts_with(target)).then_some(problem)
    }

    /// Read afresh, because the problem's files may have been edited.
    fn problem(&self) -> Result<Arc<Problem>> {
        let target = Vec::from_iter(self.files.first().map(|file| file.to_string_lossy().into_owned()));
        let mut selection = self.context.workspace()?.select(&target, self.forced_problem(), false)?;
        match selection.errors.pop() {
            Some(error) => Err(error.into()),
            None => Ok(selection.solutions.pop().context("there is no solution here")?.problem),
        }
    }

    fn hint(&mut self) -> Result<()> {
        let problem = self.problem()?;
        self.screen.drop_prompt();
        self.hints_shown += 1;
        let hint = practice::hint(&problem, self.hints_shown, console::width());
        if let Some(hint) = &hint {
            console::print(&format!("\n{hint}"));
        }
        if self.jobs.is_running() {
            return Ok(());
        }
        if hint.is_some() {
            self.prompt();
        } else if let Some(help) = show::help_after_hints(&problem) {
            self.screen.prompt(&format!("There are no more hints. {help}"));
        } else {
            self.screen.prompt("There are no more hints.");
        }
        Ok(())
    }

    /// Takes up the first problem of `judge next` that has not been passed over.
    fn move_on(&mut self) -> Result<()> {
        let workspace = self.context.workspace()?;
        let root = workspace.root.as_ref().context("this is no workspace; make one with `judge init`")?;
        if !self.files.is_empty()
            && let Ok(current) = self.problem()
        {
            self.passed_over.insert(current.id.clone());
        }
        let (progress, _) = read_progress(self.context)?;
        let next = progress.agenda().into_iter().find(|standing| !self.passed_over.contains(&standing.problem.id));
        let Some(next) = next else {
            self.passed_over.clear();
            self.screen.drop_prompt();
            self.screen.prompt("No other problem is left to solve or to review.");
            return Ok(());
        };
        let language = self.files.first().and_then(language_of).unwrap_or_else(|| workspace.last_language());
        let problem = workspace.problem(&next.problem.id)?;
        let starter = if next.status == Status::Due {
            start_solution(root, &problem, &next.review_name(), language)?
        } else if let Some(path) = latest_solution(&workspace, Some(&problem.id)) {
            Starter { path, is_new: false }
        } else {
            start_solution(root, &problem, USUAL_NAME, language)?
        };
        // A problem that was only looked at is not started. Its folder stays, in case an editor has the file open.
        for file in self.files.iter().filter(|file| self.is_untouched_starter(file)) {
            _ = std::fs::remove_file(file);
        }
        self.introduce(starter);
        Ok(())
    }
}
