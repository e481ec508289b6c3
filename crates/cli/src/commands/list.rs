//! `list`: the problems, and where the learner stands with each.

use super::console;
use super::context::Context;
use super::progress::{FilterArgs, read_progress};
use crate::report::practice;
use anyhow::Result;
use judge_engine::history::{Filter, Progress, Status};
use judge_model::support::Exit;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatusFilter {
    /// Submitted, and no file's latest submission was accepted; or its review failed
    Failed,
    /// Solved, and due for review
    Due,
    /// Has a file in its folder, and no verdict
    Started,
    /// Not touched yet
    New,
    /// Some file's latest submission was accepted
    Solved,
}

/// List the problems, and where you stand with each
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge list --topic boards --difficulty medium
  judge list --list blind75 --status new
  judge list monotonic stack                 by words of the id, title, topics or tags
  judge list --format json")]
pub struct Args {
    /// Only problems with this number, or with all these words in their id, title, topics or tags
    #[arg(value_name = "TEXT")]
    words: Vec<String>,
    #[command(flatten)]
    filter: FilterArgs,
    /// Only problems with this status
    #[arg(long, ignore_case = true)]
    status: Option<StatusFilter>,
    /// What goes to standard output
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let filter =
            Filter { status: self.status.map(Status::from), search: self.words.join(" "), ..self.filter.into() };
        let (Progress { standings, .. }, exit) = read_progress(context, &filter)?;
        let text = match self.format {
            Format::Json => practice::catalogue_json(&standings)?,
            Format::Human if standings.is_empty() => "No problem matches; `judge list` shows them all.\n".into(),
            Format::Human => practice::catalogue(&standings),
        };
        console::print(&text);
        Ok(exit)
    }
}

impl From<StatusFilter> for Status {
    fn from(filter: StatusFilter) -> Self {
        match filter {
            StatusFilter::Failed => Self::Failed,
            StatusFilter::Due => Self::Due,
            StatusFilter::Started => Self::Started,
            StatusFilter::New => Self::New,
            StatusFilter::Solved => Self::Solved,
        }
    }
}
