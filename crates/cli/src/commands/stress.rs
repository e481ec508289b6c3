//! `stress`: random inputs against the reference.

use super::arguments::TargetArgs;
use super::context::Context;
use super::output::OutputArgs;
use super::printer::perform_and_print;
use anyhow::Result;
use judge_engine::operations::{Request, Stress};
use judge_model::support::Exit;
use std::time::Duration;

/// Try random inputs until one fails, and shrink it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stress game-of-life
  judge stress mine.rs --time 60 --save    for a minute, and keep a failure as a case")]
pub struct Args {
    #[command(flatten)]
    targets: TargetArgs,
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
    if let Ok(seconds) = text.trim_end_matches('s').parse()
        && seconds > 0.0
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
    {
        return Ok(duration);
    }
    Err("give a number of seconds above 0")
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let Self { targets, count, time, seed, save, output } = self;
        let stress = Stress { targets: targets.into(), count, time, seed, save };
        perform_and_print(context, &Request::Stress(stress), output)
    }
}
