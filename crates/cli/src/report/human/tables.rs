//! Verdicts in columns: a problem's solutions side by side, and a solution's cases.

use super::View;
use super::case::prints;
use super::layout::{Block, Line, Style, clipped, indented, width_of, wrapped};
use judge_engine::judging::{CaseOutcome, Outcome, Usage, Verdict};
use judge_model::support::text::{bytes, counted, duration};

const MOST_OTHER_FAILURES: usize = 8;
/// For each of those.
const MOST_PRINTED_LINES: usize = 3;
const LONGEST_NAME: usize = 40;

/// The cells of one line of a table.
type Row = Vec<Line>;

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Good,
        Verdict::Skipped => Style::Faint,
        Verdict::Unchecked => Style::Advice,
        _ => Style::Bad,
    }
}

fn symbol(verdict: Verdict) -> char {
    match verdict {
        Verdict::Accepted => '✓',
        Verdict::Skipped => '-',
        Verdict::Unchecked => '?',
        _ => '✗',
    }
}

/// What comes before a case's name.
pub fn mark(verdict: Verdict) -> Line {
    style_of(verdict).of(format!("{} ", symbol(verdict)))
}

fn figures(usage: Usage, style: Style) -> [Line; 2] {
    [style.of(duration(usage.time)), style.of(bytes(usage.memory))]
}

/// Each row's first cell flush left, and the others flush right.
fn aligned(rows: &[Row]) -> Block {
    let widths = column_widths(rows);
    let mut block = Block::new();
    for row in rows {
        let mut line = row[0].clone().pad(widths[0]);
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            let end = line.width + 2 + width;
            line = line.join_ending_at(end, cell);
        }
        block.push(line);
    }
    block
}

/// Some rows may have fewer cells than others.
fn column_widths(rows: &[Row]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width.max(*width);
        }
    }
    widths
}

/// A heading, and a row for each solution. Their folder moves to the heading if the rows would be too wide.
pub fn solutions(outcomes: &[Outcome], width: usize) -> Block {
    let with_whole_paths = aligned(&solution_rows(outcomes, ""));
    if width_of(&with_whole_paths) <= width {
        return with_whole_paths;
    }
    let Some(folder) = common_folder(outcomes) else { return with_whole_paths };
    let mut table = aligned(&solution_rows(outcomes, folder));
    table.insert(1, Line::spaces(2).add(Style::Faint, format!("in {folder}")));
    table
}

/// The deepest folder that holds all the solutions, with its final slash.
fn common_folder(outcomes: &[Outcome]) -> Option<&str> {
    let path = &outcomes[0].solution;
    let mut folders = path.rmatch_indices('/').map(|(slash, _)| &path[..=slash]);
    folders.find(|folder| outcomes.iter().all(|outcome| outcome.solution.starts_with(folder)))
}

/// Paths are shown from `folder`.
fn solution_rows(outcomes: &[Outcome], folder: &str) -> Vec<Row> {
    let verdict_of = |outcome: &Outcome| {
        let verdict = outcome.verdict;
        Line::spaces(2).add(style_of(verdict), format!("{} {verdict}", symbol(verdict)))
    };
    let verdicts: Block = outcomes.iter().map(verdict_of).collect();
    let path_column = width_of(&verdicts) + 2;

    let mut heading = vec![Style::Strong.of(&outcomes[0].problem.id)];
    if outcomes.iter().any(was_run) {
        heading.extend(["cases", "time", "memory"].map(|name| Style::Faint.of(name)));
    }
    let mut rows = vec![heading];
    for (outcome, verdict) in outcomes.iter().zip(verdicts) {
        let path = &outcome.solution[folder.len()..];
        let mut row = vec![verdict.pad(path_column).add(Style::Plain, path)];
        if was_run(outcome) {
            row.push(Style::Plain.of(format!("{}/{}", outcome.passed(), outcome.cases.len())));
            row.extend(figures(outcome.worst_usage(), Style::Plain));
        }
        rows.push(row);
    }
    let reference = outcomes.iter().filter(|outcome| was_run(outcome)).find_map(|outcome| outcome.reference);
    if let Some(usage) = reference {
        let no_cases = Line::default();
        let mut row = vec![Line::spaces(path_column).add(Style::Faint, "reference"), no_cases];
        row.extend(figures(usage, Style::Faint));
        rows.push(row);
    }
    rows
}

