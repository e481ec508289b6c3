//! Where the learner stands with each problem, and what to practise next.

use super::{History, Submission};
use crate::judging::Verdict;
use crate::workspace::{Workspace, solution_files};
use judge_model::problem::file::Difficulty;
use judge_model::problem::{Heading, name_key};
use judge_model::support::JudgeError;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The days from one success to the next review. The last interval repeats.
const REVIEW_DAYS: [u64; 5] = [3, 7, 21, 60, 180];

/// Each topic builds on those before it. Other topics follow these.
const TOPICS: [&str; 19] = [
    "Arrays & Hashing",
    "Two Pointers",
    "Sliding Window",
    "Stack",
    "Binary Search",
    "Linked List",
    "Trees",
    "Boards & Grids",
    "Tries",
    "Heap / Priority Queue",
    "Backtracking",
    "Graphs",
    "1-D Dynamic Programming",
    "Intervals",
    "Greedy",
    "Advanced Graphs",
    "2-D Dynamic Programming",
    "Bit Manipulation",
    "Math & Geometry",
];

pub fn topic_rank(topic: &str) -> usize {
    TOPICS.iter().position(|known| known.eq_ignore_ascii_case(topic)).unwrap_or(TOPICS.len())
}

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Submitted, and no file's latest submission was accepted
    Failed,
    /// Solved, and due for review
    Due,
    /// Has a file in its folder, and no submission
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

/// One problem's submissions, summed up.
#[derive(Default)]
struct Record<'a> {
    submissions: Vec<&'a Submission>,
    /// Whether each file's latest submission was accepted.
    accepted: HashMap<&'a str, bool>,
    /// Successes since the problem was last failed, and in all. One that comes before its review is due is neither.
    streak: usize,
    successes: usize,
    review_at: Option<u64>,
}

impl<'a> Record<'a> {
    fn add(&mut self, submission: &'a Submission) {
        let accepted = submission.verdict == Verdict::Accepted;
        self.submissions.push(submission);
        self.accepted.insert(&submission.solution, accepted);
        if accepted && self.review_at.is_none_or(|due| submission.time >= due) {
            let days = REVIEW_DAYS[self.streak.min(REVIEW_DAYS.len() - 1)];
            self.review_at = Some(submission.time.saturating_add(days * 86_400));
            (self.streak, self.successes) = (self.streak + 1, self.successes + 1);
        } else if !self.accepted.values().any(|accepted| *accepted) {
            (self.streak, self.review_at) = (0, None);
        }
    }
}

#[derive(Serialize)]
pub struct Standing {
    pub problem: Heading,
    pub status: Status,
    pub submissions: usize,
    /// When it was last submitted, and when its review is due, in seconds since 1970.
    pub submitted_at: Option<u64>,
    pub review_at: Option<u64>,
    successes: usize,
}

impl Standing {
    fn new(problem: Heading, record: &Record, has_file: bool, now: u64) -> Self {
        let submitted_at = record.submissions.last().map(|submission| submission.time);
        let status = match (record.review_at, submitted_at) {
            (Some(due), _) if due <= now => Status::Due,
            (Some(_), _) => Status::Solved,
            (None, Some(_)) => Status::Failed,
            (None, None) if has_file => Status::Started,
            (None, None) => Status::New,
        };
        let Record { review_at, successes, .. } = *record;
        Self { problem, status, submissions: record.submissions.len(), submitted_at, review_at, successes }
    }

    /// The first of the problem's topics.
    pub fn topic(&self) -> &str {
        self.problem.topics.first().map_or("Other", String::as_str)
    }

    /// A name for the file of the coming review, which no earlier review had.
    pub fn review_name(&self) -> String {
        format!("review_{}", self.successes)
    }

    fn level(&self) -> Difficulty {
        self.problem.difficulty.unwrap_or(Difficulty::Medium)
    }
}

#[derive(Default, Serialize)]
pub struct Progress {
    /// By topic, then difficulty, then number.
    pub standings: Vec<Standing>,
    /// About the problems that are left out because their files are broken.
    pub broken: Vec<JudgeError>,
}

impl Progress {
    pub fn new(workspace: &Workspace, history: &History, now: u64) -> Self {
        let mut records: HashMap<String, Record> = HashMap::new();
        for (_, submission) in &history.submissions {
            records.entry(name_key(&submission.problem)).or_default().add(submission);
        }
        let started = started_folders(workspace);
        let (mut standings, mut broken) = (Vec::new(), Vec::new());
        for entry in workspace.entries() {
            let key = name_key(&entry.id);
            let record = records.remove(&key).unwrap_or_default();
            match entry.heading() {
                Ok(problem) => standings.push(Standing::new(problem, &record, started.contains(&key), now)),
                Err(error) => broken.push(error.into()),
            }
        }
        standings.sort_by_cached_key(|standing| {
            let (topic, number) = (standing.topic(), standing.problem.number.unwrap_or(u32::MAX));
            (topic_rank(topic), topic.to_owned(), standing.level(), number)
        });
        Self { standings, broken }
    }

    /// Failed problems, the latest first; reviews, the longest due first; started ones; then new ones, easy first.
    pub fn agenda(&self) -> Vec<&Standing> {
        let mut open: Vec<&Standing> = self.standings.iter().filter(|it| it.status != Status::Solved).collect();
        open.sort_by_key(|it| (it.status, it.review_at, Reverse(it.submitted_at), it.level()));
        open
    }
}

/// The `name_key` of each folder that holds a solution of the learner's own. The checkout's are not.
fn started_folders(workspace: &Workspace) -> std::collections::HashSet<String> {
    let Some(root) = &workspace.root else { return Default::default() };
    let is_own = |path: &PathBuf| {
        path.strip_prefix(root)
            .ok()
            .and_then(Path::to_str)
            .and_then(|path| workspace.catalogue.shipped_file(path))
            .is_none()
    };
    let own = solution_files(&root.join("solutions")).into_iter().filter(is_own);
    own.filter_map(|path| Some(name_key(path.parent()?.file_name()?.to_str()?))).collect()
}
