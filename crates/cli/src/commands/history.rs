//! `history`: past submissions and mock interviews.

use super::console;
use super::context::Context;
use crate::report::practice;
use anyhow::{Result, bail};
use judge_engine::history::{History, Mocks, now};
use judge_model::support::Exit;
use judge_model::support::text::printable;
use std::io::IsTerminal;
use std::path::Path;

/// List your submissions and mock interviews, or print a submission again
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge history
  judge history two-sum
  judge history --show 12 > earlier.rs    the source of submission 12")]
pub struct Args {
    /// Only the submissions to this problem
    problem: Option<String>,
    /// Print the source of the submission with this number
    #[arg(long, value_name = "N")]
    show: Option<usize>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        let Some(root) = &workspace.root else {
            bail!("this is no workspace, so it has no history; make one with `judge init`");
        };
        let mut history = History::read(root)?;
        for warning in &history.warnings {
            console::warn(warning);
        }
        if let Some(name) = &self.problem {
            history.keep_problem(name, &workspace)?;
        }
        let text = match self.show {
            Some(number) => source_of(number, &history)?,
            None if history.submissions.is_empty() => "No submissions yet; `judge submit` records them.\n".into(),
            None => practice::submissions(&history.submissions, now()),
        };
        console::print(&text);
        if self.show.is_none() && self.problem.is_none() {
            print_mocks(root)?;
        }
        Ok(Exit::Accepted)
    }
}

fn print_mocks(root: &Path) -> Result<()> {
    let mocks = Mocks::read(root)?;
    for warning in &mocks.warnings {
        console::warn(warning);
    }
    for mock in &mocks.ended {
        console::print(&format!("\n{}", practice::mock_summary(mock, now())));
    }
    if mocks.current.is_some() {
        console::note("a mock interview has not been summed up yet; `judge mock` returns to it");
    }
    Ok(())
}

fn source_of(number: usize, history: &History) -> Result<String> {
    let Some(found) = history.submissions.iter().find(|submission| submission.number == number) else {
        bail!("there is no submission {number}; `judge history` lists them");
    };
    let source = &found.submission.source;
    let neighbours = Vec::from_iter(found.submission.neighbours.keys().map(String::as_str));
    if !neighbours.is_empty() {
        console::note(&format!(
            "it imported {}; line {number} of .judge/history.jsonl has their text",
            neighbours.join(", ")
        ));
    }
    // A file or a clipboard must get the source exactly.
    Ok(if std::io::stdout().is_terminal() { printable(source) } else { source.clone() })
}
