//! `history`: past submissions.

use super::console;
use super::context::Context;
use crate::report::practice;
use anyhow::{Context as _, Result};
use judge_engine::history::{self, History, Submission};
use judge_model::problem::name_key;
use judge_model::support::Exit;
use judge_model::support::text::printable;
use std::io::IsTerminal;

/// List your submissions, or print one again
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
        let root = workspace.root.as_deref();
        let root = root.context("this is no workspace, so it has no history; make one with `judge init`")?;
        let History { mut submissions, warnings } = History::read(root)?;
        for warning in &warnings {
            console::warn(warning);
        }
        if let Some(name) = &self.problem {
            let is_for = |key: &str, (_, submission): &(usize, Submission)| name_key(&submission.problem) == key;
            // A problem's history outlives its file.
            let mut key = name_key(name);
            if !submissions.iter().any(|numbered| is_for(&key, numbered)) {
                key = name_key(&workspace.problem(name)?.id);
            }
            submissions.retain(|numbered| is_for(&key, numbered));
        }
        match self.show {
            Some(wanted) => {
                let found = submissions.iter().find(|(number, _)| *number == wanted);
                let (_, Submission { source, .. }) =
                    found.with_context(|| format!("there is no submission {wanted}; `judge history` lists them"))?;
                // A file or a clipboard must get the source exactly.
                console::print(&if std::io::stdout().is_terminal() { printable(source) } else { source.clone() });
            }
            None if submissions.is_empty() => console::print("No submissions yet; `judge submit` records them.\n"),
            None => console::print(&practice::submissions(&submissions, history::now())),
        }
        Ok(Exit::Accepted)
    }
}
