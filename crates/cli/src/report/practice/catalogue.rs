//! The list of problems, for people and for programs.

use super::{difficulty, status, tally};
use colored::Colorize;
use judge_engine::history::{Standing, Status};
use judge_model::problem::file::Difficulty;
use judge_model::problem::name_key;
use judge_model::support::text::printable_line;
use serde::Serialize;

/// Under a heading for each topic.
pub fn catalogue(standings: &[Standing]) -> String {
    let topic = |group: &[Standing]| {
        let solved = group.iter().filter(|standing| standing.status.is_solved()).count();
        let rows: String = group.iter().map(row).collect();
        format!("{}  {solved}/{}\n{rows}\n", printable_line(group[0].topic()).bold(), group.len())
    };
    standings.chunk_by(|a, b| a.topic() == b.topic()).map(topic).collect::<String>() + &tally(standings)
}

pub(super) fn row(standing: &Standing) -> String {
    let problem = &standing.problem;
    let number = problem.number.map(|number| number.to_string()).unwrap_or_default();
    // Most titles only repeat the id.
    let title = match name_key(&problem.title) == name_key(&problem.id) {
        true => String::new(),
        false => format!("  {}", printable_line(&problem.title).dimmed()),
    };
    format!(
        "  {:<7} {number:>5}  {:<7} {}{title}\n",
        status(standing.status),
        difficulty(problem.difficulty),
        problem.id
    )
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
