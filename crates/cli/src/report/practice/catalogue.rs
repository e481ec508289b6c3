//! The list of problems, for people and for programs.

use super::stats::{count_solved, tally};
use super::{difficulty, status};
use colored::Colorize;
use judge_engine::history::{Standing, Status};
use judge_model::problem::file::Difficulty;
use judge_model::problem::name_key;
use judge_model::support::text::printable_line;
use serde::Serialize;

/// Under a heading for each topic, unless they are in a list's own order.
pub fn catalogue(standings: &[Standing]) -> String {
    if standings.iter().any(|standing| standing.place.is_some()) {
        let rows: String = standings.iter().map(row).collect();
        return format!("{rows}\n{}", tally(standings));
    }
    let mut text = String::new();
    for group in standings.chunk_by(|a, b| a.topic() == b.topic()) {
        let topic = printable_line(group[0].topic()).bold();
        let rows: String = group.iter().map(row).collect();
        text += &format!("{topic}  {}/{}\n{rows}\n", count_solved(group), group.len());
    }
    text + &tally(standings)
}

pub(super) fn row(standing: &Standing) -> String {
    let problem = &standing.problem;
    let status = status(standing.status);
    let number = problem.number.map(|number| number.to_string()).unwrap_or_default();
    let difficulty = difficulty(problem.difficulty);
    let mut row = format!("  {status:<7} {number:>5}  {difficulty:<7} {}", problem.id);
    // Most titles only repeat the id.
    if name_key(&problem.title) != name_key(&problem.id) {
        row += &format!("  {}", printable_line(&problem.title).dimmed());
    }
    row + "\n"
}

/// A promised format.
#[derive(Serialize)]
struct Catalogue<'a> {
    format: u32,
    problems: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    number: Option<u32>,
    title: &'a str,
    difficulty: Option<Difficulty>,
    topics: &'a [String],
    tags: &'a [String],
    lists: &'a [String],
    status: Status,
    submissions: usize,
}

impl<'a> From<&'a Standing> for Listed<'a> {
    fn from(Standing { problem, status, submissions, .. }: &'a Standing) -> Self {
        Self {
            id: &problem.id,
            number: problem.number,
            title: &problem.title,
            difficulty: problem.difficulty,
            topics: &problem.topics,
            tags: &problem.tags,
            lists: &problem.lists,
            status: *status,
            submissions: *submissions,
        }
    }
}

pub fn catalogue_json(standings: &[Standing]) -> serde_json::Result<String> {
    let catalogue = Catalogue { format: 1, problems: standings.iter().map(Listed::from).collect() };
    Ok(serde_json::to_string(&catalogue)? + "\n")
}
