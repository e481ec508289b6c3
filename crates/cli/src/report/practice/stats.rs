//! Progress so far: a tally, and bars by difficulty, topic and list.

use super::difficulty;
use colored::Colorize;
use judge_engine::history::{Standing, Status, topic_rank};
use judge_model::support::text::{counted, printable_line, shortened};
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

const NAME_WIDTH: usize = 24;
/// The columns of a row that are neither its name nor its bar.
const COUNT_WIDTH: usize = 12;
const LONGEST_BAR: usize = 30;

pub(super) fn count_solved(standings: &[Standing]) -> usize {
    standings.iter().filter(|standing| standing.status.is_solved()).count()
}

/// "3 of 180 solved, 1 failed".
pub fn tally(standings: &[Standing]) -> String {
    let mut text = format!("{} of {} solved", count_solved(standings), standings.len());
    for (status, words) in [(Status::Due, "due for review"), (Status::Failed, "failed"), (Status::Started, "started")] {
        let count = standings.iter().filter(|standing| standing.status == status).count();
        if count > 0 {
            text += &format!(", {count} {words}");
        }
    }
    text + "\n"
}

pub fn stats(standings: &[Standing], width: usize) -> String {
    let mut by_difficulty = Chart::default();
    let mut by_topic = Chart::default();
    let mut by_list = Chart::default();
    for standing in standings {
        let problem = &standing.problem;
        let difficulty_rank = problem.difficulty.map_or(usize::MAX, |level| level as usize);
        by_difficulty.count(difficulty_rank, &difficulty(problem.difficulty).input, standing);
        // `topic` has a name even for a problem with no topics.
        by_topic.count(topic_rank(standing.topic()), standing.topic(), standing);
        for topic in problem.topics.iter().skip(1) {
            by_topic.count(topic_rank(topic), topic, standing);
        }
        for list in &problem.lists {
            by_list.count(0, list, standing);
        }
    }
    let submissions = standings.iter().map(|standing| standing.submissions).sum();
    let mut text = format!("{}, in {}\n", tally(standings).trim_end().bold(), counted(submissions, "submission"));
    text += &by_difficulty.draw("Difficulty", width);
    text += &by_topic.draw("Topic", width);
    text += &by_list.draw("List", width);
    text
}

#[derive(Default)]
struct Chart {
    /// By rank and name, which is their order.
    bars: BTreeMap<(usize, String), Bar>,
}

#[derive(Default)]
struct Bar {
    solved: usize,
    total: usize,
}

impl Chart {
    fn count(&mut self, rank: usize, name: &str, standing: &Standing) {
        let bar = self.bars.entry((rank, name.into())).or_default();
        bar.total += 1;
        if standing.status.is_solved() {
            bar.solved += 1;
        }
    }

    fn draw(&self, heading: &str, width: usize) -> String {
        if self.bars.is_empty() {
            return String::new();
        }
        let length = width.saturating_sub(NAME_WIDTH + COUNT_WIDTH).min(LONGEST_BAR);
        let rows: String = self.bars.iter().map(|((_, name), bar)| bar.draw(name, length)).collect();
        format!("\n{}\n{rows}", heading.bold())
    }
}

impl Bar {
    fn draw(&self, name: &str, length: usize) -> String {
        let name = printable_line(&shortened(name, NAME_WIDTH));
        let padding = " ".repeat(NAME_WIDTH.saturating_sub(name.width()));
        let count = format!("{}/{}", self.solved, self.total);
        // Rounded down, so that only the last success fills the bar. The first one still shows.
        let mut filled = length * self.solved / self.total;
        if filled == 0 && self.solved > 0 && length > 0 {
            filled = 1;
        }
        let done = "█".repeat(filled).green();
        let left = "·".repeat(length - filled).dimmed();
        format!("  {name}{padding} {count:>7} {done}{left}\n")
    }
}
