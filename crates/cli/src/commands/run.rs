//! `run` and `submit`: judge solutions, on the visible cases or on all.

use super::arguments::{TargetArgs, input_text};
use super::context::Context;
use super::output::OutputArgs;
use super::printer::perform_and_print;
use anyhow::Result;
use judge_engine::operations::{Request, Run, Submit};
use judge_model::support::Exit;

/// Judge solutions on the visible cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge run                                  every solution in the workspace
  judge run game-of-life --case blinker      your solutions to one problem, on one case
  judge run life.rs --problem 289            any file, from any folder
  judge run two-sum --input 'nums = [3,3], target = 6'")]
pub struct RunArgs {
    #[command(flatten)]
    targets: TargetArgs,
    /// Only the case of this name; repeat it for more
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<String>,
    /// Try this input, as LeetCode shows it, without saving it; - reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with = "cases", allow_hyphen_values = true)]
    input: Option<String>,
    /// Go on after a timeout
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    output: OutputArgs,
}

/// Judge solutions on all cases, hidden and generated ones too, and record the result
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge submit game-of-life
  judge submit solutions/two_sum/mine.rs --seed 7    on other generated cases")]
pub struct SubmitArgs {
    #[command(flatten)]
    targets: TargetArgs,
    /// Generate other cases than the usual ones
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    seed: u64,
    /// Go on after a timeout
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl RunArgs {
    pub fn run(mut self, context: &Context) -> Result<Exit> {
        self.output.verbose |= self.input.is_some() || !self.cases.is_empty();
        let input = self.input.as_deref().map(input_text).transpose()?;
        let run = Run { targets: self.targets.into(), cases: self.cases, input, keep_going: self.keep_going };
        perform_and_print(context, &Request::Run(run), self.output)
    }
}

impl SubmitArgs {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let submit = Submit { targets: self.targets.into(), seed: self.seed, keep_going: self.keep_going };
        perform_and_print(context, &Request::Submit(submit), self.output)
    }
}
