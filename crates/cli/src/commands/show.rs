//! `show`: a problem's statement; on request, its hints, its editorial or its solutions.

use super::arguments::language_parser;
use super::console;
use super::context::Context;
use crate::report::practice::{self, Spoilers};
use anyhow::{Result, bail, ensure};
use judge_engine::judging::Judge;
use judge_engine::language::Language;
use judge_engine::workspace::Workspace;
use judge_model::problem::{Case, Problem, editorial_path};
use judge_model::support::Exit;
use judge_model::support::text::counted;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Show a problem's statement, examples, constraints and goal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge show game-of-life
  judge show 289 --hint         the first hint
  judge show 289 --hint 2       the second
  judge show 289 --editorial    how to find the solution
  judge show 289 --reference    the solutions, explained
  judge show 289 --reference --lang python")]
pub struct Args {
    /// An id, a LeetCode number or a problem file
    problem: String,
    /// Show one hint instead [default: the first]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    hint: Option<usize>,
    /// Show the editorial instead: the idea, a trace, the cost and the usual mistakes
    #[arg(long, conflicts_with_all = ["hint", "reference"])]
    editorial: bool,
    /// Show the reference approaches instead, with their explanations
    #[arg(long, conflicts_with = "hint")]
    reference: bool,
    /// The language of those approaches [default: that of the solution you saved last, if there are any in it]
    #[arg(long, alias = "language", value_name = "L", ignore_case = true, value_parser = language_parser())]
    #[arg(requires = "reference")]
    lang: Option<&'static dyn Language>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        let problem = workspace.problem(&self.problem)?;
        let text = if let Some(number) = self.hint {
            hint(&problem, number)?
        } else if self.editorial {
            editorial(&problem)?
        } else if self.reference {
            approaches(&workspace, &problem, self.lang)?
        } else {
            format!("{}\n{}\n", statement(context, &problem, Spoilers::Shown), how_to_start(&problem))
        };
        console::print(&text);
        Ok(Exit::Accepted)
    }
}

/// Those in one language, and a line on where the others are. With none in the learner's language, it shows them all.
fn approaches(workspace: &Workspace, problem: &Arc<Problem>, asked: Option<&'static dyn Language>) -> Result<String> {
    let id = &problem.id;
    let wanted = asked.unwrap_or_else(|| workspace.last_language()).name();
    let (in_wanted, in_others): (Vec<_>, Vec<_>) =
        workspace.approaches(problem)?.into_iter().partition(|solution| solution.language.name() == wanted);
    let other_languages: BTreeSet<&str> = in_others.iter().map(|solution| solution.language.name()).collect();
    if in_wanted.is_empty() {
        let choices = Vec::from_iter(other_languages).join(" or ");
        ensure!(asked.is_none(), "{id} has no approach in {wanted}; give --lang {choices}");
        return Ok(practice::approaches(&in_others));
    }
    let mut text = practice::approaches(&in_wanted);
    for language in other_languages {
        text += &format!("\nIn {language}: `judge show {id} --reference --lang {language}`\n");
    }
    Ok(text)
}

pub fn editorial(problem: &Problem) -> Result<String> {
    let id = &problem.id;
    let Some(markdown) = problem.editorial()? else {
        bail!("{id} has no editorial; its author can write one in {}", editorial_path(id));
    };
    let mut text = practice::editorial(problem, &markdown, console::width());
    if problem.reference.is_some() {
        text += &format!("\nThe solutions: `judge show {id} --reference`\n");
    }
    Ok(text)
}

/// What to say to a learner who has had every hint.
pub fn help_after_hints(problem: &Problem) -> Option<String> {
    let id = &problem.id;
    if let Ok(Some(_)) = problem.editorial() {
        Some(format!("The editorial: `judge show {id} --editorial`"))
    } else if problem.reference.is_some() {
        Some(format!("The solutions: `judge show {id} --reference`"))
    } else {
        None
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
    } else if let Some(help) = help_after_hints(problem) {
        text += &format!("\n{help}\n");
    }
    Ok(text)
}

pub fn statement(context: &Context, problem: &Arc<Problem>, spoilers: Spoilers) -> String {
    practice::statement(problem, &examples(&context.judge(), problem), spoilers, console::width())
}

pub fn examples(judge: &Judge, problem: &Arc<Problem>) -> Vec<Case> {
    let written: Vec<Case> = problem.examples().cloned().collect();
    match judge.suite_of(problem, written.clone()) {
        Ok(answered) => answered.cases,
        // An example whose answer the reference cannot supply is still worth its input.
        Err(_) => written,
    }
}
