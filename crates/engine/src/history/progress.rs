//! Where the learner stands with each problem, and what to practise next.

use super::record::Record;
use super::{History, NumberedSubmission, topic_rank};
use crate::workspace::{Workspace, folder_key};
use judge_model::problem::file::Difficulty;
use judge_model::problem::{Heading, name_key};
use judge_model::support::JudgeError;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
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

impl Status {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Due)
    }
}

impl std::fmt::Display for Status {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

pub struct Standing {
    pub problem: Heading,
    pub status: Status,
    pub submissions: usize,
    /// When it was last submitted, and when its review is due, in seconds since 1970.
    pub submitted_at: Option<u64>,
    pub review_at: Option<u64>,
    /// In the list that a `Filter` chose, if that has an order of its own.
    pub place: Option<u32>,
    successes: usize,
}

impl Standing {
    fn new(problem: Heading, record: &Record, has_file: bool, now: u64) -> Self {
        let status = match record.review_at {
            Some(due) if due <= now => Status::Due,
            Some(_) => Status::Solved,
            None if record.has_a_verdict() => Status::Failed,
            None if has_file || record.submissions > 0 => Status::Started,
            None => Status::New,
        };
        Self {
            problem,
            status,
            submissions: record.submissions,
            submitted_at: record.submitted_at,
            review_at: record.review_at,
            place: None,
            successes: record.successes,
        }
    }

    /// The first of the problem's topics.
    pub fn topic(&self) -> &str {
        self.problem.topics.first().map_or("Other", String::as_str)
    }

    /// A name for the file of the coming review, which no earlier review had.
    pub fn review_name(&self) -> String {
        format!("review_{}", self.successes)
    }

    pub(super) fn place_or_last(&self) -> u32 {
        self.place.unwrap_or(u32::MAX)
    }

    /// An unrated problem is sorted among the medium ones.
    fn difficulty(&self) -> Difficulty {
        self.problem.difficulty.unwrap_or(Difficulty::Medium)
    }
}

#[derive(Default)]
pub struct Progress {
    /// By topic, then difficulty, then number.
    pub standings: Vec<Standing>,
    /// About the problems that are left out because their files are broken.
    pub broken: Vec<JudgeError>,
}

impl Progress {
    pub fn new(workspace: &Workspace, history: &History, now: u64) -> Self {
        let mut records: HashMap<String, Record> = HashMap::new();
        for NumberedSubmission { submission, .. } in &history.submissions {
            records.entry(name_key(&submission.problem)).or_default().add(submission);
        }
        let started: HashSet<String> = workspace.own_solution_files().iter().map(|path| folder_key(path)).collect();
        let mut progress = Self::default();
        for entry in workspace.entries() {
            let key = name_key(&entry.id);
            let record = records.remove(&key).unwrap_or_default();
            match entry.heading() {
                Ok(problem) => progress.standings.push(Standing::new(problem, &record, started.contains(&key), now)),
                Err(error) => progress.broken.push(error.into()),
            }
        }
        progress.standings.sort_by_cached_key(|standing| {
            let topic = standing.topic();
            let number = standing.problem.number.unwrap_or(u32::MAX);
            (topic_rank(topic), topic.to_owned(), standing.difficulty(), number)
        });
        progress
    }

    /// Failed problems, the latest first; reviews, the longest due first; started ones; then new ones,
    /// in their list's order or else easy first.
    pub fn agenda(&self) -> Vec<&Standing> {
        let mut open: Vec<_> = self.standings.iter().filter(|standing| standing.status != Status::Solved).collect();
        open.sort_by_key(|standing| {
            let urgency = (standing.status, standing.review_at, Reverse(standing.submitted_at));
            (urgency, standing.place_or_last(), standing.difficulty())
        });
        open
    }
}
