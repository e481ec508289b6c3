//! Moodle's grading worksheet, with the grades and the comments filled in.

use super::csv::{score_cell, text_cell, write_rows};
use super::html::escaped;
use crate::report::describe;
use crate::report::gradebook::{Gradebook, Row};
use anyhow::{Result, ensure};
use judge_engine::course::{Layout, RosterRow, Student};

const GRADE: &str = "Grade";
const COMMENTS: &str = "Feedback comments";

/// Moodle numbers its participants anew for each assignment, so only its own export or worksheet can tell who is who.
pub fn check_is_possible(layout: Option<Layout>, students: &[Student]) -> Result<()> {
    ensure!(
        layout == Some(Layout::Moodle) || students.iter().any(|student| student.roster.is_of_moodle()),
        "the moodle report needs Moodle's numbers for the students; give its grading worksheet as --roster"
    );
    Ok(())
}

/// Moodle takes a grade as it stands, so a worksheet that is out of other points gives wrong marks.
pub fn other_maximum(students: &[Student], points: f64) -> Option<&str> {
    let maximum = students.iter().find_map(|student| student.roster.get("Maximum Grade"))?;
    let is_other = maximum.replace(',', ".").parse().is_ok_and(|maximum: f64| (maximum - points).abs() > 0.005);
    is_other.then_some(maximum)
}

pub fn render(gradebook: &Gradebook) -> Result<String> {
    check_is_possible(gradebook.class.known.layout, &gradebook.class.known.students)?;
    let lines: Vec<RosterRow> = gradebook.rows.iter().filter_map(|row| filled_in(gradebook, row)).collect();
    let widest = lines.iter().max_by_key(|line| line.headings().count());
    let headings: Vec<&str> = widest.iter().flat_map(|line| line.headings()).collect();

    let mut rows = vec![headings.iter().map(|heading| text_cell(heading)).collect()];
    for line in &lines {
        let cells = headings.iter().map(|heading| line.get(heading).unwrap_or_default());
        // Moodle writes a hyphen for no date, and reads it back.
        rows.push(cells.map(|cell| if cell == "-" { cell.into() } else { text_cell(cell) }).collect());
    }
    Ok(write_rows(rows))
}

/// None for a student whose number in Moodle is not known.
fn filled_in(gradebook: &Gradebook, row: &Row) -> Option<RosterRow> {
    let student = row.student?;
    let mut line = RosterRow::default();
    if student.roster.is_of_moodle() {
        line = student.roster.clone();
    } else if gradebook.class.known.layout == Some(Layout::Moodle) && !student.id.is_empty() {
        line.set("Identifier", &format!("Participant {}", student.id));
        line.set("Full name", &student.name);
    } else {
        return None;
    }
    line.set(GRADE, &score_cell(gradebook.total(row)));
    // Moodle shows a comment as HTML.
    line.set(COMMENTS, &escaped(&comments(gradebook, row)));
    Some(line)
}

fn comments(gradebook: &Gradebook, row: &Row) -> String {
    let mut sentences = Vec::new();
    for result in row.results.iter().flatten().filter(|_| row.has_handed_in()) {
        sentences.push(format!("{}: {}.", result.problem, describe::points(result)));
    }
    sentences.extend(gradebook.notes_for_student(row));
    sentences.join(" ")
}
