//! CSV for a spreadsheet: the gradebook of `grade`, or else a row for each solution.

use crate::report::describe;
use crate::report::gradebook::Gradebook;
use judge_engine::saved::Report;
use judge_model::support::text::printable_line;

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn render(report: &Report) -> String {
    let rows = match Gradebook::of(report) {
        Some(gradebook) => grades(report, &gradebook),
        None => solutions(report),
    };
    write_rows(rows)
}

pub(super) fn write_rows(rows: Vec<Vec<String>>) -> String {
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
    if gradebook.class.known.layout.is_some() {
        heading.extend(["name", "id", "late"].map(String::from));
    }
    heading.extend(gradebook.class.problems.iter().map(|problem| text_cell(problem)));
    heading.push("total".into());
    let columns_to_total = heading.len();
    heading.extend(["max_total", "note"].map(String::from));

    let mut rows = vec![heading];
    let mut add_row = |mut cells: Vec<String>, note: String| {
        cells.resize(columns_to_total, String::new());
        cells.extend([gradebook.max_total().to_string(), text_cell(&note)]);
        rows.push(cells);
    };
    for row in &gradebook.rows {
        let mut cells = vec![text_cell(row.submission)];
        if gradebook.class.known.layout.is_some() {
            let [name, id] = row.student.map_or(["", ""], |student| [&student.name, &student.id]);
            cells.extend([name, id, if row.is_late() { "late" } else { "" }].map(text_cell));
        }
        cells.extend(row.results.iter().map(|result| score_cell(result.map(describe::score))));
        cells.push(score_cell(gradebook.total(row)));
        add_row(cells, gradebook.notes_for_teacher(row).join(" "));
    }
    // Work that is nobody's, or that is only an archive, must not vanish from the class.
    for file in report.passed_over.iter().filter(|file| file.may_be_solution && file.submission.is_none()) {
        add_row(vec![text_cell(&file.path)], file.sentence() + ".");
    }
    rows
}

/// What was not judged is an empty cell, never a zero.
pub(super) fn score_cell(score: Option<f64>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

/// A spreadsheet runs a cell that starts like a formula, and in many countries a semicolon starts a cell.
pub(super) fn text_cell(raw: &str) -> String {
    let parts: Vec<String> = printable_line(raw).split(';').map(never_a_formula).collect();
    parts.join(";")
}

fn never_a_formula(text: &str) -> String {
    let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
    if start.starts_with(FORMULA_STARTS) { format!("'{text}") } else { text.into() }
}
