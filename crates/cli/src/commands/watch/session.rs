//! What `watch` does about each key, save and signal. `display` draws what comes of it.

use super::current::Current;
use super::events::{self, CTRL_D, Event, Events};
use super::itinerary::Itinerary;
use super::job::{JobEvent, Jobs};
use super::own_input::OwnInput;
use super::saves::{Saved, Saves};
use super::screen::Screen;
use super::view::{Action, MOCK_KEYS, PRACTICE_KEYS, RUN, View};
use crate::commands::console;
use crate::commands::context::Context;
use crate::report::practice::{self, Key};
use anyhow::Result;
use judge_engine::history::now;
use judge_engine::workspace::Folders;
use judge_engine::workspace::saved_files::neighbours_of;
use judge_engine::workspace::starter::{Starter, saved_at};
use judge_model::support::{Exit, files};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// How often the clock of a mock interview is looked at.
const TICK: Duration = Duration::from_secs(1);

pub struct Session<'a> {
    pub(super) context: &'a Context,
    pub(super) current: Current,
    pub(super) itinerary: Itinerary,
    pub(super) view: View,
    pub(super) hints_shown: usize,
    /// Which screenful of the statement or the editorial is shown, from 0.
    pub(super) screenful: usize,
    verbose: bool,
    pub(super) own_input: OwnInput,
    /// What the prompt last said, and what the clock last read.
    pub(super) last_advice: String,
    last_clock: String,
    keys: &'static [Key],
    is_done: bool,
    // The jobs must be gone before the terminal is given back, and fields are dropped in order.
    pub(super) jobs: Jobs,
    pub(super) screen: Screen,
}

impl<'a> Session<'a> {
    pub fn new(context: &'a Context, current: Current, itinerary: Itinerary, sender: Sender<Event>) -> Self {
        let keys: &[Key] = if itinerary.mock.is_some() { &MOCK_KEYS } else { &PRACTICE_KEYS };
        Self {
            context,
            current,
            itinerary,
            view: View::Greeting,
            hints_shown: 0,
            screenful: 0,
            verbose: false,
            own_input: OwnInput::default(),
            last_advice: String::new(),
            last_clock: String::new(),
            keys,
            is_done: false,
            jobs: Jobs::new(sender),
            screen: Screen::open(keys),
        }
    }

    /// Returns the signal that ended it, if one did. By then the terminal is as it was.
    pub fn serve(mut self, events: &Events, mut saves: Saves) -> Option<i32> {
        self.watch_neighbours(&mut saves);
        while !self.is_done && !console::is_abandoned() {
            let tick = self.itinerary.mock.as_ref().map(|_| Instant::now() + TICK);
            // A save waits for the end of an input, which it would wipe off the screen.
            let settles_at = saves.settles_at.filter(|_| self.view != View::Typing);
            match events.next(settles_at.or(tick)) {
                None if settles_at.is_some() => {
                    self.saved(saves.take());
                    self.watch_neighbours(&mut saves);
                }
                None => {}
                Some(Event::Changed(path)) => saves.notice(path).unwrap_or_else(|error| self.show_error(error)),
                Some(Event::Typed(bytes)) => self.typed(&bytes, &mut saves),
                Some(Event::Job { number, event }) => self.follow_job(number, event),
                Some(Event::Resized) => self.redraw(),
                Some(Event::Suspended) => self.suspend(),
                Some(Event::Stopped(signal)) => return Some(signal),
            }
            let is_time_up = self.itinerary.mock.as_ref().is_some_and(|mock| now() >= mock.deadline());
            if is_time_up || self.clock() != self.last_clock {
                self.clock_moved();
            }
        }
        if self.itinerary.mock.is_some() {
            self.screen.drop_prompt();
        }
        None
    }

    pub fn judge(&mut self, files: Vec<PathBuf>) {
        // An input suits one problem, and each has its own folder.
        let folder = |files: &[PathBuf]| files.first().and_then(|file| file.parent()).map(PathBuf::from);
        if folder(&files) != folder(&self.current.files) {
            self.own_input.text = None;
        }
        self.current.files = files;
        self.open(RUN);
    }

    /// Takes up a file, which may have just been made, with its problem's statement.
    pub fn introduce(&mut self, starter: Starter) {
        self.current.take_up(starter);
        self.own_input.text = None;
        self.screenful = 0;
        self.open(View::Statement);
    }

    /// Takes up the itinerary's next problem.
    pub fn move_on(&mut self) -> Result<()> {
        let problem = self.current.problem(self.context).ok();
        let id = problem.as_ref().map(|problem| problem.id.as_str());
        match self.itinerary.next(self.context, self.current.file(), id)? {
            Some(starter) => self.introduce(starter),
            None => self.say("No other problem is left to solve or to review."),
        }
        Ok(())
    }

    /// Cancels whatever is running.
    pub fn open(&mut self, view: View) {
        self.jobs.cancel();
        self.view = view;
        self.hints_shown = 0;
        self.screen.take_back();
        self.screen.clear();
        let opened = match view {
            View::Action(action) => self.start(action),
            View::Typing => self.ask_for_input(),
            View::Statement => self.show_statement(),
            View::Editorial => self.show_editorial(),
            View::Greeting => self.greet(),
        };
        opened.unwrap_or_else(|error| self.show_error(error));
    }

