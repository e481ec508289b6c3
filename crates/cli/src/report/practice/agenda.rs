//! What to practise next.

use super::catalogue::row;
use super::{ago, difficulty, title};
use colored::Colorize;
use judge_engine::history::{Standing, Status};
use judge_model::support::text::printable_line;

/// How many problems are named after the first.
const LOOK_AHEAD: usize = 4;

/// The first of `open` with the commands to take it up, and a few that follow.
pub fn agenda(open: &[&Standing], now: u64) -> String {
    let Some((first, later)) = open.split_first() else { return "Nothing is left to solve or to review.\n".into() };
    let title = title(&first.problem).bold();
    let difficulty = difficulty(first.problem.difficulty);
    let mut text = format!("Next: {title} ({difficulty}; {})\n", reason(first, now));
    text += &format!("  judge show {}\n", first.problem.id);
    text += &format!("  {}\n", command(first));
    if !later.is_empty() {
        text += "\nAfter that:\n";
        text.extend(later.iter().take(LOOK_AHEAD).map(|standing| row(standing)));
    }
    text
}

fn reason(standing: &Standing, now: u64) -> String {
    let last_time = ago(standing.submitted_at.unwrap_or(now), now);
    match standing.status {
        Status::Failed => format!("you last tried it {last_time}"),
        Status::Due => format!("due for review, last submitted {last_time}"),
        Status::Started => "you have started it".into(),
        Status::New | Status::Solved => printable_line(standing.topic()),
    }
}

fn command(standing: &Standing) -> String {
    let id = &standing.problem.id;
    match standing.status {
        Status::Failed | Status::Started => format!("judge watch {id}"),
        Status::Due => format!("judge new {id} --name {}", standing.review_name()),
        Status::New | Status::Solved => format!("judge new {id}"),
    }
}
