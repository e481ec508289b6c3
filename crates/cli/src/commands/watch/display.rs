//! What a session prints by itself: its pages of prose, and the prompt. A job prints its own verdict.

use super::own_input::OwnInput;
use super::session::Session;
use super::view::{Action, RUN, View};
use crate::commands::{console, show};
use crate::report::practice::{self, Spoilers};
use anyhow::Result;
use judge_engine::history::now;
use judge_model::support::{Exit, files};

impl Session<'_> {
    pub fn greet(&mut self) -> Result<()> {
        match self.itinerary.asked_language {
            Some(language) => console::print(&format!("You have no solution in {} here yet.\n", language.name())),
            None => console::print("You have no solution here yet.\n"),
        }
        self.say(&self.usual_advice());
        Ok(())
    }

    pub fn show_statement(&mut self) -> Result<()> {
        let spoilers = if self.itinerary.mock.is_some() { Spoilers::Hidden } else { Spoilers::Shown };
        self.show_screenful(&show::statement(self.context, &self.current.problem(self.context)?, spoilers), 'd');
        Ok(())
    }

    pub fn show_editorial(&mut self) -> Result<()> {
        let problem = self.current.problem(self.context)?;
        self.show_screenful(&show::editorial(&problem)?, 'e');
        Ok(())
    }

    /// Prints as much as fits above the prompt. `key` shows the rest.
    fn show_screenful(&mut self, text: &str, key: char) {
        let advice = self.usual_advice();
        match self.screen.rows_above_prompt(&self.with_clock(&advice)) {
            Some(rows) => console::print(&practice::screenful(text, self.screenful, key, rows, console::width())),
            None => console::print(text),
        }
        self.say(&advice);
    }

    pub fn ask_for_input(&mut self) -> Result<()> {
        self.own_input = OwnInput::default();
        self.screen.lend();
        console::print(&practice::ask_for_input(self.example_input().as_deref()));
        Ok(())
    }

    fn example_input(&self) -> Option<String> {
        let problem = self.current.problem(self.context).ok()?;
        Some(problem.signature.input_lines(&problem.examples().next()?.input))
    }

    pub fn is_trying_own_input(&self) -> bool {
        self.view == RUN && self.own_input.text.is_some()
    }

    pub fn hint(&mut self) -> Result<()> {
        let problem = self.current.problem(self.context)?;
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
            self.say(&self.usual_advice());
        } else if let Ok(Some(_)) = problem.editorial() {
            self.say("There are no more hints. Press e for the editorial.");
        } else if let Some(help) = show::help_after_hints(&problem) {
            self.say(&format!("There are no more hints. {help}"));
        } else {
            self.say("There are no more hints.");
        }
        Ok(())
    }

    pub fn show_error(&mut self, error: anyhow::Error) {
        self.screen.drop_prompt();
        console::error(&error.into());
        self.say(&self.usual_advice());
    }

    /// Puts a prompt at the end, in place of one that is there.
    pub fn say(&mut self, advice: &str) {
        self.screen.drop_prompt();
        self.screen.prompt(&self.with_clock(advice));
        self.last_advice = advice.into();
    }

    /// Empty outside a mock interview.
    pub fn clock(&self) -> String {
        self.itinerary.mock.as_ref().map(|mock| practice::mock_clock(mock, now())).unwrap_or_default()
    }

    fn with_clock(&self, advice: &str) -> String {
        format!("{}\n{advice}", self.clock()).trim().into()
    }

    fn usual_advice(&self) -> String {
        match self.current.file() {
            Some(file) => format!("Edit {} and save it.", files::shown(file)),
            None => "Press n for a problem, or choose one with `judge new PROBLEM`.".into(),
        }
    }

    /// For when a job has ended.
    pub fn advice_after(&self, exit: Exit) -> String {
        if self.is_trying_own_input() {
            return "Each save now tries your input. Press i for another, or r for the visible cases.".into();
        }
        if exit != Exit::Accepted {
            return self.usual_advice();
        }
        let advice = match self.view {
            RUN => "Press s to submit it on all cases.",
            View::Action(Action::Submit) if self.itinerary.mock.is_some() => "Solved. Press n for the next problem.",
            View::Action(Action::Submit) => "Solved. Press n for the next problem, or p to see how this one scales.",
            _ => "",
        };
        advice.into()
    }
}
