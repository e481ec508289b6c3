//! `.judge/mocks.jsonl`: a line when a mock interview begins, and another with its summary when it ends.
//!
//! It is a file of its own, because scripts take each line of the history for a submission.

use super::journal::{self, Journal};
use super::{History, Submission, now};
use crate::judging::Verdict;
use anyhow::Result;
use judge_model::problem::file::Growth;
use judge_model::support::{files, machine_error};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// A saved format: fields may be added, and none may change its meaning. Times are in seconds since 1970.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mock {
    /// From 1.
    pub number: usize,
    pub started: u64,
    pub minutes: u64,
    /// None until it is summed up.
    pub ended: Option<u64>,
    pub problems: Vec<MockProblem>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MockProblem {
    pub problem: String,
    pub title: String,
    /// One for each attempt.
    pub verdicts: Vec<Verdict>,
    /// The seconds from the start to the first accepted attempt.
    pub solved_after: Option<u64>,
    /// Of the last accepted attempt. It and the goal are empty until the end.
    pub measured: Complexity,
    pub goal: Complexity,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Complexity {
    pub time: Option<Growth>,
    pub space: Option<Growth>,
}

impl Mock {
    /// The one whose clock is running. A file that cannot be read must not stop other work, so then there is none.
    pub fn running(root: &Path) -> Option<Self> {
        Mocks::read(root).ok()?.current.filter(|mock| now() < mock.deadline())
    }

    pub fn deadline(&self) -> u64 {
        self.started.saturating_add(self.minutes.saturating_mul(60))
    }

    /// Whether all that is left is to sum it up.
    pub fn is_over(&self, now: u64) -> bool {
        now >= self.deadline() || self.problems.iter().all(|entry| entry.solved_after.is_some())
    }

    pub fn has(&self, id: &str) -> bool {
        self.problems.iter().any(|entry| entry.problem == id)
    }

    /// A name for its solutions' files, so that it does not begin from an earlier attempt.
    pub fn file_stem(&self) -> String {
        format!("mock_{}", self.number)
    }

    /// The submissions to a problem that came in time.
    /// `submit PROBLEM` sends older files again too, and they are no attempts.
    pub fn attempts<'a>(&self, id: &str, history: &'a History) -> Vec<&'a Submission> {
        let mut older_sources = HashSet::new();
        let mut attempts = Vec::new();
        for line in history.submissions.iter().filter(|line| line.submission.problem == id) {
            let submission = &line.submission;
            let is_its_file =
                Path::new(&submission.solution).file_stem().is_some_and(|stem| *stem == *self.file_stem());
            let is_new_work = is_its_file || !older_sources.contains(&submission.source);
            if submission.time < self.started {
                older_sources.insert(&submission.source);
            } else if submission.time <= self.deadline() && is_new_work {
                attempts.push(submission);
            }
        }
        attempts
    }

    /// Fills in the verdicts so far.
    pub fn tally(&mut self, history: &History) {
        for index in 0..self.problems.len() {
            let attempts = self.attempts(&self.problems[index].problem, history);
            let first_accepted = attempts.iter().find(|attempt| attempt.verdict == Verdict::Accepted);
            let entry = &mut self.problems[index];
            entry.verdicts = attempts.iter().map(|attempt| attempt.verdict).collect();
            entry.solved_after = first_accepted.map(|attempt| attempt.time - self.started);
        }
    }

    pub fn record(&self, root: &Path) -> Result<()> {
        journal::append(&path_in(root), self).map_err(|error| {
            let name = files::shown(&path_in(root));
            machine_error(format!("cannot record the mock interview in {name}: {error}; make it writable"))
        })
    }
}

#[derive(Default)]
pub struct Mocks {
    /// Those that are summed up, oldest first.
    pub ended: Vec<Mock>,
    /// The latest, if it is not summed up yet. Its time may be over.
    pub current: Option<Mock>,
    /// About the lines that were passed over.
    pub warnings: Vec<String>,
}

impl Mocks {
    pub fn read(root: &Path) -> Result<Self> {
        let Journal { records, warnings } = Journal::<Mock>::read(&path_in(root))?;
        // Of the lines with one number, the last stays.
        let by_number: BTreeMap<usize, Mock> = records.into_iter().map(|(_, mock)| (mock.number, mock)).collect();
        let mut all: Vec<Mock> = by_number.into_values().collect();
        let mut current = all.pop_if(|mock| mock.ended.is_none());
        if let Some(mock) = &mut current {
            mock.tally(&History::read(root)?);
        }
        all.retain(|mock| mock.ended.is_some());
        Ok(Self { ended: all, current, warnings })
    }
}

fn path_in(root: &Path) -> PathBuf {
    root.join(".judge/mocks.jsonl")
}
