//! `profile`: how time and extra memory grow.

use super::arguments::TargetArgs;
use super::context::Context;
use super::output::OutputArgs;
use super::printer::perform_and_print;
use anyhow::Result;
use judge_engine::operations::Request;
use judge_model::support::Exit;

/// Measure how a solution's time and extra memory grow
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge profile game-of-life
  judge profile contains-duplicate --reference")]
pub struct Args {
    #[command(flatten)]
    targets: TargetArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        perform_and_print(context, &Request::Profile(self.targets.into()), self.output)
    }
}
