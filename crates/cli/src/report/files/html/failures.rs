//! For each problem, how many earned each group, and the cases that failed most.

use super::{bar, escaped};
use crate::report::describe;
use crate::report::gradebook::Gradebook;
use crate::report::human::{SavedBoards, around};
use judge_engine::judging::Verdict;
use judge_engine::saved::{CaseResult, SolutionResult};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{Board, Value};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// Hidden cases are many and alike, and would crowd out those that have a telling name.
const MOST_VISIBLE: usize = 8;
const MOST_HIDDEN: usize = 4;
const LONGEST_SIDE: usize = 12;

/// A student's name, and how their solution failed on a case.
type Failure<'a> = (&'a str, &'a CaseResult);

pub fn render(gradebook: &Gradebook) -> String {
    let mut html = String::from("<h2>What failed most</h2>\n");
    for (column, problem) in gradebook.class.problems.iter().enumerate() {
        let results = gradebook.rows.iter().filter_map(|row| row.results[column]);
        let results: Vec<&SolutionResult> = results.filter(|result| result.verdict != Verdict::Missing).collect();
        let count = |verdict| results.iter().filter(|result| result.verdict == verdict).count();
        html += &format!(
            "<section>\n<h3>{}</h3>\n<p class=\"faint\">{}: {} accepted, and {} that did not compile.</p>\n{}",
            escaped(problem),
            counted(results.len(), "solution"),
            count(Verdict::Accepted),
            count(Verdict::CompileError),
            groups(&results)
        );
        for failures in most_failed(&results) {
            html += &failed_case(&failures, results.len(), gradebook.class.boards.contains(problem));
        }
        html += "</section>\n";
    }
    html
}

fn groups(results: &[&SolutionResult]) -> String {
    let mut html = String::new();
    for (index, group) in results.iter().take(1).flat_map(|result| &result.groups).enumerate() {
        let earns_it = |result: &&&SolutionResult| result.groups.get(index).is_some_and(|own| own.reason.is_none());
        let earned = results.iter().filter(earns_it).count();
        let bar = bar(earned, results.len());
        html += &format!("<li>{}{bar}<small>{earned} earned it</small></li>", escaped(&group.name));
    }
    if html.is_empty() { html } else { format!("<ul class=\"groups\">{html}</ul>\n") }
}

/// The failures of each case, the most first. Those that cannot be shown come last.
fn most_failed<'a>(results: &[&'a SolutionResult]) -> Vec<Vec<Failure<'a>>> {
    let mut by_case: BTreeMap<&str, Vec<Failure>> = BTreeMap::new();
    for result in results {
        for case in result.cases.iter().filter(|case| case.verdict.is_rejection()) {
            by_case.entry(&case.name).or_default().push((result.submission.as_deref().unwrap_or_default(), case));
        }
    }
    let rank = |failures: &Vec<Failure>| {
        let (_, case) = failures[0];
        let is_concealed = case.input.is_none();
        (is_concealed, Reverse(failures.len()), case.hidden)
    };
    let mut all: Vec<Vec<Failure>> = by_case.into_values().collect();
    all.sort_by_key(rank);
    let (hidden, visible): (Vec<_>, Vec<_>) = all.into_iter().partition(|failures| failures[0].1.hidden);
    let mut shown: Vec<_> =
        visible.into_iter().take(MOST_VISIBLE).chain(hidden.into_iter().take(MOST_HIDDEN)).collect();
    shown.sort_by_key(rank);
    shown
}

fn failed_case(failures: &[Failure], solutions: usize, has_boards: bool) -> String {
    let alike = commonest(failures);
    let (student, case) = alike[0];
    let body = if case.input.is_none() {
        "<p class=\"faint\">This case is hidden. Grade with --reveal-hidden to see it here.</p>".into()
    } else {
        let others = if alike.len() > 1 { format!(", and {} like it", alike.len() - 1) } else { String::new() };
        let details = match SavedBoards::of(case) {
            Some(boards) if has_boards => board_diff(case, &boards),
            _ => format!("<pre>{}</pre>", escaped(&describe::case_details(case))),
        };
        format!("<p class=\"faint\">The result of <bdi>{}</bdi>{others}:</p>\n{details}", escaped(student))
    };
    format!(
        "<details><summary><code>{}</code>{}{}<span>{} failed</span></summary>\n{body}\n</details>\n",
        escaped(&case.name),
        if case.hidden { "<small>hidden</small>" } else { "" },
        bar(failures.len(), solutions),
        failures.len()
    )
}

/// The most failures that are the same. One with an answer shows more than a crash does.
fn commonest<'a>(failures: &[Failure<'a>]) -> Vec<Failure<'a>> {
    let mut by_result: BTreeMap<_, Vec<Failure>> = BTreeMap::new();
    for &(student, case) in failures {
        let [input, actual] = [&case.input, &case.actual].map(|value| value.as_ref().map(|value| value.get()));
        by_result.entry((input, actual, case.verdict.to_string())).or_default().push((student, case));
    }
    by_result.into_values().max_by_key(|alike| (alike[0].1.actual.is_some(), alike.len())).unwrap_or_default()
}

fn board_diff(case: &CaseResult, boards: &SavedBoards) -> String {
    let (rows, columns) = boards.expected.shape();
    let (first_row, first_column) = boards.wrong[0];
    let window = [around(first_row, LONGEST_SIDE, rows), around(first_column, LONGEST_SIDE, columns)];

    let mut html = format!("<p>{}</p>\n", escaped(&describe::case_headline(case)));
    for line in &boards.other_inputs {
        html += &format!("<pre>{}</pre>\n", escaped(&shortened(line, 600)));
    }
    html += "<div class=\"boards\">";
    for (name, board) in &boards.inputs {
        html += &board_table(name, board, &window, &boards.wrong, "marked");
    }
    html += &board_table("expected", &boards.expected, &window, &boards.wrong, "marked right");
    html += &board_table("actual", &boards.actual, &window, &boards.wrong, "marked wrong");
    html += "</div>";
    if rows.max(columns) > LONGEST_SIDE {
        html += &format!("<p class=\"faint\">This is part of a board of {rows}×{columns}.</p>");
    }
    html
}

/// The `wrong` cells get the style `class`.
fn board_table(name: &str, board: &Board, window: &[Range<usize>; 2], wrong: &[(usize, usize)], class: &str) -> String {
    let [rows, columns] = window;
    let numbers: String = columns.clone().map(|column| format!("<th>{column}</th>")).collect();
    let mut html = format!("<table><caption>{}</caption><tr><th></th>{numbers}</tr>", escaped(name));
    for row in rows.clone() {
        html += &format!("<tr><th>{row}</th>");
        for column in columns.clone() {
            let text = match &board.rows[row][column] {
                Value::Char(letter) => letter.to_string(),
                cell => cell.to_string(),
            };
            let style =
                if wrong.binary_search(&(row, column)).is_ok() { format!(" class=\"{class}\"") } else { String::new() };
            html += &format!("<td{style}>{}</td>", escaped(&shortened(&text, 24)));
        }
        html += "</tr>";
    }
    html + "</table>"
}
