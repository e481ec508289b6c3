//! `stats`: progress so far.

use super::console;
use super::context::Context;
use super::progress::FilterArgs;
use crate::report::practice;
use anyhow::Result;
use judge_model::support::Exit;

/// Show your progress by difficulty, topic and list
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stats
  judge stats --list blind75")]
pub struct Args {
    #[command(flatten)]
    filter: FilterArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (progress, exit) = self.filter.read_progress(context)?;
        console::print(&practice::stats(&progress.standings, console::width()));
        if context.root()?.is_none() {
            console::note("this is no workspace, so it has no history; `judge init` makes one");
        }
        Ok(exit)
    }
}
