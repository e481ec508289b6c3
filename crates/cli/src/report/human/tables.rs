//! Verdicts in columns: a problem's solutions side by side, and a solution's cases.

use super::case::prints;
use super::layout::{Block, Line, Style, clipped, indented, width_of};
use judge_engine::judging::{CaseOutcome, Outcome, Usage, Verdict};
use judge_model::support::text::{bytes, counted, duration};

const MOST_OTHER_FAILURES: usize = 8;
const LONGEST_NAME: usize = 40;

pub fn mark(verdict: Verdict) -> (Style, &'static str) {
    match verdict {
        Verdict::Accepted => (Style::Good, "✓"),
        Verdict::Skipped => (Style::Faint, "-"),
        _ => (Style::Bad, "✗"),
    }
}

fn marked(verdict: Verdict, text: &str) -> Line {
    let (style, mark) = mark(verdict);
    style.of(format!("{mark} ")).add(Style::Plain, text)
}

fn figures(usage: Usage, style: Style) -> [Line; 2] {
    [style.of(duration(usage.time)), style.of(bytes(usage.memory))]
}

/// Each row's first cell flush left, and the others flush right.
fn aligned(rows: &[Block]) -> Block {
    let widest = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width)).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest));
    let line = |row: &Block| {
        let cells = row.iter().zip(&widths).skip(1);
        cells.fold(row[0].clone().pad(widths[0]), |line, (cell, width)| {
            let end = line.width + 2 + width;
            line.join_ending_at(end, cell)
        })
    };
    rows.iter().map(line).collect()
}

/// A heading, and a row for each solution. Their folder moves to the heading if the rows would be too wide.
pub fn solutions(outcomes: &[Outcome], width: usize) -> Block {
    let whole = solutions_in("", outcomes);
    let path = &outcomes[0].solution;
    let mut folders = path.rmatch_indices('/').map(|(slash, _)| &path[..=slash]);
    match folders.find(|folder| outcomes.iter().all(|outcome| outcome.solution.starts_with(folder))) {
        Some(folder) if width_of(&whole) > width => solutions_in(folder, outcomes),
        _ => whole,
    }
}

fn solutions_in(folder: &str, outcomes: &[Outcome]) -> Block {
    let column = 6 + outcomes.iter().map(|outcome| outcome.verdict.to_string().len()).max().unwrap_or(0);
    let was_run = |outcome: &Outcome| outcome.cases.iter().any(|case| case.verdict != Verdict::Skipped);
    let mut rows = vec![vec![Style::Strong.of(&outcomes[0].problem.id)]];
    if outcomes.iter().any(was_run) {
        rows[0].extend(["cases", "time", "memory"].map(|name| Style::Faint.of(name)));
    }
    for outcome in outcomes {
        let (style, mark) = mark(outcome.verdict);
        let verdict = Line::default().pad(2).add(style, format!("{mark} {}", outcome.verdict));
        let mut row = vec![verdict.pad(column).add(Style::Plain, &outcome.solution[folder.len()..])];
        if was_run(outcome) {
            row.push(Style::Plain.of(format!("{}/{}", outcome.passed(), outcome.cases.len())));
            row.extend(figures(outcome.worst_usage(), Style::Plain));
        }
        rows.push(row);
    }
    if let Some(usage) = outcomes.iter().filter(|outcome| was_run(outcome)).find_map(|outcome| outcome.reference) {
        let name = Line::default().pad(column).add(Style::Faint, "reference");
        rows.push([[name, Line::default()], figures(usage, Style::Faint)].concat());
    }
    let mut table = aligned(&rows);
    if !folder.is_empty() {
        table.insert(1, Line::default().pad(2).add(Style::Faint, format!("in {folder}")));
    }
    table
}

/// A row, what went wrong in the rest of its line, and the case's own prints below.
fn case_row(row: Line, case: &CaseOutcome, outcome: &Outcome, print_lines: usize, width: usize) -> Block {
    let verdict =
        (case.verdict != outcome.verdict && case.verdict != Verdict::Accepted).then(|| case.verdict.to_string());
    let message =
        case.message.as_deref().map(|message| Vec::from_iter(message.lines().take(3).map(str::trim)).join(" "));
    // The file is named above, and its path would fill the line.
    let message = message.map(|message| message.replace(&format!("{}:", outcome.solution), "line "));
    let words = Vec::from_iter(verdict.into_iter().chain(message)).join(": ");
    let room = width.saturating_sub(row.width + 2).max(20);
    let row = row.add(Style::Faint, format!("  {}", clipped(&words, room)));
    let printed = if print_lines > 0 { prints(&case.output, print_lines, width) } else { Vec::new() };
    [vec![row], indented(2, printed)].concat()
}

/// Every case with its figures. The prints of the one that is shown in full are left to that.
pub fn all_cases(outcome: &Outcome, in_full: Option<usize>, print_lines: usize, width: usize) -> Block {
    let cells = |case: &CaseOutcome| {
        let figures = (case.verdict != Verdict::Skipped).then(|| figures(case.usage, Style::Faint));
        [marked(case.verdict, &case.name)].into_iter().chain(figures.into_iter().flatten()).collect()
    };
    let rows = aligned(&Vec::from_iter(outcome.cases.iter().map(cells)));
    let row = |(index, (row, case))| {
        case_row(row, case, outcome, if in_full == Some(index) { 0 } else { print_lines }, width)
    };
    rows.into_iter().zip(&outcome.cases).enumerate().flat_map(row).collect()
}

/// A case's message, without the design call that it may begin with.
fn crash(case: &CaseOutcome) -> Option<&str> {
    let message = case.message.as_deref()?;
    Some(message.find("panicked at ").map_or(message, |start| &message[start..]))
}

/// The failed cases but the one that is shown in full, a line each.
pub fn other_failures(outcome: &Outcome, in_full: Option<usize>, width: usize) -> Block {
    let others =
        outcome.cases.iter().enumerate().filter(|(index, case)| case.failure.is_some() && in_full != Some(*index));
    // A crash that every case repeats, as a starter's is, is worth one line.
    let repeats = |case: &&CaseOutcome| {
        let featured = in_full.map(|index| &outcome.cases[index]);
        case.verdict == Verdict::RuntimeError
            && featured.is_some_and(|featured| (&featured.output, crash(featured)) == (&case.output, crash(case)))
    };
    let (alike, others): (Vec<_>, Vec<_>) = others.map(|(_, case)| case).partition(repeats);
    let shown = &others[..others.len().min(MOST_OTHER_FAILURES)];
    let names = aligned(&Vec::from_iter(
        shown.iter().map(|case| vec![marked(case.verdict, &clipped(&case.name, LONGEST_NAME))]),
    ));
    let rows = names.into_iter().zip(shown).flat_map(|(name, case)| case_row(name, case, outcome, 3, width));
    let skipped = outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
    let counts = [
        (!alike.is_empty()).then(|| format!("{} more failed in the same way", alike.len())),
        (others.len() > shown.len()).then(|| format!("… and {} more failed", others.len() - shown.len())),
        (skipped > 0 && in_full.is_some()).then(|| format!("- {} skipped", counted(skipped, "case"))),
    ];
    rows.chain(counts.into_iter().flatten().map(|count| Style::Faint.of(count))).collect()
}
