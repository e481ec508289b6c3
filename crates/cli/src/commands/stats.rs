//! `stats`: progress so far.

use super::console;
use super::context::Context;
use super::progress::{FilterArgs, read_progress};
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
        let (progress, exit) = read_progress(context, &self.filter.into())?;
        console::print(&practice::stats(&progress.standings, console::width()));
        if context.root()?.is_none() {
            console::note("this is no workspace, so it has no history; `judge init` makes one");
        }
        Ok(exit)
    }
}
