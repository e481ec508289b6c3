//! Sums up one problem's submissions, and schedules its next review.

use super::Submission;
use crate::judging::Verdict;
use std::collections::HashMap;

/// The days from one success to the next review. The last interval repeats.
const REVIEW_DAYS: [u64; 5] = [3, 7, 21, 60, 180];
const SECONDS_A_DAY: u64 = 86_400;
/// The files of one `submit` are recorded within this time.
const ONE_SUBMIT_SECONDS: u64 = 5;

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
    latest_by_file: HashMap<String, Attempt>,
    /// When an unchanged file last passed for the review. A failure of new work in the same `submit` overrules that.
    reviewed_at: Option<u64>,
    has_failed_review: bool,
}

#[derive(PartialEq)]
struct Attempt {
    source: blake3::Hash,
    is_accepted: bool,
}

impl Record {
    /// Takes the submissions in the order in which they were made.
    pub fn add(&mut self, submission: &Submission) {
        let Submission { time, solution, .. } = submission;
        let is_accepted = submission.verdict == Verdict::Accepted;
        self.submissions += 1;
        self.submitted_at = Some(*time);
        // It neither solves the problem nor fails it.
        if submission.verdict == Verdict::Unchecked {
            return;
        }
        let mut source = blake3::Hasher::new();
        for text in submission.neighbours.values().chain([&submission.source]) {
            source.update(text.as_bytes());
        }
        let attempt = Attempt { source: source.finalize(), is_accepted };
        // `submit PROBLEM` sends the older files again too, and they neither fail a review nor make up for one.
        let is_new_work = self.latest_by_file.get(solution) != Some(&attempt);
        self.latest_by_file.insert(solution.clone(), attempt);

        let is_due = self.review_at.is_some_and(|due| *time >= due);
        let is_review =
            is_due || self.reviewed_at.is_some_and(|passed| time.saturating_sub(passed) <= ONE_SUBMIT_SECONDS);
        if is_new_work {
            self.has_failed_review = !is_accepted && (is_review || self.has_failed_review);
        }
        // Between reviews, a failed second approach does not undo a file that works.
        let some_file_works = self.latest_by_file.values().any(|attempt| attempt.is_accepted);
        if self.has_failed_review || !some_file_works {
            self.streak = 0;
            self.review_at = None;
        } else if is_accepted && (is_due || self.review_at.is_none()) {
            self.reviewed_at = (is_due && !is_new_work).then_some(*time);
            self.add_success(*time);
        }
    }

    pub fn has_a_verdict(&self) -> bool {
        !self.latest_by_file.is_empty()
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
            neighbours: Default::default(),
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
    fn a_failed_review_counts_whatever_older_files_pass_around_it() {
        for files in [&["review.rs"][..], &["mine.rs", "review.rs"], &["review.rs", "mine.rs"]] {
            let mut record = Record::default();
            submit(&mut record, 0, "mine.rs", Accepted);
            for &file in files {
                submit(&mut record, 3, file, if file == "mine.rs" { Accepted } else { WrongAnswer });
            }
            assert_eq!(submit(&mut record, 4, "mine.rs", Accepted), None, "{files:?}");
            assert_eq!(submit(&mut record, 5, "review.rs", Accepted), Some(8), "{files:?}");
        }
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
