//! `show`: a problem's statement; on request, its hints or its solutions.

use super::console;
use super::context::Context;
use crate::report::practice;
use anyhow::{Result, bail, ensure};
use judge_engine::workspace::{Solution, Workspace};
use judge_model::problem::{Case, Problem};
use judge_model::support::Exit;
use judge_model::support::text::counted;
use std::sync::Arc;

/// Show a problem's statement, examples, constraints and goal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge show game-of-life
  judge show 289 --hint         the first hint
  judge show 289 --hint 2       the second
  judge show 289 --reference    the solutions, explained")]
pub struct Args {
    /// An id, a LeetCode number or a problem file
    problem: String,
    /// Show one hint instead [default: the first]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    hint: Option<usize>,
    /// Show the reference approaches instead, with their explanations
    #[arg(long, conflicts_with = "hint")]
    reference: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        let problem = workspace.problem(&self.problem)?;
        let text = if let Some(number) = self.hint {
            hint(&problem, number)?
        } else if self.reference {
            self.approaches(&workspace)?
        } else {
            format!("{}\n{}\n", statement(context, &problem), how_to_start(&problem))
        };
        console::print(&text);
        Ok(Exit::Accepted)
    }

    /// The reference comes first.
    fn approaches(&self, workspace: &Workspace) -> Result<String> {
        let mut solutions = workspace.select(&[], Some(&self.problem), true)?.solutions;
        let is_reference = |solution: &Solution| solution.problem.reference.as_ref() == Some(&solution.source.path);
        solutions.sort_by_key(|solution| !is_reference(solution));
        Ok(practice::approaches(&solutions))
    }
}

fn how_to_start(problem: &Problem) -> String {
    let mut text = format!("Start with `judge new {}`.", problem.id);
    if !problem.hints.is_empty() {
        text += " If you get stuck, add --hint here.";
    }
    text
}

fn hint(problem: &Problem, number: usize) -> Result<String> {
    let id = &problem.id;
    let count = problem.hints.len();
    ensure!(count > 0, "{id} has no hints");
    let Some(mut text) = practice::hint(problem, number, console::width()) else {
        bail!("{id} has {}; give --hint a number from 1 to {count}", counted(count, "hint"));
    };
    if number < count {
        text += &format!("\nThe next one: `judge show {id} --hint {}`\n", number + 1);
    } else if problem.reference.is_some() {
        text += &format!("\nThe solutions: `judge show {id} --reference`\n");
    }
    Ok(text)
}

pub fn statement(context: &Context, problem: &Arc<Problem>) -> String {
    let written: Vec<Case> = problem.examples().cloned().collect();
    let examples = match context.judge().suite_of(problem, written.clone()) {
        Ok(answered) => answered.cases,
        // An example whose answer the reference cannot supply is still worth its input.
        Err(_) => written,
    };
    practice::statement(problem, &examples, console::width())
}
