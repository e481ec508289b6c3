//! Submissions against problems, for a teacher. The terminal, CSV and Markdown all show this one table.

mod terminal;

pub use terminal::render;

use super::describe::{self, rounded_score};
use judge_engine::judging::Verdict;
use judge_engine::saved::{FULL_SCORE, Report, SolutionResult};
use std::collections::HashMap;

/// With more problems than this, a single submission reads better downwards.
const MOST_PROBLEMS_IN_ONE_ROW: usize = 3;

pub struct Gradebook<'a> {
    pub problems: &'a [String],
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub submission: &'a str,
    /// One for each problem. None where an error kept a solution from being judged, or another shard has it.
    pub results: Vec<Option<&'a SolutionResult>>,
}

/// Raw text, which each format makes safe.
pub struct Cell {
    pub text: String,
    verdict: Option<Verdict>,
}

/// The first row is the heading.
pub type Table = Vec<Vec<Cell>>;

impl<'a> Gradebook<'a> {
    /// None unless the report is of `grade`.
    pub fn of(report: &'a Report) -> Option<Self> {
        let class = report.class.as_ref()?;
        let mut by_cell = HashMap::new();
        for result in &report.results {
            by_cell.insert((result.submission.as_ref(), &result.problem), result);
        }
        let mut rows = Vec::new();
        for submission in &class.submissions {
            let results: Vec<_> =
                class.problems.iter().map(|problem| by_cell.get(&(Some(submission), problem)).copied()).collect();
            let is_all_in_other_shards = report.shard.is_some() && results.iter().all(Option::is_none);
            if !is_all_in_other_shards {
                rows.push(Row { submission, results });
            }
        }
        Some(Self { problems: &class.problems, rows })
    }

    pub fn max_total(&self) -> f64 {
        FULL_SCORE * self.problems.len() as f64
    }

    fn table(&self) -> Table {
        let mut heading = vec![Cell::plain("submission")];
        heading.extend(self.problems.iter().map(Cell::plain));
        heading.push(Cell::plain("total"));
        if let [only] = &self.rows[..]
            && self.problems.len() > MOST_PROBLEMS_IN_ONE_ROW
        {
            return heading.into_iter().zip(self.cells(only)).map(|(name, cell)| vec![name, cell]).collect();
        }
        let mut table = vec![heading];
        table.extend(self.rows.iter().map(|row| self.cells(row)));
        table
    }

    fn cells(&self, row: &Row) -> Vec<Cell> {
        let mut cells = vec![Cell::plain(row.submission)];
        for result in &row.results {
            cells.push(match result {
                Some(result) => Cell::score(result),
                None => Cell::plain("-"),
            });
        }
        cells.push(match row.total() {
            Some(total) => Cell::plain(format!("{total}/{}", self.max_total())),
            None => Cell::plain("-"),
        });
        cells
    }
}

impl Row<'_> {
    /// None unless every problem was judged.
    pub fn total(&self) -> Option<f64> {
        let mut sum = 0.0;
        for &result in &self.results {
            sum += result?.score?;
        }
        Some(rounded_score(sum, FULL_SCORE * self.results.len() as f64))
    }
}

impl Cell {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), verdict: None }
    }

    fn score(result: &SolutionResult) -> Self {
        let score = rounded_score(result.score.unwrap_or_default(), FULL_SCORE);
        let text = match result.verdict {
            Verdict::Accepted => score.to_string(),
            verdict => format!("{score} {verdict}"),
        };
        Self { text, verdict: Some(result.verdict) }
    }
}

/// A row for each submission; or for each solution, if the report is not of `grade`.
pub fn table(report: &Report) -> Table {
    match Gradebook::of(report) {
        Some(gradebook) => gradebook.table(),
        None => table_of_solutions(report),
    }
}

fn table_of_solutions(report: &Report) -> Table {
    let heading = ["solution", "problem", "verdict", "passed"].map(Cell::plain);
    let mut table = vec![Vec::from(heading)];
    for result in &report.results {
        table.push(vec![
            Cell::plain(describe::title(result)),
            Cell::plain(&result.problem),
            Cell { text: result.verdict.to_string(), verdict: Some(result.verdict) },
            Cell::plain(format!("{}/{}", result.passed, result.total)),
        ]);
    }
    table
}
