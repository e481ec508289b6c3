//! A mock interview: its clock, and its summary.

use super::ago;
use colored::Colorize;
use judge_engine::history::{Mock, MockProblem};
use judge_model::problem::file::Growth;
use judge_model::support::text::{counted, printable_line};

/// "Mock interview: 1 of 2 solved, 32 minutes left."
pub fn mock_clock(mock: &Mock, now: u64) -> String {
    let minutes_left = mock.deadline().saturating_sub(now).div_ceil(60);
    format!("Mock interview: {}, {} left.", tally(mock), counted(minutes_left as usize, "minute"))
}

pub fn mock_summary(mock: &Mock, now: u64) -> String {
    let ended = mock.ended.unwrap_or(now);
    let heading = format!("Mock interview {}: {}", mock.number, tally(mock));
    let taken = minutes_and_seconds(ended.saturating_sub(mock.started));
    let allowed = minutes_and_seconds(mock.minutes.saturating_mul(60));
    let mut text = format!("{} in {taken} of {allowed}, {}\n", heading.bold(), ago(ended, now));
    for entry in &mock.problems {
        text += &result(entry);
    }
    text
}

fn tally(mock: &Mock) -> String {
    let solved = mock.problems.iter().filter(|entry| entry.solved_after.is_some()).count();
    format!("{solved} of {} solved", mock.problems.len())
}

fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn result(entry: &MockProblem) -> String {
    let name = printable_line(&format!("{} ({})", entry.title, entry.problem));
    let mut text = match entry.solved_after {
        Some(seconds) => format!("  {} {name}, solved after {}\n", "✓".green(), minutes_and_seconds(seconds)),
        None => format!("  {} {name}, not solved\n", "✗".red()),
    };
    let verdicts: Vec<String> = entry.verdicts.iter().map(ToString::to_string).collect();
    if verdicts.is_empty() {
        text += "      no attempts\n";
    } else {
        text += &format!("      {}: {}\n", counted(verdicts.len(), "attempt"), verdicts.join(", "));
    }
    if entry.solved_after.is_some() {
        text += &complexity("time", entry.measured.time, entry.goal.time);
        text += &complexity("extra space", entry.measured.space, entry.goal.space);
    }
    text
}

fn complexity(cost: &str, measured: Option<Growth>, goal: Option<Growth>) -> String {
    let measured = measured.map_or("unknown".into(), Growth::big_o);
    match goal {
        Some(goal) => format!("      {cost}: {measured}; the goal is {}\n", goal.big_o()),
        None => format!("      {cost}: {measured}\n"),
    }
}
