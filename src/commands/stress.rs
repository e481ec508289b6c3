//! `stress`: random inputs against the reference.

use super::context::Context;
use super::output::{Output, OutputArgs};
use super::run::Targets;
use super::{add, console};
use crate::judging::{StressPlan, Stressed, Suite, Verdict};
use crate::support::Exit;
use crate::support::text::{counted, duration};
use crate::workspace::{Solution, Workspace};
use anyhow::Result;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// Try random inputs until one fails, and shrink it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stress game-of-life
  judge stress mine.rs --time 60 --save    for a minute, and keep a failure as a case")]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    /// Stop after this many inputs [default: 10000, or 10 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 60))]
    count: Option<u64>,
    /// Stop after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Repeat the inputs of an earlier run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the shrunk input as a case
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    output: OutputArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| *seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("give a number of seconds above 0")
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (workspace, mut output) = (context.workspace()?, Output::new(&self.output));
        let selection = self.targets.select(context, &workspace, &mut output);
        let (count, time) = match (self.count, self.time) {
            (None, None) => (10_000, Duration::from_secs(10)),
            (count, time) => (count.unwrap_or(1 << 60), time.unwrap_or(Duration::MAX)),
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        for solution in &selection.solutions {
            let plan = StressPlan { seed, count, time, small_only: false, jobs: context.judge.jobs };
            self.stress(context, &workspace, solution, plan, &mut output).unwrap_or_else(|error| output.trouble(error));
        }
        Ok(output.finish(selection.unmatched))
    }

    fn stress(
        &self,
        context: &Context,
        workspace: &Workspace,
        solution: &Solution,
        plan: StressPlan,
        output: &mut Output,
    ) -> Result<()> {
        let start = Instant::now();
        let progress = |passed: u64| console::progress(&format!("{passed} inputs passed"));
        let Stressed { mut outcome, tried } = context.judge.stress(solution, plan, &progress)?;
        let (tried, time, seed) = (counted(tried as usize, "random input"), duration(start.elapsed()), plan.seed);
        match outcome.verdict {
            Verdict::CompileError => {}
            Verdict::Accepted => {
                outcome.notes.push(format!("It agrees with the reference on {tried}, in {time}, with seed {seed}."))
            }
            _ => outcome.notes.push(format!("Found after {tried} with seed {seed}; --seed {seed} repeats them.")),
        }
        if !solution.problem.constraints.declared {
            outcome.notes.push("The problem declares no constraints, so these inputs may not be legal.".into());
        }
        output.outcomes(std::slice::from_ref(&outcome));
        if outcome.verdict != Verdict::Accepted {
            context
                .judge
                .overflow_note(solution, &Suite::default(), &outcome)?
                .into_iter()
                .for_each(|note| output.late_note(note));
        }
        outcome
            .cases
            .iter()
            .filter(|_| self.save)
            .try_for_each(|case| add::save_failure(workspace, &solution.problem, case))
    }
}
