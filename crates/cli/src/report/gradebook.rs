//! Submissions against problems, for a teacher.

use super::files::account::{self, points, sandbox_warning, tally};
use super::human::View;
use colored::{Color, Colorize};
use judge_engine::judging::Verdict;
use judge_engine::saved::{FULL_SCORE, Report, SolutionResult};
use judge_model::support::text::{counted, printable, printable_line, shortened};
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;

/// More accounts than this would bury the table, and need `--verbose`.
const MOST_ACCOUNTS: usize = 10;
const GAP: &str = "  ";

pub struct Gradebook<'a> {
    pub problems: &'a [String],
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub submission: &'a str,
    /// None where an error kept a solution from being judged, or another shard has it.
    pub cells: Vec<Option<&'a SolutionResult>>,
}

/// Raw text, which each format makes safe.
pub struct Cell {
    pub text: String,
    verdict: Option<Verdict>,
}

impl<'a> Gradebook<'a> {
    /// None unless the report is of `grade`.
    pub fn of(report: &'a Report) -> Option<Self> {
        let class = report.class.as_ref()?;
        let results: HashMap<_, _> =
            report.results.iter().map(|result| ((result.submission.as_ref(), &result.problem), result)).collect();
        let row = |submission: &'a String| {
            let cells = class.problems.iter().map(|problem| results.get(&(Some(submission), problem)).copied());
            Row { submission, cells: cells.collect() }
        };
        let is_here = |row: &Row| report.shard.is_none() || row.cells.iter().any(Option::is_some);
        Some(Self { problems: &class.problems, rows: class.submissions.iter().map(row).filter(is_here).collect() })
    }

    pub fn most(&self) -> f64 {
        FULL_SCORE * self.problems.len() as f64
    }

    fn table(&self) -> Vec<Vec<Cell>> {
        let problems = self.problems.iter().map(String::as_str);
        let heading = ["submission"].into_iter().chain(problems).chain(["total"]).map(Cell::plain).collect();
        let row = |row: &Row| {
            let total = row.total().map_or("-".into(), |total| format!("{total}/{}", self.most()));
            let scores = row.cells.iter().map(|cell| cell.map_or_else(|| Cell::plain("-"), Cell::of_score));
            [Cell::plain(row.submission)].into_iter().chain(scores).chain([Cell::plain(total)]).collect()
        };
        [heading].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}

impl Row<'_> {
    /// None unless every problem was judged.
    pub fn total(&self) -> Option<f64> {
        let sum = self.cells.iter().try_fold(0.0, |sum, cell| Some(sum + (*cell)?.score?))?;
        Some(points(sum, FULL_SCORE * self.cells.len() as f64))
    }
}

impl Cell {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), verdict: None }
    }

    fn of_score(result: &SolutionResult) -> Self {
        let (score, verdict) = (points(result.score.unwrap_or_default(), FULL_SCORE), result.verdict);
        let text = if verdict == Verdict::Accepted { score.to_string() } else { format!("{score} {verdict}") };
        Self { text, verdict: Some(verdict) }
    }
}

/// The heading, and then a row for each submission; or for each solution, if the report is not of `grade`.
pub fn table(report: &Report) -> Vec<Vec<Cell>> {
    let Some(book) = Gradebook::of(report) else {
        let heading = ["solution", "problem", "verdict", "passed"].map(Cell::plain).into();
        let row = |result: &SolutionResult| {
            let verdict = Cell { text: result.verdict.to_string(), verdict: Some(result.verdict) };
            let passed = Cell::plain(format!("{}/{}", result.passed, result.total));
            vec![Cell::plain(account::title(result)), Cell::plain(&result.problem), verdict, passed]
        };
        return [heading].into_iter().chain(report.results.iter().map(row)).collect();
    };
    let mut table = book.table();
    // One repository's many problems read better downwards.
    match &mut table[..] {
        [heading, row] if book.problems.len() > 3 => {
            heading.drain(..).zip(row.drain(..)).map(|(name, cell)| vec![name, cell]).collect()
        }
        _ => table,
    }
}

/// For a terminal: why solutions failed, the table, and a last line.
pub fn render(report: &Report, view: View) -> String {
    let mut accounts = report.results.iter().filter(|result| account::has_more_to_say(result));
    let mut text = String::new();
    for result in accounts.by_ref().take(if view.verbose { usize::MAX } else { MOST_ACCOUNTS }) {
        let (title, standing) =
            (printable_line(&account::title(result)).bold(), account::standing(result).color(color(result.verdict)));
        text += &format!(
            "{title}  {standing}\n{}\n",
            textwrap::indent(&printable(&account::of_result(result, view.verbose)), GAP)
        );
    }
    if let more @ 1.. = accounts.count() {
        text += &format!("--verbose explains {}.\n\n", counted(more, "more result"));
    }
    if !report.results.is_empty() {
        text += &aligned(&table(report), view.width);
    }
    if let Some(first) = report.unmatched.first() {
        let (count, first) = (counted(report.unmatched.len(), "file"), printable_line(first));
        text += &format!("{count} matched no problem, such as {first}\n");
    }
    text.extend(sandbox_warning(report).map(|warning| format!("{}\n", warning.yellow())));
    text + &format!("{}\n", tally(report).bold())
}

fn color(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Accepted => Color::Green,
        Verdict::Missing | Verdict::Skipped => Color::Yellow,
        _ => Color::Red,
    }
}

/// Columns that do not fit go into further tables, each of which repeats the first column.
fn aligned(table: &[Vec<Cell>], width: usize) -> String {
    let shown = |cell: &Cell| shortened(&printable_line(&cell.text), 80);
    let widest = |column: usize| table.iter().map(|row| shown(&row[column]).width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(widest).collect();
    let mut parts = vec![vec![0]];
    for column in 1..widths.len() {
        let used = |part: &[usize]| part.iter().map(|&column| widths[column] + GAP.len()).sum::<usize>();
        match parts.last_mut() {
            Some(part) if part.len() == 1 || used(part) + widths[column] <= width => part.push(column),
            _ => parts.push(vec![0, column]),
        }
    }
    let line = |index: usize, part: &[usize]| {
        let padded = |&column: &usize| {
            let (cell, text) = (&table[index][column], shown(&table[index][column]));
            let padding = " ".repeat(widths[column] - text.width());
            let text = if index == 0 { text.bold() } else { text.normal() };
            format!("{}{padding}{GAP}", cell.verdict.iter().fold(text, |text, verdict| text.color(color(*verdict))))
        };
        format!("{}\n", String::from_iter(part.iter().map(padded)).trim_end())
    };
    parts.iter().map(|part| String::from_iter((0..table.len()).map(|index| line(index, part))) + "\n").collect()
}
