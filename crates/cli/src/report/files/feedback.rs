//! A text file for each student. It shows nothing of a hidden case but its name and its verdict, whatever the report
//! holds.

use crate::report::describe::{self, rounded_score};
use crate::report::gradebook::{Gradebook, Row};
use crate::report::human::SavedBoards;
use judge_engine::saved::{CaseResult, GroupResult, SolutionResult};
use judge_model::support::text::{printable, printable_line, shortened};
use std::collections::HashSet;
use textwrap::indent;

const WIDTH: usize = 96;
const INDENT: &str = "  ";
/// In characters, which may take four bytes each of the 255 that a file's name can have.
const LONGEST_NAME: usize = 55;

/// The name and the text of each file.
pub fn render(gradebook: &Gradebook) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for row in &gradebook.rows {
        let stem = file_stem(row.submission);
        let mut name = format!("{stem}.txt");
        let mut count = 1;
        // Some file systems take no notice of letter case.
        while !taken.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}~{count}.txt");
        }
        files.push((name, printable(&letter(gradebook, row))));
    }
    files
}

/// `Lee, Ann (1234)` becomes `Lee_Ann_1234`. A long one keeps its end, which has the id.
fn file_stem(submission: &str) -> String {
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '-';
    let words: Vec<&str> = submission.split(is_separator).filter(|word| !word.is_empty()).collect();
    let letters: Vec<char> = words.join("_").chars().collect();
    let stem: String = letters[letters.len().saturating_sub(LONGEST_NAME)..].iter().collect();
    let stem = stem.trim_start_matches('-');
    if stem.is_empty() { "student".into() } else { stem.into() }
}

fn letter(gradebook: &Gradebook, row: &Row) -> String {
    let mut text = format!("{}\n{}\n\n", printable_line(gradebook.title()), printable_line(row.submission));
    text += &match gradebook.total(row) {
        Some(total) => format!("Mark: {total} of {}\n", gradebook.max_total()),
        None => "There is no mark yet, because not every problem was judged.\n".into(),
    };
    if row.is_late() {
        text += "It was handed in late. This mark includes no penalty for that.\n";
    }
    if !row.has_handed_in() {
        return text + "Nothing was handed in.\n";
    }
    let lost_files: Vec<String> =
        describe::passed_over(&row.lost_files, false).into_iter().map(|it| it + ".").collect();
    text.extend(lost_files.iter().map(|line| format!("{line}\n")));
    for (problem, result) in gradebook.class.problems.iter().zip(&row.results) {
        text += &match result {
            Some(result) => {
                let body = indent(&details(result, gradebook.class.boards.contains(problem), &lost_files), INDENT);
                format!("\n{problem}: {}, {}\n{body}", describe::points(result), result.verdict)
            }
            None => format!("\n{problem}: not judged, through no fault of yours\n"),
        };
    }
    text
}

/// `said` are the notes that stand above already.
fn details(result: &SolutionResult, has_boards: bool, said: &[String]) -> String {
    let mut parts = Vec::new();
    parts.extend(result.solution.as_ref().map(|path| format!("file: {}\n", printable_line(path))));
    parts.push(group_table(&result.groups));
    parts.extend(result.message.as_ref().map(|message| format!("{}\n", message.trim_end())));
    parts.extend(cases_to_show(result).into_iter().map(|case| case_text(case, has_boards)));
    if let Some(growth) = &result.growth {
        parts.push(format!("growth: time {}, space {}\n", growth.time, growth.space));
    }
    parts.push(result.notes.iter().filter(|note| !said.contains(note)).map(|note| format!("note: {note}\n")).collect());
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn group_table(groups: &[GroupResult]) -> String {
    let points = |group: &GroupResult| {
        let most = describe::hundredths(group.max_score);
        format!("{} of {most}", rounded_score(group.score, group.max_score))
    };
    let name_width = groups.iter().map(|group| group.name.chars().count()).max().unwrap_or(0);
    let points_width = groups.iter().map(|group| points(group).len()).max().unwrap_or(0);
    let mut text = String::new();
    for group in groups {
        let reason = group.reason.as_deref().unwrap_or("earned");
        text += &format!("{:name_width$}  {:>points_width$}  {reason}\n", printable_line(&group.name), points(group));
    }
    text
}

/// One for each group that a case lost, or else the one failure that shows most.
fn cases_to_show(result: &SolutionResult) -> Vec<&CaseResult> {
    let failed = result.cases.iter().filter(|case| case.verdict.is_rejection());
    if result.groups.is_empty() {
        return Vec::from_iter(describe::featured_case(result));
    }
    let is_featured = |case: &CaseResult| result.groups.iter().any(|group| group.case.as_ref() == Some(&case.name));
    failed.filter(|case| !case.hidden && is_featured(case)).collect()
}

fn case_text(case: &CaseResult, has_boards: bool) -> String {
    if case.hidden {
        return format!("hidden case {}: {}\n", case.name, case.verdict);
    }
    let mut text = match SavedBoards::of(case) {
        Some(boards) if has_boards => {
            let others: String = boards.other_inputs.iter().map(|line| shortened(line, WIDTH) + "\n").collect();
            format!("{}\n{}", describe::case_headline(case), indent(&(others + &boards.into_text(WIDTH)), INDENT))
        }
        _ => describe::case_details(case),
    };
    if let Some(prints) = describe::prints(case) {
        text += &format!("printed:\n{}\n", indent(prints.trim_end(), INDENT));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_name_is_plain_and_keeps_the_id() {
        assert_eq!(file_stem("Lée, Ann-Marie (1234)"), "Lée_Ann-Marie_1234");
        assert_eq!(file_stem("../../-rf"), "rf");
        assert_eq!(file_stem(".."), "student");
        assert!(file_stem(&format!("{} (1234)", "語".repeat(500))).ends_with("語_1234"));
    }
}
