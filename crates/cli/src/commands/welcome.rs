//! What `judge` says when it is given no command.

use super::console;
use super::context::Context;
use super::progress::read_progress;
use crate::report::practice;
use anyhow::Result;
use judge_engine::history::{Filter, now};
use judge_model::support::Exit;

pub const FIRST_STEPS: &str = "  judge watch    practise: it offers a problem, and judges your file on every save
  judge serve    the same in your browser, with an editor
  judge list     choose a problem yourself, then `judge show ID` and `judge new ID`
";

const OUTSIDE_A_WORKSPACE: &str = "Practise LeetCode-style problems offline. Begin with a folder for your work:
  judge init practice
  cd practice
";

pub fn run(context: &Context) -> Result<Exit> {
    if context.root()?.is_none() {
        print_before_first_steps(OUTSIDE_A_WORKSPACE);
        return Ok(Exit::Accepted);
    }
    let (progress, exit) = read_progress(context, &Filter::default())?;
    let mut agenda = progress.agenda();
    agenda.truncate(1);
    let tally = practice::tally(&progress.standings);
    let next = practice::agenda(&agenda, now());
    print_before_first_steps(&format!("{tally}\n{next}\nOr:\n"));
    Ok(exit)
}

fn print_before_first_steps(text: &str) {
    console::print(&format!("{text}{FIRST_STEPS}\n`judge --help` lists every command.\n"));
}