    fn start(&mut self, action: Action) -> Result<()> {
        let shown: Vec<String> = self.current.files.iter().map(|file| files::shown(file)).collect();
        console::print(&practice::command_line(action.command(), &shown));
        let request = action.request(self.current.targets(), self.own_input.text.clone());
        self.jobs.start(self.context, request, self.verbose || self.is_trying_own_input())
    }

    fn watch_neighbours(&mut self, saves: &mut Saves) {
        let Some(file) = self.current.file() else { return };
        let neighbours = neighbours_of(file, &mut Folders::default());
        saves.watch_neighbours(&neighbours).unwrap_or_else(|error| self.show_error(error));
    }

    fn saved(&mut self, saved: Saved) {
        let mut solutions = saved.solutions_to_judge(self.context, &self.current.files, self.current.forced_problem());
        solutions.retain(|file| !self.current.is_untouched_starter(file));
        solutions.sort_by_cached_key(|file| std::cmp::Reverse(saved_at(file)));
        if !solutions.is_empty() {
            self.judge(solutions);
        } else if saved.problems && !self.current.files.is_empty() {
            self.open(RUN);
        }
    }

    fn typed(&mut self, bytes: &[u8], saves: &mut Saves) {
        for &byte in bytes {
            if self.view == View::Typing {
                if self.own_input.add(byte) {
                    self.open(RUN);
                }
            } else if events::is_stray(bytes) {
                return;
            } else if self.is_quit(byte) {
                self.is_done = true;
                return;
            } else {
                // A save that came just before the key must not cancel what the key starts.
                self.saved(saves.take());
                self.refresh_mock();
                self.press(byte.to_ascii_lowercase().into());
            }
        }
    }

    /// Ctrl-D also ends an input, so one too many must not end an interview.
    fn is_quit(&self, byte: u8) -> bool {
        byte.eq_ignore_ascii_case(&b'q') || (byte == CTRL_D && self.itinerary.mock.is_none())
    }

    fn press(&mut self, key: char) {
        if !self.keys.iter().any(|(offered, _)| *offered == key) {
            return;
        }
        let view = match key {
            'n' => return self.move_on().unwrap_or_else(|error| self.show_error(error)),
            _ if self.current.files.is_empty() => return,
            'h' => return self.hint().unwrap_or_else(|error| self.show_error(error)),
            'r' => {
                self.own_input.text = None;
                RUN
            }
            'v' => {
                self.verbose = !self.verbose;
                RUN
            }
            's' => View::Action(Action::Submit),
            't' => View::Action(Action::Stress),
            'p' => View::Action(Action::Profile),
            'i' => View::Typing,
            'd' => View::Statement,
            'e' => View::Editorial,
            _ => return,
        };
        self.screenful = if self.view == view { self.screenful + 1 } else { 0 };
        self.current.files.truncate(1);
        self.open(view);
    }

    fn follow_job(&mut self, number: usize, event: JobEvent) {
        self.screen.drop_prompt();
        let Some(ending) = self.jobs.print(number, event) else { return };
        if self.is_trying_own_input() && ending == Ok(Exit::BadInput) {
            self.own_input.text = None;
        }
        self.refresh_mock();
        match ending {
            Ok(exit) => self.say(&self.advice_after(exit)),
            Err(error) => self.show_error(error.into()),
        }
    }

    fn refresh_mock(&mut self) {
        // A submission that was made in time gets its verdict.
        if self.view == View::Action(Action::Submit) && self.jobs.is_running() {
            return;
        }
        match self.itinerary.refresh_mock(self.context) {
            Ok(goes_on) => self.is_done |= !goes_on,
            Err(error) => _ = console::error(&error.into()),
        }
    }

    /// Without a terminal nothing can be written over, so the new time shows only with the next prompt.
    fn clock_moved(&mut self) {
        self.refresh_mock();
        self.last_clock = self.clock();
        if self.screen.erases && !self.jobs.is_running() && self.view != View::Typing {
            self.say(&self.last_advice.clone());
        }
    }

    /// Only what is quick and records nothing is drawn again. The terminal reflows the rest.
    fn redraw(&mut self) {
        let is_prose = matches!(self.view, View::Statement | View::Editorial);
        // A hint under a verdict would be lost.
        let repeatable = is_prose || (self.view == RUN && self.hints_shown == 0);
        if self.screen.erases && !self.jobs.is_running() && repeatable {
            let hints = self.hints_shown;
            self.open(self.view);
            for _ in 0..hints {
                self.press('h');
            }
        }
    }

    /// The file may be edited meanwhile, so the job is called off and the view is made afresh.
    fn suspend(&mut self) {
        self.jobs.stop();
        self.screen.lend();
        events::suspend();
        self.open(if matches!(self.view, View::Action(_)) { RUN } else { self.view });
    }
}
