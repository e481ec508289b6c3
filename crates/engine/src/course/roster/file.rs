//! Reads a roster: a CSV file from an LMS or from a spreadsheet.

use super::{RosterRow, Row, id_key};
use anyhow::{Context, Result, bail, ensure};
use judge_model::problem::name_key;
use judge_model::support::files;
use judge_model::support::text::shortened;
use std::collections::HashMap;
use std::path::Path;

const LARGEST_MB: u64 = 16;
const MOST_STUDENTS: usize = 20_000;
const MOST_LINES_ABOVE: usize = 10;
const MOST_COLUMNS: usize = 2000;
/// A student keeps a cell for each column of Moodle's worksheet, even if their line is short.
const MOST_KEPT_CELLS: usize = 500_000;
/// A spreadsheet saves with whichever its country uses.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// Headings, each as its `name_key`. The first is the likeliest to hold the id that an export has.
pub const ID_COLUMNS: [&str; 16] = [
    "githubusername",
    "id",
    "identifier",
    "sid",
    "studentid",
    "userid",
    "studentnumber",
    "idnumber",
    "sisuserid",
    "login",
    "github",
    "username",
    "sisloginid",
    "netid",
    "email",
    "emailaddress",
];
const EMAIL_COLUMNS: [&str; 2] = ["email", "emailaddress"];
const NAME_COLUMNS: [&str; 4] = ["student", "fullname", "name", "studentname"];
const PART_OF_NAME_COLUMNS: [&str; 5] = ["firstname", "givenname", "lastname", "surname", "familyname"];
/// Those of a Canvas gradebook that say who a student is. The others hold the marks of other work.
const CANVAS_COLUMNS: [&str; 6] = ["student", "id", "sisuserid", "sisloginid", "integrationid", "section"];

pub(super) fn read(path: &Path, title: &str) -> Result<Vec<Row>> {
    let shown = files::shown(path);
    let bytes = files::read_bytes(path, LARGEST_MB)?;
    ensure!(!bytes.starts_with(b"PK\x03\x04"), "{shown} is a spreadsheet's own file; save it as CSV in UTF-8");
    parse(&files::with_line_feeds(files::decode(&bytes, &shown)?), &shown, title)
}

fn parse(text: &str, path: &str, title: &str) -> Result<Vec<Row>> {
    let Some((separator, lines_above)) = find_headings(text) else {
        bail!("{path}:1: no column is headed `name` or `id`; start the file with a line such as name,id");
    };
    let mut lines = lines_of(text, separator).skip(lines_above);
    let (_, headings) = lines.next().unwrap_or_default();
    ensure!(headings.len() <= MOST_COLUMNS, "{path}:1: there are over {MOST_COLUMNS} columns; remove some");
    let columns = Columns::new(headings, title);

    let mut rows = Vec::new();
    let mut seen: HashMap<String, (u64, String)> = HashMap::new();
    let mut kept_cells = 0;
    for (line, cells) in lines {
        let Some(row) = columns.row(&cells).with_context(|| format!("{path}:{line}"))? else { continue };
        kept_cells += row.kept.headings().count();
        ensure!(kept_cells <= MOST_KEPT_CELLS, "{path} has over {MOST_KEPT_CELLS} cells; remove some columns");
        let id = row.first_id();
        match seen.insert(id_key(id), (line, row.name.clone())) {
            // A student in two sections stands twice.
            Some((_, name)) if !id.is_empty() && name == row.name => {}
            Some((other, _)) if !id.is_empty() => {
                bail!("{path}:{line}: the id {} is on line {other} too; give each student their own", shortened(id, 60))
            }
            _ => rows.push(row),
        }
        ensure!(rows.len() <= MOST_STUDENTS, "{path} has over {MOST_STUDENTS} students; split the class");
    }
    ensure!(!rows.is_empty(), "{path} names no student; add a line for each below the heading");
    Ok(rows)
}

/// The separator, and how many lines of titles stand above the headings. The first line with most known ones has them.
fn find_headings(text: &str) -> Option<(u8, usize)> {
    let mut best = None;
    let mut most_known = 0;
    for separator in SEPARATORS {
        for (lines_above, (_, cells)) in lines_of(text, separator).take(MOST_LINES_ABOVE + 1).enumerate() {
            let known = cells.iter().filter(|cell| is_known_heading(cell)).count();
            if known > most_known {
                (best, most_known) = (Some((separator, lines_above)), known);
            }
        }
    }
    best
}

/// The number and the cells of each line that is not blank.
fn lines_of(text: &str, separator: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, in lines of any length, gives no error.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let with_content = records.filter(|cells| cells.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    with_content
        .map(|cells| (cells.position().map_or(0, csv::Position::line), cells.iter().map(String::from).collect()))
}

fn is_known_heading(cell: &str) -> bool {
    let key = name_key(cell);
    [&ID_COLUMNS[..], &NAME_COLUMNS, &PART_OF_NAME_COLUMNS].iter().any(|known| known.contains(&key.as_str()))
}

/// A spreadsheet may write a whole number with a point.
fn id_in(cell: &str) -> String {
    let id = cell.trim_start_matches("Participant").trim();
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.bytes().all(|letter| letter.is_ascii_digit()) => whole.into(),
        _ => id.into(),
    }
}

