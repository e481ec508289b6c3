//! Records submissions in the history.

use super::{Event, Operation};
use crate::history::{self, Submission};
use crate::judging::Outcome;
use crate::workspace::Solution;
use anyhow::Result;
use std::path::Path;

impl Operation<'_> {
    /// The line for the history. A shipped solution is not the learner's work, and gets none.
    pub(super) fn submission(&self, solution: &Solution, outcome: &Outcome) -> Option<Submission> {
        let root = self.workspace.root.as_ref()?;
        if self.workspace.catalogue.ships(&solution.source) {
            return None;
        }
        let usage = outcome.worst_usage();
        let neighbours = solution.source.neighbours.iter().map(|file| (file.name.clone(), file.text.clone()));
        Some(Submission {
            time: self.began,
            problem: solution.problem.id.clone(),
            solution: name_within(root, Path::new(&solution.source.path)),
            language: solution.language.name().into(),
            verdict: outcome.verdict,
            passed: outcome.passed(),
            total: outcome.cases.len(),
            time_us: usage.time.as_micros() as u64,
            memory_bytes: usage.memory,
            source: solution.source.text.clone(),
            neighbours: neighbours.collect(),
        })
    }

    pub(super) fn record(&self, submission: &Submission) -> Result<()> {
        self.check_not_cancelled()?;
        match &self.workspace.root {
            Some(root) => history::append(root, submission),
            None => Ok(()),
        }
    }

    pub(super) fn say_if_unrecorded(&self, solutions: &[Solution]) {
        let is_own = |solution: &Solution| !self.workspace.catalogue.ships(&solution.source);
        if self.workspace.root.is_none() && solutions.iter().any(is_own) {
            let message = "nothing was recorded, because this is no workspace; `judge init` makes one".into();
            self.send(Event::Note { message });
        }
    }
}

/// The same name from whichever folder the file was submitted.
fn name_within(root: &Path, file: &Path) -> String {
    let real = file.canonicalize().unwrap_or_else(|_| file.into());
    real.strip_prefix(root).unwrap_or(&real).to_string_lossy().into_owned()
}
