//! Submissions against problems, for a teacher. Every report of a class shows this one table.

mod notes;
mod terminal;

pub use terminal::render;

use super::describe::{self, rounded_score};
use judge_engine::course::Student;
use judge_engine::judging::Verdict;
use judge_engine::saved::{Class, Report, SolutionResult};
use judge_engine::workspace::PassedOver;
use std::collections::HashMap;

/// With more problems than this, a single submission reads better downwards.
const MOST_PROBLEMS_IN_ONE_ROW: usize = 3;

pub struct Gradebook<'a> {
    pub class: &'a Class,
    pub rows: Vec<Row<'a>>,
    sandbox_warning: Option<&'static str>,
}

pub struct Row<'a> {
    pub submission: &'a str,
    /// None unless the class comes from an export.
    pub student: Option<&'a Student>,
    /// What may be a solution of theirs, and was not judged.
    pub lost_files: Vec<PassedOver>,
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
        let students: HashMap<&String, &Student> = class.known.students.iter().map(|it| (&it.submission, it)).collect();
        let mut lost_files: HashMap<_, Vec<PassedOver>> = HashMap::new();
        for file in report.passed_over.iter().filter(|file| file.may_be_solution) {
            lost_files.entry(file.submission.as_ref()).or_default().push(file.clone());
        }
        let mut rows = Vec::new();
        for submission in &class.submissions {
            let results: Vec<_> =
                class.problems.iter().map(|problem| by_cell.get(&(Some(submission), problem)).copied()).collect();
            let is_all_in_other_shards = report.shard.is_some() && results.iter().all(Option::is_none);
            if !is_all_in_other_shards {
                let lost_files = lost_files.remove(&Some(submission)).unwrap_or_default();
                rows.push(Row { submission, student: students.get(submission).copied(), lost_files, results });
            }
        }
        Some(Self { class, rows, sandbox_warning: describe::sandbox_warning(report) })
    }

    pub fn title(&self) -> &str {
        self.class.assignment.as_ref().map_or("Grades", |assignment| &assignment.title)
    }

    pub fn max_total(&self) -> f64 {
        describe::hundredths(self.class.problems.iter().fold(0.0, |sum, problem| sum + self.class.points(problem)))
    }

    /// None unless every problem was judged.
    pub fn total(&self, row: &Row) -> Option<f64> {
        let mut sum = 0.0;
        let mut most = 0.0;
        for &result in &row.results {
            sum += result?.score?;
            most += describe::max_score(result?);
        }
        Some(rounded_score(sum, most))
    }

    fn table(&self) -> Table {
        let mut heading = vec![Cell::plain("submission")];
        heading.extend(self.class.problems.iter().map(Cell::plain));
        heading.push(Cell::plain("total"));
        if let [only] = &self.rows[..]
            && self.class.problems.len() > MOST_PROBLEMS_IN_ONE_ROW
        {
            return heading.into_iter().zip(self.cells(only)).map(|(name, cell)| vec![name, cell]).collect();
        }
        let mut table = vec![heading];
        table.extend(self.rows.iter().map(|row| self.cells(row)));
        table
    }

    fn cells(&self, row: &Row) -> Vec<Cell> {
        let late = if row.is_late() { ", late" } else { "" };
        let mut cells = vec![Cell::plain(format!("{}{late}", row.submission))];
        for result in &row.results {
            cells.push(match result {
                Some(result) => Cell::score(result),
                None => Cell::plain("-"),
            });
        }
        cells.push(match self.total(row) {
            Some(total) => Cell::plain(format!("{total}/{}", self.max_total())),
            None => Cell::plain("-"),
        });
        cells
    }
}

impl Row<'_> {
    pub fn is_late(&self) -> bool {
        self.student.is_some_and(|student| student.late)
    }

    pub fn has_handed_in(&self) -> bool {
        self.student.is_none_or(|student| student.handed_in)
    }
}

impl Cell {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), verdict: None }
    }

    fn score(result: &SolutionResult) -> Self {
        let score = describe::score(result);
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