struct Columns {
    headings: Vec<String>,
    /// The place of each heading, by its `name_key`.
    places: HashMap<String, usize>,
    /// In a Canvas gradebook, the heading of this assignment, such as `Homework 1 (2731)`.
    of_assignment: Option<String>,
}

impl Columns {
    fn new(headings: Vec<String>, title: &str) -> Self {
        let places = headings.iter().enumerate().rev().map(|(place, heading)| (name_key(heading), place)).collect();
        let has_title = |heading: &&String| {
            heading.rsplit_once(" (").is_some_and(|(own, _)| own.to_lowercase() == title.to_lowercase())
        };
        Self { of_assignment: headings.iter().find(has_title).cloned(), headings, places }
    }

    /// None for a line that is no student's.
    fn row(&self, cells: &[String]) -> Result<Option<Row>> {
        ensure!(
            cells.iter().skip(self.headings.len()).all(String::is_empty),
            "the line has more cells than the heading; put double quotes around a name that holds a comma"
        );
        let cell = |key: &str| self.places.get(key).and_then(|&place| cells.get(place)).map_or("", String::as_str);
        let filled =
            |keys: &[&str]| -> Vec<&str> { keys.iter().map(|key| cell(key)).filter(|it| !it.is_empty()).collect() };

        let name = match filled(&NAME_COLUMNS).first() {
            Some(name) => name.to_string(),
            None => filled(&PART_OF_NAME_COLUMNS).join(" "),
        };
        let email = filled(&EMAIL_COLUMNS).first().copied().unwrap_or_default().into();
        let ids = ID_COLUMNS.map(|key| id_in(cell(key)));
        let mut row = Row { name, email, ids, kept: RosterRow::default() };
        ensure!(
            !row.name.contains('\n') && row.ids.iter().all(|id| !id.contains('\n')),
            "a name or an id runs on into the next line; close its double quote"
        );
        row.name = row.name.split_whitespace().collect::<Vec<_>>().join(" ");
        // Canvas has rows about its assignments, and one for the teacher's own view of the course.
        let is_summary = row.first_id().is_empty() && ["", "pointspossible"].contains(&name_key(&row.name).as_str());
        let is_total = cells.first().is_some_and(|first| name_key(first) == "total");
        if is_summary || is_total || row.name == "Student, Test" {
            return Ok(None);
        }
        // GitHub Classroom's roster has the teacher's name for each student under this heading.
        if row.name.is_empty() {
            row.name = cell("identifier").into();
        }

        let is_of_moodle = cell("identifier").starts_with("Participant");
        let is_of_canvas = self.places.contains_key("student") && self.places.contains_key("id");
        if is_of_moodle || is_of_canvas {
            let is_kept = |(heading, _): &(&String, _)| is_of_moodle || CANVAS_COLUMNS.contains(&&*name_key(heading));
            let padded = cells.iter().map(String::as_str).chain(std::iter::repeat(""));
            let of_assignment = self.of_assignment.iter().map(|heading| (heading, ""));
            row.kept = self.headings.iter().zip(padded).filter(is_kept).chain(of_assignment).collect();
        }
        Ok(Some(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn students(text: &str) -> Result<String, String> {
        let rows = parse(text, "roster.csv", "").map_err(|error| format!("{error:#}"))?;
        Ok(Vec::from_iter(rows.iter().map(|row| format!("{}={}", row.first_id(), row.name))).join(" "))
    }

    #[test]
    fn short_lines_under_many_headings_count_in_full() {
        let headings: String = (1..2000).map(|column| format!(",c{column}")).collect();
        let lines: String = (0..251).map(|id| format!("\nParticipant {id}")).collect();
        let error = parse(&format!("Identifier{headings}{lines}"), "class.csv", "").err().unwrap();
        assert_eq!(error.to_string(), "class.csv has over 500000 cells; remove some columns");
    }

    #[test]
    fn a_roster_reads_alike_however_it_was_saved() {
        for text in [
            "name,id\nAnn Lee,7\n",
            "Class list\nName,CS 101\n\nname,id\nAnn\u{a0}Lee,7.0\nTotal,7\n",
            "sep=;\r\nID;Name;\r\n\r\n7;\"Ann Lee\";\r\n;;\r\n",
            "First Name\tLast Name\tSID\nAnn\tLee\t 7\nAnn\tLee\t7",
            "Student,ID,Section\n,,Manual Posting\n    Points Possible,,\nAnn Lee,7,A\n",
            "Identifier,Full name\nParticipant 7,Ann Lee\n",
        ] {
            assert_eq!(students(text), Ok("7=Ann Lee".into()), "{text}");
        }
    }

    #[test]
    fn a_roster_that_could_be_misread_is_refused_at_its_line() {
        for (text, start) in [
            ("Ann,7\n", "roster.csv:1: no column"),
            ("name,id\nLee, Ann,7\n", "roster.csv:2: the line has more cells"),
            ("name,id\n\"Ann,7\nBob,8\n", "roster.csv:2: a name or an id runs on"),
            ("name,id\nAnn,7\nBob,07\n", "roster.csv:3: the id 07 is on line 2"),
            ("name,id\n", "roster.csv names no student"),
        ] {
            assert!(students(text).is_err_and(|error| error.starts_with(start)), "{text}: {:?}", students(text));
        }
    }
}
