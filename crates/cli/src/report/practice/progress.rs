//! Progress so far, what comes next, and past submissions.

use super::catalogue::row;
use super::{difficulty, title};
use colored::Colorize;
use judge_engine::history::{Standing, Status, Submission, topic_rank};
use judge_engine::judging::Verdict;
use judge_model::support::text::{bytes, counted, duration, printable_line, shortened};
use std::collections::BTreeMap;
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

/// How many problems `next` names after the first.
const LOOK_AHEAD: usize = 4;

/// "3 of 180 solved, 1 failed".
pub fn tally(standings: &[Standing]) -> String {
    let solved = standings.iter().filter(|standing| standing.status.is_solved()).count();
    let pending = [(Status::Due, "due for review"), (Status::Failed, "failed"), (Status::Started, "started")];
    let pending = pending.into_iter().filter_map(|(status, words)| {
        let count = standings.iter().filter(|standing| standing.status == status).count();
        (count > 0).then(|| format!(", {count} {words}"))
    });
    format!("{solved} of {} solved{}\n", standings.len(), pending.collect::<String>())
}

pub fn stats(standings: &[Standing], width: usize) -> String {
    let rank = |standing: &Standing| standing.problem.difficulty.map_or(usize::MAX, |level| level as usize);
    let level = |it: &Standing| vec![(rank(it), difficulty(it.problem.difficulty).input)];
    let topics = |it: &Standing| {
        let others = it.problem.topics.iter().skip(1).map(String::as_str);
        Vec::from_iter([it.topic()].into_iter().chain(others).map(|topic| (topic_rank(topic), topic.to_owned())))
    };
    let lists = |it: &Standing| Vec::from_iter(it.problem.lists.iter().map(|list| (0, list.clone())));
    let submissions = counted(standings.iter().map(|standing| standing.submissions).sum(), "submission");
    [
        format!("{}, in {submissions}\n", tally(standings).trim_end().bold()),
        bars("Difficulty", standings, level, width),
        bars("Topic", standings, topics, width),
        bars("List", standings, lists, width),
    ]
    .concat()
}

/// A bar for each group. `groups_of` gives the rank and name of each that a problem is in.
fn bars(
    heading: &str,
    standings: &[Standing],
    groups_of: impl Fn(&Standing) -> Vec<(usize, String)>,
    width: usize,
) -> String {
    const NAME_WIDTH: usize = 24;
    let mut groups: BTreeMap<(usize, String), (usize, usize)> = BTreeMap::new();
    for standing in standings {
        for group in groups_of(standing) {
            let (solved, total) = groups.entry(group).or_default();
            (*solved, *total) = (*solved + usize::from(standing.status.is_solved()), *total + 1);
        }
    }
    let length = width.saturating_sub(NAME_WIDTH + 12).min(30);
    let draw = |((_, name), (solved, total)): (&(usize, String), &(usize, usize))| {
        let name = printable_line(&shortened(name, NAME_WIDTH));
        let padding = " ".repeat(NAME_WIDTH.saturating_sub(name.width()));
        // A first success shows, and only the last one fills the bar.
        let filled = (length * solved / total).max(usize::from(*solved > 0)).min(length);
        let (done, left) = ("█".repeat(filled).green(), "·".repeat(length - filled).dimmed());
        format!("  {name}{padding} {:>7} {done}{left}\n", format!("{solved}/{total}"))
    };
    let rows: String = groups.iter().map(draw).collect();
    if rows.is_empty() { rows } else { format!("\n{}\n{rows}", heading.bold()) }
}

/// The first of `open` with the commands to take it up, and a few that follow.
pub fn agenda(open: &[&Standing], now: u64) -> String {
    let Some((first, later)) = open.split_first() else { return "Nothing is left to solve or to review.\n".into() };
    let (id, last) = (&first.problem.id, ago(first.submitted_at.unwrap_or(now), now));
    let (reason, command) = match first.status {
        Status::Failed => (format!("you last tried it {last}"), format!("judge watch {id}")),
        Status::Due => {
            (format!("due for review, last submitted {last}"), format!("judge new {id} --name {}", first.review_name()))
        }
        Status::Started => ("you have started it".into(), format!("judge watch {id}")),
        Status::New | Status::Solved => (printable_line(first.topic()), format!("judge new {id}")),
    };
    let (name, level) = (title(&first.problem).bold(), difficulty(first.problem.difficulty));
    let later: String = later.iter().take(LOOK_AHEAD).map(|standing| row(standing)).collect();
    let later = if later.is_empty() { later } else { format!("\nAfter that:\n{later}") };
    format!("Next: {name} ({level}; {reason})\n  judge show {id}\n  {command}\n{later}")
}

fn ago(time: u64, now: u64) -> String {
    let seconds = now.saturating_sub(time) as usize;
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|(length, _)| seconds >= *length);
    unit.map_or("just now".into(), |(length, name)| counted(seconds / length, name) + " ago")
}

/// One line each, under its number.
pub fn submissions(numbered: &[(usize, Submission)], now: u64) -> String {
    let draw = |(number, it): &(usize, Submission)| {
        let verdict = it.verdict.to_string();
        let verdict = if it.verdict == Verdict::Accepted { verdict.green() } else { verdict.red() };
        let (cases, time) = (format!("{}/{}", it.passed, it.total), duration(Duration::from_micros(it.time_us)));
        let file = printable_line(it.solution.strip_prefix("solutions/").unwrap_or(&it.solution));
        let (when, memory) = (ago(it.time, now), bytes(it.memory_bytes));
        format!("{number:>4} {when:<14} {verdict:<13} {cases:>7} {time:>6} {memory:>8}  {file}\n")
    };
    numbered.iter().map(draw).collect()
}
