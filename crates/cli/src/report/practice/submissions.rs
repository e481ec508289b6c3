//! Past submissions.

use super::ago;
use colored::Colorize;
use judge_engine::history::NumberedSubmission;
use judge_engine::judging::Verdict;
use judge_model::support::text::{bytes, duration, printable_line};
use std::time::Duration;

/// One line each, under its number.
pub fn submissions(submissions: &[NumberedSubmission], now: u64) -> String {
    submissions.iter().map(|submission| row(submission, now)).collect()
}

fn row(NumberedSubmission { number, submission }: &NumberedSubmission, now: u64) -> String {
    let when = ago(submission.time, now);
    let verdict = submission.verdict.to_string();
    let verdict = match submission.verdict {
        Verdict::Accepted => verdict.green(),
        Verdict::Unchecked => verdict.yellow(),
        _ => verdict.red(),
    };
    let cases = format!("{}/{}", submission.passed, submission.total);
    let time = duration(Duration::from_micros(submission.time_us));
    let memory = bytes(submission.memory_bytes);
    let file = printable_line(submission.solution.strip_prefix("solutions/").unwrap_or(&submission.solution));
    format!("{number:>4} {when:<14} {verdict:<13} {cases:>7} {time:>6} {memory:>8}  {file}\n")
}
