//! The CSV that Canvas's gradebook imports: who each student is, and one column for the assignment.

use super::csv::{score_cell, text_cell, write_rows};
use crate::report::gradebook::{Gradebook, Row};
use judge_engine::course::Layout;

const WHO: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

pub fn render(gradebook: &Gradebook) -> String {
    let mut heading = WHO.map(String::from).to_vec();
    heading.push(text_cell(&assignment_heading(gradebook)));
    let mut points_possible = vec![String::new(); WHO.len()];
    points_possible[0] = "    Points Possible".into();
    points_possible.push(gradebook.max_total().to_string());

    let mut rows = vec![heading, points_possible];
    for row in &gradebook.rows {
        let mut cells: Vec<String> = who(row, gradebook.class.known.layout).map(text_cell).into();
        cells.push(score_cell(gradebook.total(row)));
        rows.push(cells);
    }
    write_rows(rows)
}

/// With its number, as in `Homework 1 (2731)`, Canvas fills the assignment that it has, and does not ask.
fn assignment_heading(gradebook: &Gradebook) -> String {
    let title = gradebook.title();
    let start = format!("{} (", title.to_lowercase());
    let mut headings = gradebook.class.known.students.iter().flat_map(|student| student.roster.headings());
    headings.find(|heading| heading.to_lowercase().starts_with(&start)).unwrap_or(title).into()
}

fn who<'a>(row: &Row<'a>, layout: Option<Layout>) -> [&'a str; WHO.len()] {
    let Some(student) = row.student else { return [row.submission, "", "", "", ""] };
    if student.roster.is_of_canvas() {
        return WHO.map(|heading| student.roster.get(heading).unwrap_or_default());
    }
    // Another system's number, taken for Canvas's own, could be somebody else's.
    match layout {
        Some(Layout::Canvas) => [&student.name, &student.id, "", "", ""],
        Some(Layout::Moodle) => [&student.name, "", "", &student.email, ""],
        _ => [&student.name, "", &student.id, &student.email, ""],
    }
}
