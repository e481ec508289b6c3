//! `show`: a problem's statement; on request, its hints or its solutions.

use super::console;
use super::context::Context;
use crate::report::practice;
use anyhow::{Result, ensure};
use judge_engine::workspace::Workspace;
use judge_model::problem::{Case, Problem};
use judge_model::support::Exit;
use judge_model::support::text::counted;
use std::sync::Arc;

const EXAMPLES: usize = 2;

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
        let id = &problem.id;
        console::print(&match self.hint {
            Some(number) => hint(&problem, number)?,
            None if self.reference => self.approaches(&workspace)?,
            None => {
                let stuck = if problem.hints.is_empty() { "" } else { " If you get stuck, add --hint here." };
                format!("{}\nStart with `judge new {id}`.{stuck}\n", statement(context, &problem))
            }
        });
        Ok(Exit::Accepted)
    }

    fn approaches(&self, workspace: &Workspace) -> Result<String> {
        let mut solutions = workspace.select(&[], Some(&self.problem), true)?.solutions;
        solutions.sort_by_key(|solution| solution.problem.reference.as_ref() != Some(&solution.source.path));
        Ok(practice::approaches(&solutions))
    }
}

fn hint(problem: &Problem, number: usize) -> Result<String> {
    let (id, count) = (&problem.id, problem.hints.len());
    ensure!(count > 0, "{id} has no hints");
    ensure!(
        (1..=count).contains(&number),
        "{id} has {}; give --hint a number from 1 to {count}",
        counted(count, "hint")
    );
    let further = match &problem.reference {
        _ if number < count => format!("\nThe next one: `judge show {id} --hint {}`\n", number + 1),
        Some(_) => format!("\nThe solutions: `judge show {id} --reference`\n"),
        None => String::new(),
    };
    Ok(practice::hint(problem, number, console::width()).unwrap_or_default() + &further)
}

pub fn statement(context: &Context, problem: &Arc<Problem>) -> String {
    let written: Vec<Case> = problem.visible_cases().take(EXAMPLES).cloned().collect();
    // An example whose answer the reference cannot supply is still worth its input.
    let examples = context.judge().suite_of(problem, written.clone()).map_or(written, |suite| suite.cases);
    practice::statement(problem, &examples, console::width())
}
