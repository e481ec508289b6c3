//! Markdown: the table of results, then why each solution failed.

use crate::report::{describe, gradebook};
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::{printable, printable_line};

const CUT_SHORT: &str = "\nThe rest does not fit here; `--report markdown=PATH` writes all of it.\n\n";

/// It is cut between blocks or rows, so as to stay within `most_bytes`.
pub fn render(report: &Report, most_bytes: usize) -> String {
    let Some(room) = most_bytes.checked_sub(CUT_SHORT.len()) else { return String::new() };
    // Explanations are written as they are needed, because those of a large class may not fit.
    let explanations = report.results.iter().filter_map(explanation);
    let blocks = opening(report)
        .into_iter()
        .chain(table_rows(report))
        .chain(explanations)
        .chain(unmatched(report))
        .chain(passed_over(report));
    let mut text = String::new();
    for block in blocks {
        if text.len() + block.len() > room {
            return text + CUT_SHORT;
        }
        text += &block;
    }
    text
}

fn opening(report: &Report) -> Vec<String> {
    let mut blocks = vec![format!("## Judge: {}\n\n", describe::tally(report))];
    if let Some(warning) = describe::sandbox_warning(report) {
        blocks.push(format!("**{warning}**\n\n"));
    }
    for error in &report.errors {
        blocks.push(format!("**Error**\n\n{}", fenced(error)));
    }
    blocks
}

fn table_rows(report: &Report) -> Vec<String> {
    let mut rows = Vec::new();
    for (index, row) in gradebook::table(report).iter().enumerate() {
        let cells: Vec<String> = row.iter().map(|cell| escaped(&cell.text)).collect();
        rows.push(format!("| {} |\n", cells.join(" | ")));
        if index == 0 {
            rows.push("|---".repeat(row.len()) + "|\n");
        }
    }
    rows.push("\n".into());
    rows
}

fn explanation(result: &SolutionResult) -> Option<String> {
    if !describe::needs_explanation(result) && result.growth.is_none() {
        return None;
    }
    let title = escaped(&describe::title(result));
    let verdict = describe::verdict_summary(result);
    Some(format!("### {title}: {verdict}\n\n{}", fenced(&describe::explanation(result))))
}

fn unmatched(report: &Report) -> Option<String> {
    if report.unmatched.is_empty() {
        return None;
    }
    Some(format!("### Files that match no problem\n\n{}", fenced(&report.unmatched.join("\n"))))
}

fn passed_over(report: &Report) -> Option<String> {
    if report.passed_over.is_empty() {
        return None;
    }
    let lines = describe::passed_over(&report.passed_over, true);
    Some(format!("### Files that are not used\n\n{}", fenced(&lines.join("\n"))))
}

/// The fence is longer than any run of backticks that could close it.
pub fn fenced(text: &str) -> String {
    let longest_run = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest_run + 1).max(3));
    format!("{fence}text\n{}\n{fence}\n\n", printable(text.trim_end()))
}

/// Text that makes no markup, no link and no new table cell.
pub fn escaped(text: &str) -> String {
    let letters: Vec<char> = printable_line(text).chars().collect();
    let is_alphanumeric = |index: usize| letters.get(index).is_some_and(|letter| letter.is_alphanumeric());
    let is_inside_a_word = |index: usize| index > 0 && is_alphanumeric(index - 1) && is_alphanumeric(index + 1);
    let mut safe = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        match letter {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '_' if is_inside_a_word(index) => safe.push(letter),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' | '@' | ':' => safe.extend(['\\', letter]),
            _ => safe.push(letter),
        }
    }
    safe.replace("www.", r"www\.")
}
