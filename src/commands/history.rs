//! `history`: past submissions. `submit` records them, and other commands read progress, through this file.

use super::console;
use super::context::Context;
use crate::history::{self, History, Progress, Submission};
use crate::judging::Outcome;
use crate::problem::name_key;
use crate::report::practice;
use crate::support::Exit;
use crate::support::text::printable;
use crate::workspace::{Solution, Workspace};
use anyhow::{Context as _, Result, ensure};
use std::io::IsTerminal;
use std::path::Path;
use std::sync::Once;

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
        ensure!(workspace.root.is_some(), "this is no workspace, so it has no history; make one with `judge init`");
        let mut submissions = read(&workspace)?.submissions;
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

fn read(workspace: &Workspace) -> Result<History> {
    let history = workspace.root.as_deref().map(History::read).transpose()?.unwrap_or_default();
    history.warnings.iter().for_each(|warning| console::warn(warning));
    Ok(history)
}

/// Broken problem files are reported and left out. The exit code is the one that they earn.
pub fn progress(workspace: &Workspace) -> Result<(Progress, Exit)> {
    let progress = Progress::new(workspace, &read(workspace)?, history::now());
    let exit = progress.broken.iter().map(console::error).max().unwrap_or_default();
    Ok((progress, exit))
}

/// Appends a submission to the workspace's history, unless it is a bundled solution.
pub fn record(workspace: &Workspace, solution: &Solution, outcome: &Outcome) -> Result<()> {
    if solution.source.bundled_path().is_some() {
        return Ok(());
    }
    let Some(root) = &workspace.root else {
        static TOLD: Once = Once::new();
        TOLD.call_once(|| console::note("nothing was recorded, because this is no workspace; `judge init` makes one"));
        return Ok(());
    };
    let usage = outcome.worst_usage();
    let submission = Submission {
        time: history::now(),
        problem: solution.problem.id.clone(),
        solution: name_within(root, Path::new(&solution.source.path)),
        language: solution.language.name().into(),
        verdict: outcome.verdict,
        passed: outcome.passed(),
        total: outcome.cases.len(),
        time_us: usage.time.as_micros() as u64,
        memory_bytes: usage.memory,
        source: solution.source.text.clone(),
    };
    history::append(root, &submission)
}

/// The same name from whichever folder the file was submitted.
fn name_within(root: &Path, file: &Path) -> String {
    let real = file.canonicalize().unwrap_or_else(|_| file.into());
    real.strip_prefix(root).unwrap_or(&real).to_string_lossy().into_owned()
}
