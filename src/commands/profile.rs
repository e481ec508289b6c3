//! `profile`: how time and extra memory grow.

use super::context::Context;
use super::output::{Output, OutputArgs};
use super::run::Targets;
use crate::support::Exit;
use anyhow::Result;

/// Measure how a solution's time and extra memory grow
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge profile game-of-life
  judge profile contains-duplicate --reference")]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut output = Output::new(&self.output);
        let selection = self.targets.select(context, &context.workspace()?, &mut output);
        for solution in &selection.solutions {
            let visible = solution.problem.cases.iter().filter(|case| !case.hidden).cloned().collect();
            match context
                .judge
                .suite_of(&solution.problem, visible)
                .and_then(|suite| context.judge.profile(solution, &suite))
            {
                Ok(outcome) => output.outcomes(&[outcome]),
                Err(error) => output.trouble(error),
            }
        }
        Ok(output.finish(selection.unmatched))
    }
}
