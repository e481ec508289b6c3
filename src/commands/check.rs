//! `check`: verify problem files and the strength of their cases.

use super::context::Context;
use super::{add, console};
use crate::judging::{Depth, Finding};
use crate::problem::Problem;
use crate::report::soundness;
use crate::support::parallel::in_order;
use crate::support::text::counted;
use crate::support::{Exit, Trouble};
use crate::workspace::Workspace;
use anyhow::Result;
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

impl Args {
    fn chosen(&self, workspace: &Workspace) -> Vec<Result<Arc<Problem>, Trouble>> {
        let has_own = workspace.entries().any(|entry| entry.is_touched());
        let loaded: Vec<Result<Arc<Problem>>> = match self.problems.is_empty() {
            true => {
                workspace.entries().filter(|entry| entry.is_touched() || !has_own).map(|entry| entry.load()).collect()
            }
            false => self.problems.iter().map(|name| workspace.problem(name)).collect(),
        };
        loaded.into_iter().map(|problem| problem.map_err(Trouble::from)).collect()
    }

    pub fn run(self, context: &Context) -> Result<Exit> {
        let (judge, workspace) = (&context.judge, context.workspace()?);
        let (problems, depth) = (self.chosen(&workspace), if self.quick { Depth::Quick } else { Depth::Full });
        let (mut exit, mut sound, mut caught, mut missed) = (Exit::Accepted, 0, 0, 0);
        let check = |problem: &Result<Arc<Problem>, Trouble>| -> Result<_> {
            let problem = problem.clone()?;
            let found = judge.check(&problem, depth)?;
            let is_sound = !found.findings.iter().any(|finding| matches!(finding, Finding::Weakness(_)));
            let score = (self.mutate && is_sound)
                .then(|| judge.mutate(&problem, self.mutants.unwrap_or(usize::MAX)))
                .transpose()?;
            Ok((problem, found, is_sound && score.iter().all(|score| score.holes.is_empty()), score))
        };
        // Mutants are themselves tried in parallel.
        in_order(if self.mutate { 1 } else { judge.jobs }, &problems, check, |_, checked| match checked {
            Ok((problem, found, is_sound, score)) => {
                console::print(&soundness::soundness(&problem, &found, is_sound));
                if let Some(score) = score {
                    console::print(&soundness::mutants(&problem, &score));
                    for hole in score.holes.iter().filter(|_| self.save) {
                        let saved = add::save_failure(&workspace, &problem, &hole.case);
                        exit = exit.max(saved.map_or_else(|error| console::error(&error.into()), |()| Exit::Accepted));
                    }
                    (caught, missed) = (caught + score.caught, missed + score.holes.len());
                }
                sound += usize::from(is_sound);
                exit = exit.max(if is_sound { Exit::Accepted } else { Exit::Rejected });
            }
            Err(error) => exit = exit.max(console::error(&error.into())),
        });
        if self.mutate {
            console::print(&soundness::mutation_score(caught, missed));
        }
        console::print(&format!("{sound} of {} sound\n", counted(problems.len(), "problem")));
        Ok(exit)
    }
}