fn was_run(outcome: &Outcome) -> bool {
    outcome.cases.iter().any(|case| case.verdict != Verdict::Skipped)
}

/// Every case with its figures. The prints of the featured one are left to where it is shown in full.
pub fn all_cases(outcome: &Outcome, featured: Option<usize>, view: View) -> Block {
    let mut rows = Vec::new();
    for case in &outcome.cases {
        let mut row = vec![mark(case.verdict).add(Style::Plain, &case.name)];
        if case.verdict != Verdict::Skipped {
            row.extend(figures(case.usage, Style::Faint));
        }
        rows.push(row);
    }
    let width = view.width_at(1);
    let mut block = Block::new();
    for (index, line) in aligned(&rows).into_iter().enumerate() {
        let case = &outcome.cases[index];
        block.push(with_reason(line, case, outcome, width));
        if featured != Some(index) {
            block.extend(indented(2, prints(&case.output, view.most_printed_lines(), width)));
        }
    }
    block
}

/// The failed cases but the featured one, a line each, and a count of what else is not shown.
pub fn other_failures(outcome: &Outcome, featured: Option<usize>, width: usize) -> Block {
    let featured_case = featured.map(|index| &outcome.cases[index]);
    let mut repeats = 0;
    let mut others = Vec::new();
    for (index, case) in outcome.cases.iter().enumerate() {
        if case.failure.is_none() || featured == Some(index) {
            continue;
        }
        // A crash that every case repeats, as a starter's is, is worth one line.
        if featured_case.is_some_and(|featured| repeats_crash(case, featured)) {
            repeats += 1;
        } else {
            others.push(case);
        }
    }
    let left_out = others.len().saturating_sub(MOST_OTHER_FAILURES);
    others.truncate(MOST_OTHER_FAILURES);

    let mut block = failure_lines(&others, outcome, width);
    if repeats > 0 {
        block.push(Style::Faint.of(format!("{repeats} more failed in the same way")));
    }
    if left_out > 0 {
        block.push(Style::Faint.of(format!("… and {left_out} more failed")));
    }
    let skipped = outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
    if skipped > 0 && featured.is_some() {
        block.push(Style::Faint.of(format!("- {} skipped", counted(skipped, "case"))));
    }
    let printing = outcome.cases.iter().filter(|case| case.verdict == Verdict::Accepted && !case.output.is_empty());
    if let count @ 1.. = printing.count() {
        let text =
            format!("{} printed something; --verbose shows it, as does v in watch", counted(count, "passing case"));
        block.extend(wrapped(Style::Faint, &text, width));
    }
    block
}

fn failure_lines(cases: &[&CaseOutcome], outcome: &Outcome, width: usize) -> Block {
    let names: Block =
        cases.iter().map(|case| mark(case.verdict).add(Style::Plain, clipped(&case.name, LONGEST_NAME))).collect();
    let widest_name = width_of(&names);
    let mut block = Block::new();
    for (name, case) in names.into_iter().zip(cases) {
        block.push(with_reason(name.pad(widest_name), case, outcome, width));
        block.extend(indented(2, prints(&case.output, MOST_PRINTED_LINES, width)));
    }
    block
}

/// Says what went wrong in the rest of a case's line.
fn with_reason(line: Line, case: &CaseOutcome, outcome: &Outcome, width: usize) -> Line {
    let mut parts = Vec::new();
    if case.verdict != outcome.verdict && case.verdict != Verdict::Accepted {
        parts.push(case.verdict.to_string());
    }
    if let Some(message) = &case.message {
        let first_lines: Vec<&str> = message.lines().take(3).map(str::trim).collect();
        // The file is named above, and its path would fill the line.
        parts.push(first_lines.join(" ").replace(&format!("{}:", outcome.solution), "line "));
    }
    let room = width.saturating_sub(line.width + 2).max(20);
    line.add(Style::Faint, format!("  {}", clipped(&parts.join(": "), room)))
}

fn repeats_crash(case: &CaseOutcome, other: &CaseOutcome) -> bool {
    case.verdict == Verdict::RuntimeError && case.output == other.output && crash_message(case) == crash_message(other)
}

/// A case's message, without the design call that it may begin with.
fn crash_message(case: &CaseOutcome) -> Option<&str> {
    let message = case.message.as_deref()?;
    let start = message.find("panicked at ").unwrap_or(0);
    Some(&message[start..])
}
