//! `next`: what to practise now.

use super::console;
use super::context::Context;
use super::progress::{FilterArgs, read_progress};
use crate::report::practice;
use anyhow::Result;
use judge_engine::history::now;
use judge_model::support::Exit;

/// Suggest a problem: a failed one, then one due for review, then a new one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge next
  judge next --list leetcode75          in that list's own order
  judge next --list blind75 --difficulty medium")]
pub struct Args {
    #[command(flatten)]
    filter: FilterArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (progress, exit) = read_progress(context, &self.filter.into())?;
        console::print(&practice::agenda(&progress.agenda(), now()));
        Ok(exit)
    }
}
