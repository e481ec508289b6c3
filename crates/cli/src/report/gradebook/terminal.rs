//! The gradebook in a terminal: why solutions failed, the table, and a last line.

use super::{Cell, Table};
use crate::report::describe;
use crate::report::human::View;
use colored::{Color, Colorize};
use judge_engine::judging::Verdict;
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::{counted, printable, printable_line, shortened};
use unicode_width::UnicodeWidthStr;

/// More than this would bury the table, and need `--verbose`.
const MOST_EXPLANATIONS: usize = 10;
const WIDEST_CELL: usize = 80;
const GAP: &str = "  ";

pub fn render(report: &Report, view: View) -> String {
    let mut text = explanations(report, view.verbose);
    if !report.results.is_empty() {
        text += &aligned(&super::table(report), view.width);
    }
    if let Some(first) = report.unmatched.first() {
        let files = counted(report.unmatched.len(), "file");
        text += &format!("{files} matched no problem, such as {}\n", printable_line(first));
    }
    for line in describe::passed_over(&report.passed_over, view.verbose) {
        text += &format!("{line}\n");
    }
    if let Some(warning) = describe::sandbox_warning(report) {
        text += &format!("{}\n", warning.yellow());
    }
    text + &format!("{}\n", describe::tally(report).bold())
}

fn explanations(report: &Report, verbose: bool) -> String {
    let results: Vec<_> = report.results.iter().filter(|result| describe::needs_explanation(result)).collect();
    let shown = if verbose { results.len() } else { results.len().min(MOST_EXPLANATIONS) };
    let mut text: String = results[..shown].iter().map(|result| explanation(result, verbose)).collect();
    if shown < results.len() {
        text += &format!("--verbose explains {}.\n\n", counted(results.len() - shown, "more result"));
    }
    text
}

fn explanation(result: &SolutionResult, verbose: bool) -> String {
    let title = printable_line(&describe::title(result)).bold();
    let verdict = describe::verdict_summary(result).color(color(result.verdict));
    let details = if verbose { describe::full_explanation(result) } else { describe::explanation(result) };
    format!("{title}  {verdict}\n{}\n", textwrap::indent(&printable(&details), GAP))
}

fn color(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Accepted => Color::Green,
        Verdict::Missing | Verdict::Skipped | Verdict::Unchecked => Color::Yellow,
        _ => Color::Red,
    }
}

fn aligned(table: &Table, width: usize) -> String {
    let widest_in = |column: usize| table.iter().map(|row| shown_text(&row[column]).width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(widest_in).collect();
    let mut text = String::new();
    for columns in split_columns(&widths, width) {
        for (index, row) in table.iter().enumerate() {
            let is_heading = index == 0;
            let line: String = columns.iter().map(|&column| padded(&row[column], is_heading, widths[column])).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

/// Columns that do not fit go into further tables, each of which repeats the first column.
fn split_columns(widths: &[usize], width: usize) -> Vec<Vec<usize>> {
    let mut tables = Vec::new();
    let mut current = vec![0];
    for column in 1..widths.len() {
        let used: usize = current.iter().map(|&column| widths[column] + GAP.len()).sum();
        if current.len() > 1 && used + widths[column] > width {
            tables.push(current);
            current = vec![0];
        }
        current.push(column);
    }
    tables.push(current);
    tables
}

fn shown_text(cell: &Cell) -> String {
    shortened(&printable_line(&cell.text), WIDEST_CELL)
}

fn padded(cell: &Cell, is_heading: bool, width: usize) -> String {
    let text = shown_text(cell);
    let padding = " ".repeat(width - text.width());
    let mut styled = if is_heading { text.bold() } else { text.normal() };
    if let Some(verdict) = cell.verdict {
        styled = styled.color(color(verdict));
    }
    format!("{styled}{padding}{GAP}")
}
