//! CSV for a spreadsheet: the gradebook of `grade`, or else a row for each solution.

use super::account::{self, points, sandbox_warning};
use crate::report::gradebook::{Gradebook, Row};
use judge_engine::saved::{FULL_SCORE, Report, SolutionResult};
use judge_model::support::text::printable_line;

pub fn render(report: &Report) -> String {
    let rows = Gradebook::of(report).map_or_else(|| solutions(report), |book| grades(report, &book));
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail, and the rows are equally long.
    rows.iter().for_each(|row| _ = writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn solutions(report: &Report) -> Vec<Vec<String>> {
    let heading = ["problem", "solution", "verdict", "passed", "total"].map(String::from).to_vec();
    let row = |result: &SolutionResult| {
        let (passed, total) = (result.passed.to_string(), result.total.to_string());
        vec![text(&result.problem), text(&account::title(result)), result.verdict.to_string(), passed, total]
    };
    [heading].into_iter().chain(report.results.iter().map(row)).collect()
}

/// What was not judged is an empty cell, never a zero.
fn grades(report: &Report, book: &Gradebook) -> Vec<Vec<String>> {
    let problems = book.problems.iter().map(String::as_str);
    let heading = ["submission"].into_iter().chain(problems).chain(["total", "max_total", "note"]).map(text).collect();
    let number = |score: Option<f64>| score.map(|score| score.to_string()).unwrap_or_default();
    let row = |row: &Row| {
        let scores =
            row.cells.iter().map(|cell| number(cell.and_then(|result| Some(points(result.score?, FULL_SCORE)))));
        let notes = [row.total().is_none().then_some("Not every problem was judged."), sandbox_warning(report)];
        let note = Vec::from_iter(notes.into_iter().flatten()).join(" ");
        let ending = [number(row.total()), book.most().to_string(), note];
        [text(row.submission)].into_iter().chain(scores).chain(ending).collect()
    };
    [heading].into_iter().chain(book.rows.iter().map(row)).collect()
}

/// A spreadsheet runs a cell that starts like a formula, and in many countries a semicolon starts a cell.
fn text(raw: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    Vec::from_iter(printable_line(raw).split(';').map(guarded)).join(";")
}
