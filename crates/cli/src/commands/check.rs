//! `check`: verify problem files and the strength of their cases.

use super::console::{self, ProgressBar};
use super::context::Context;
use crate::report::soundness;
use anyhow::Result;
use judge_engine::concurrency::in_order;
use judge_engine::judging::{Depth, Judge, MutationScore, Soundness};
use judge_engine::operations::save_failure;
use judge_engine::workspace::{Detail, Entry, Workspace};
use judge_model::problem::Problem;
use judge_model::support::text::counted;
use judge_model::support::{Exit, JudgeError};
use std::sync::Arc;

/// Verify problem files, and the strength of their cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge check                       the problems that this workspace defines or extends
  judge check game-of-life --mutate")]
pub struct Args {
    /// [default: the workspace's own problems, or else the bundled ones]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Leave out the known mistakes and the random inputs
    #[arg(long)]
    quick: bool,
    /// Make small changes to the solutions, and report those that the cases miss
    #[arg(long)]
    mutate: bool,
    /// Try at most this many changes to each solution
    #[arg(long, value_name = "N", requires = "mutate")]
    mutants: Option<usize>,
    /// Keep the inputs that expose missed changes as cases
    #[arg(long, requires = "mutate")]
    save: bool,
}

struct Checked {
    problem: Arc<Problem>,
    found: Soundness,
    score: Option<MutationScore>,
}

#[derive(Default)]
struct Tally {
    done: usize,
    sound: usize,
    mutants_caught: usize,
    mutants_missed: usize,
    exit: Exit,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let judge = context.judge();
        let workspace = context.workspace()?;
        let problems = self.problems_to_check(&workspace);
        let bar = ProgressBar::start("checked", problems.len());
        let mut tally = Tally::default();
        for file in workspace.unused_files(Detail::Everything) {
            console::note(&file.sentence());
        }
        for error in &workspace.leftovers.errors {
            tally.add_error(error.clone().into());
        }
        // Mutants are themselves tried in parallel.
        let jobs = if self.mutate { 1 } else { judge.jobs };
        let check = |problem: &Result<Arc<Problem>, JudgeError>| self.check(&judge, problem.clone()?);
        in_order(jobs, &problems, check, |_, checked| {
            match checked {
                Ok(checked) => self.report(&checked, &workspace, &mut tally),
                Err(error) => tally.add_error(error),
            }
            tally.done += 1;
            bar.advance(tally.done, problems.len());
        });
        if self.mutate {
            console::print(&soundness::mutation_score(tally.mutants_caught, tally.mutants_missed));
        }
        console::print(&format!("{} of {} sound\n", tally.sound, counted(problems.len(), "problem")));
        Ok(tally.exit)
    }

    /// One that cannot be loaded is an error of its own, and stops no other.
    fn problems_to_check(&self, workspace: &Workspace) -> Vec<Result<Arc<Problem>, JudgeError>> {
        if !self.problems.is_empty() {
            return self.problems.iter().map(|name| Ok(workspace.problem(name)?)).collect();
        }
        let mut entries: Vec<&Entry> = workspace.entries().filter(|entry| entry.has_workspace_files()).collect();
        if entries.is_empty() {
            entries = workspace.entries().collect();
        }
        entries.iter().map(|entry| Ok(entry.load()?)).collect()
    }

    fn check(&self, judge: &Judge, problem: Arc<Problem>) -> Result<Checked> {
        let depth = if self.quick { Depth::Quick } else { Depth::Full };
        let found = judge.check(&problem, depth)?;
        let mut checked = Checked { problem, found, score: None };
        if self.mutate && checked.is_sound() {
            checked.score = Some(judge.mutate(&checked.problem, self.mutants.unwrap_or(usize::MAX))?);
        }
        Ok(checked)
    }

    fn report(&self, checked: &Checked, workspace: &Workspace, tally: &mut Tally) {
        let Checked { problem, found, score } = checked;
        console::print(&soundness::soundness(problem, found, checked.is_sound()));
        if checked.is_sound() {
            tally.sound += 1;
        } else {
            tally.exit = tally.exit.max(Exit::Rejected);
        }
        let Some(score) = score else { return };
        console::print(&soundness::mutants(problem, score));
        tally.mutants_caught += score.caught;
        tally.mutants_missed += score.holes.len();
        if self.save {
            save_cases(score, problem, workspace, tally);
        }
    }
}

/// Keeps the input that exposes each missed mutant.
fn save_cases(score: &MutationScore, problem: &Problem, workspace: &Workspace, tally: &mut Tally) {
    for hole in &score.holes {
        match save_failure(workspace, problem, &hole.case) {
            Ok(Some(message)) => console::note(&message),
            Ok(None) => {}
            Err(error) => tally.add_error(error),
        }
    }
}

impl Checked {
    fn is_sound(&self) -> bool {
        let has_holes = self.score.as_ref().is_some_and(|score| !score.holes.is_empty());
        !self.found.has_weakness() && !has_holes
    }
}

impl Tally {
    fn add_error(&mut self, error: anyhow::Error) {
        self.exit = self.exit.max(console::error(&error.into()));
    }
}
