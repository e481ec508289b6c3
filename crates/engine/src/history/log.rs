//! `.judge/history.jsonl`: one submission a line.

use super::journal::{self, Journal};
use crate::judging::Verdict;
use crate::workspace::Workspace;
use anyhow::Result;
use judge_model::problem::name_key;
use judge_model::support::{files, machine_error};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

/// A saved format: fields may be added, and none may change its meaning.
#[derive(Serialize, Deserialize)]
pub struct Submission {
    /// Seconds since 1970.
    pub time: u64,
    pub problem: String,
    /// The file, from the workspace if it lies within it.
    pub solution: String,
    pub language: String,
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// Of the worst case.
    pub time_us: u64,
    pub memory_bytes: u64,
    pub source: String,
    /// The text of each file that it imports, by its name from the solution's folder.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub neighbours: BTreeMap<String, String>,
}

pub struct NumberedSubmission {
    /// Its line in the file, from 1.
    pub number: usize,
    pub submission: Submission,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub submissions: Vec<NumberedSubmission>,
    /// About the lines that were passed over.
    pub warnings: Vec<String>,
}

pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn path_in(root: &Path) -> PathBuf {
    root.join(".judge/history.jsonl")
}

pub fn append(root: &Path, submission: &Submission) -> Result<()> {
    journal::append(&path_in(root), submission).map_err(|error| {
        let name = files::shown(&path_in(root));
        machine_error(format!("cannot record the result in {name}: {error}; make it writable and submit again"))
    })
}

impl History {
    pub fn read(root: &Path) -> Result<Self> {
        let Journal { records, warnings } = Journal::read(&path_in(root))?;
        let submissions = records.into_iter().map(|(number, submission)| NumberedSubmission { number, submission });
        Ok(Self { submissions: submissions.collect(), warnings })
    }

    /// Keeps only the submissions to one problem, named by its id, its number or its file.
    pub fn keep_problem(&mut self, name: &str, workspace: &Workspace) -> Result<()> {
        let is_for = |line: &NumberedSubmission, key: &str| name_key(&line.submission.problem) == key;
        // A problem's history outlives its file, so the workspace is asked only about a name that the history lacks.
        let mut key = name_key(name);
        if !self.submissions.iter().any(|line| is_for(line, &key)) {
            key = name_key(&workspace.problem(name)?.id);
        }
        self.submissions.retain(|line| is_for(line, &key));
        Ok(())
    }
}
