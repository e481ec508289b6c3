//! CSV for a spreadsheet: the gradebook of `grade`, or else a row for each solution.

use crate::report::describe::{self, rounded_score};
use crate::report::gradebook::Gradebook;
use judge_engine::judging::Verdict;
use judge_engine::saved::{FULL_SCORE, Report};
use judge_engine::workspace::PassedOver;
use judge_model::support::text::printable_line;
use std::collections::{HashMap, HashSet};

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn render(report: &Report) -> String {
    let rows = match Gradebook::of(report) {
        Some(gradebook) => grades(report, &gradebook),
        None => solutions(report),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail, and the rows are equally long.
        _ = writer.write_record(row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn solutions(report: &Report) -> Vec<Vec<String>> {
    let heading = ["problem", "solution", "verdict", "passed", "total"].map(String::from);
    let mut rows = vec![Vec::from(heading)];
    for result in &report.results {
        rows.push(vec![
            text_cell(&result.problem),
            text_cell(&describe::title(result)),
            result.verdict.to_string(),
            result.passed.to_string(),
            result.total.to_string(),
        ]);
    }
    rows
}

fn grades(report: &Report, gradebook: &Gradebook) -> Vec<Vec<String>> {
    let mut heading = vec![String::from("submission")];
    heading.extend(gradebook.problems.iter().map(|problem| text_cell(problem)));
    heading.extend(["total", "max_total", "note"].map(String::from));
    let mut rows = vec![heading];
    let mut lost_by_submission = lost_by_submission(report);
    for row in &gradebook.rows {
        let mut cells = vec![text_cell(row.submission)];
        for result in &row.results {
            let score = result.and_then(|result| result.score);
            cells.push(score_cell(score.map(|score| rounded_score(score, FULL_SCORE))));
        }
        let total = row.total();
        let mut notes = Vec::new();
        if total.is_none() {
            notes.push("Not every problem was judged.".into());
        }
        notes.extend(describe::sandbox_warning(report).map(String::from));
        let missing = row.results.iter().flatten().filter(|result| result.verdict == Verdict::Missing);
        notes.extend(missing.flat_map(|result| result.notes.clone()));
        let lost = lost_by_submission.remove(&Some(row.submission)).unwrap_or_default();
        notes.extend(describe::passed_over(&lost, false).into_iter().map(|line| line + "."));
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        cells.extend([score_cell(total), gradebook.max_total().to_string(), text_cell(&notes.join(" "))]);
        rows.push(cells);
    }
    // Whoever handed in only an archive must not vanish from the class.
    for file in lost_by_submission.remove(&None).unwrap_or_default() {
        let mut cells = vec![text_cell(&file.path)];
        cells.resize(gradebook.problems.len() + 2, String::new());
        cells.extend([gradebook.max_total().to_string(), text_cell(&(file.sentence() + "."))]);
        rows.push(cells);
    }
    rows
}

fn lost_by_submission(report: &Report) -> HashMap<Option<&str>, Vec<PassedOver>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for file in report.passed_over.iter().filter(|file| file.may_be_solution) {
        groups.entry(file.submission.as_deref()).or_default().push(file.clone());
    }
    groups
}

/// What was not judged is an empty cell, never a zero.
fn score_cell(score: Option<f64>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

/// A spreadsheet runs a cell that starts like a formula, and in many countries a semicolon starts a cell.
fn text_cell(raw: &str) -> String {
    let parts: Vec<String> = printable_line(raw).split(';').map(never_a_formula).collect();
    parts.join(";")
}

fn never_a_formula(text: &str) -> String {
    let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
    if start.starts_with(FORMULA_STARTS) { format!("'{text}") } else { text.into() }
}
