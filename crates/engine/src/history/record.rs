//! Sums up one problem's submissions, and schedules its next review.

use super::Submission;
use crate::judging::Verdict;
use std::collections::HashMap;

/// The days from one success to the next review. The last interval repeats.
const REVIEW_DAYS: [u64; 5] = [3, 7, 21, 60, 180];
const SECONDS_A_DAY: u64 = 86_400;

/// A success is an accepted submission that solves the problem, or that comes when its review is due.
#[derive(Default)]
pub struct Record {
    pub submissions: usize,
    pub submitted_at: Option<u64>,
    /// None while the problem is unsolved.
    pub review_at: Option<u64>,
    pub successes: usize,
    /// The successes since the problem was last failed.
    streak: usize,
    /// Whether each file's latest submission was accepted.
    accepted_by_file: HashMap<String, bool>,
}

impl Record {
    /// Takes the submissions in the order in which they were made.
    pub fn add(&mut self, submission: &Submission) {
        let is_accepted = submission.verdict == Verdict::Accepted;
        self.submissions += 1;
        self.submitted_at = Some(submission.time);
        self.accepted_by_file.insert(submission.solution.clone(), is_accepted);

        let is_before_review = self.review_at.is_some_and(|due| submission.time < due);
        if is_accepted && !is_before_review {
            self.add_success(submission.time);
        }
        // A failed second approach does not undo a file that works.
        let some_file_works = self.accepted_by_file.values().any(|accepted| *accepted);
        if !some_file_works {
            self.streak = 0;
            self.review_at = None;
        }
    }

    fn add_success(&mut self, time: u64) {
        let days = REVIEW_DAYS[self.streak.min(REVIEW_DAYS.len() - 1)];
        self.review_at = Some(time.saturating_add(days * SECONDS_A_DAY));
        self.streak += 1;
        self.successes += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Accepted, WrongAnswer};

    /// Submits a file on a day, and gives the day of the next review.
    fn submit(record: &mut Record, day: u64, file: &str, verdict: Verdict) -> Option<u64> {
        record.add(&Submission {
            time: day * SECONDS_A_DAY,
            problem: "two-sum".into(),
            solution: file.into(),
            language: "rust".into(),
            verdict,
            passed: 0,
            total: 0,
            time_us: 0,
            memory_bytes: 0,
            source: String::new(),
        });
        record.review_at.map(|time| time / SECONDS_A_DAY)
    }

    #[test]
    fn reviews_grow_further_apart_and_the_last_interval_repeats() {
        let mut record = Record::default();
        for (day, next_review) in [(0, 3), (3, 10), (10, 31), (31, 91), (91, 271), (271, 451)] {
            assert_eq!(submit(&mut record, day, "mine.rs", Accepted), Some(next_review));
        }
    }

    #[test]
    fn an_early_submission_is_no_review_and_a_late_one_counts_from_its_own_day() {
        let mut record = Record::default();
        submit(&mut record, 0, "mine.rs", Accepted);
        assert_eq!(submit(&mut record, 2, "mine.rs", Accepted), Some(3));
        assert_eq!(submit(&mut record, 50, "mine.rs", Accepted), Some(57));
        assert_eq!(record.successes, 2);
    }

    #[test]
    fn the_schedule_starts_again_only_when_no_file_works() {
        let mut record = Record::default();
        submit(&mut record, 0, "mine.rs", Accepted);
        submit(&mut record, 3, "mine.rs", Accepted);
        assert_eq!(submit(&mut record, 4, "other.rs", WrongAnswer), Some(10));
        assert_eq!(submit(&mut record, 5, "mine.rs", WrongAnswer), None);
        assert_eq!(submit(&mut record, 6, "mine.rs", Accepted), Some(9));
        assert_eq!(record.successes, 3);
    }
}
