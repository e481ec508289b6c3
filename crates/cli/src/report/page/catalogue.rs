//! The problems with the learner's progress, and past submissions.

use super::events::usage;
use judge_engine::history::{History, NumberedSubmission, Standing, Status, topic_rank};
use judge_engine::judging::Usage;
use serde_json::{Value as Json, json};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// The weeks that the calendar shows, in seconds.
const CALENDAR_SPAN: u64 = 26 * 7 * 86_400;

pub fn rows<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> Vec<Json> {
    let row = |standing: &Standing| {
        let problem = &standing.problem;
        json!({
            "id": problem.id,
            "number": problem.number,
            "title": problem.title,
            "difficulty": problem.difficulty,
            "topic": standing.topic(),
            "status": standing.status,
        })
    };
    standings.into_iter().map(row).collect()
}

#[derive(Default, serde::Serialize)]
struct Tally {
    solved: usize,
    total: usize,
}

impl Tally {
    fn count(&mut self, standing: &Standing) {
        self.total += 1;
        self.solved += usize::from(standing.status.is_solved());
    }
}

/// What no filter changes. The page puts the times of submissions into days, because only it knows the time zone.
pub fn overview(standings: &[Standing], history: &History, now: u64) -> Json {
    let mut all = Tally::default();
    let mut lists: BTreeMap<&str, Tally> = BTreeMap::new();
    let mut topics = BTreeSet::new();
    for standing in standings {
        all.count(standing);
        for list in &standing.problem.lists {
            lists.entry(list).or_default().count(standing);
        }
        topics.extend(standing.problem.topics.iter().map(|topic| (topic_rank(topic), topic)));
    }
    let times = history.submissions.iter().map(|line| line.submission.time);
    json!({
        "all": all,
        "due": standings.iter().filter(|standing| standing.status == Status::Due).count(),
        "lists": Vec::from_iter(lists),
        "topics": Vec::from_iter(topics.into_iter().map(|(_, topic)| topic)),
        "activity": Vec::from_iter(times.filter(|time| now.saturating_sub(*time) < CALENDAR_SPAN)),
    })
}

/// The latest comes first.
pub fn submissions(history: &History) -> Json {
    let row = |NumberedSubmission { number, submission }: &NumberedSubmission| {
        json!({
            "number": number,
            "time": submission.time,
            "path": submission.solution,
            "language": submission.language,
            "verdict": submission.verdict,
            "passed": submission.passed,
            "total": submission.total,
            "usage": usage(Usage { time: Duration::from_micros(submission.time_us), memory: submission.memory_bytes }),
            "source": submission.source,
        })
    };
    history.submissions.iter().rev().map(row).collect()
}
