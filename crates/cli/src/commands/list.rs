//! `list`: the problems, and where the learner stands with each.

use super::console;
use super::context::Context;
use super::progress::FilterArgs;
use crate::report::practice;
use anyhow::Result;
use judge_engine::history::{Status, is_topic};
use judge_model::problem::{Heading, name_key};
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
        let (progress, exit) = self.filter.read_progress(context)?;
        let mut standings = progress.standings;
        if let Some(wanted) = self.status {
            standings.retain(|standing| wanted.matches(standing.status));
        }
        let text = self.words.join(" ");
        if let Some(number) = lone_number(&text) {
            standings.retain(|standing| standing.problem.number == Some(number));
        } else {
            standings.retain(|standing| text.split_whitespace().all(|word| has_word(&standing.problem, word)));
        }
        let text = match self.format {
            Format::Json => practice::catalogue_json(&standings)?,
            Format::Human if standings.is_empty() => "No problem matches; `judge list` shows them all.\n".into(),
            Format::Human => practice::catalogue(&standings),
        };
        console::print(&text);
        Ok(exit)
    }
}

impl StatusFilter {
    fn matches(self, status: Status) -> bool {
        match self {
            Self::Failed => status == Status::Failed,
            Self::Due => status == Status::Due,
            Self::Started => status == Status::Started,
            Self::New => status == Status::New,
            Self::Solved => status.is_solved(),
        }
    }
}

/// As in `1`, `#1` or `1.`.
fn lone_number(text: &str) -> Option<u32> {
    text.trim().trim_start_matches('#').trim_end_matches('.').parse().ok()
}

fn has_word(problem: &Heading, word: &str) -> bool {
    let is_its_number = lone_number(word).is_some_and(|number| problem.number == Some(number));
    let key = name_key(word);
    let is_in_name = [&problem.id, &problem.title].iter().any(|name| name_key(name).contains(&key));
    is_its_number || is_in_name || problem.topics.iter().chain(&problem.tags).any(|topic| is_topic(topic, word))
}
