//! A saved result in plain words, for every report to share. The text is raw: each format makes it safe.

use judge_engine::judging::Verdict;
use judge_engine::saved::{CaseResult, FULL_SCORE, Report, SolutionResult};
use judge_engine::workspace::PassedOver;
use judge_model::support::text::{counted, printable_line, shortened};

const LONGEST_VALUE: usize = 600;
const LONGEST_TEXT: usize = 2000;
const MOST_PASSED_OVER: usize = 5;

pub fn sandbox_warning(report: &Report) -> Option<&'static str> {
    let warning = "Graded without the sandbox (--no-sandbox): solutions could read the answers and change files.";
    (report.sandbox == Some(false)).then_some(warning)
}

/// A line for each file that is not used, those that may be solutions first. Only `verbose` gives more than a few.
pub fn passed_over(files: &[PassedOver], verbose: bool) -> Vec<String> {
    let mut files: Vec<&PassedOver> = files.iter().collect();
    files.sort_by_key(|file| !file.may_be_solution);
    let shown = if verbose { files.len() } else { files.len().min(MOST_PASSED_OVER) };
    let mut lines: Vec<String> = files[..shown].iter().map(|file| printable_line(&file.sentence())).collect();
    if shown < files.len() {
        lines.push(format!("… and {}", counted(files.len() - shown, "more unused file")));
    }
    lines
}

/// To two decimal places, but never rounded up to full marks.
pub fn rounded_score(score: f64, full_marks: f64) -> f64 {
    let mut hundredths = (score * 100.0).round();
    if score < full_marks {
        hundredths = hundredths.min((full_marks * 100.0).round() - 1.0).max(0.0);
    }
    hundredths / 100.0
}

pub fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

pub fn max_score(result: &SolutionResult) -> f64 {
    result.max_score.unwrap_or(FULL_SCORE)
}

/// That of a result of `grade`, rounded.
pub fn score(result: &SolutionResult) -> f64 {
    rounded_score(result.score.unwrap_or_default(), max_score(result))
}

/// Such as "26 of 40".
pub fn points(result: &SolutionResult) -> String {
    format!("{} of {}", score(result), max_score(result))
}

/// Such as "3 of 5 accepted".
pub fn tally(report: &Report) -> String {
    let all = report.results.len();
    let accepted = report.results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
    match &report.shard {
        Some(shard) => format!("{accepted} of {all} accepted in shard {}/{}", shard.index, shard.count),
        None => format!("{accepted} of {all} accepted"),
    }
}

/// Its name, its verdict and its message.
pub fn case_headline(case: &CaseResult) -> String {
    let kind = if case.hidden { "hidden case" } else { "case" };
    let mut headline = format!("{kind} {}: {}", case.name, case.verdict);
    if let Some(message) = &case.message {
        headline += &format!(": {}", shortened(message, LONGEST_TEXT));
    }
    headline
}

/// The headline, and a line for each value.
pub fn case_details(case: &CaseResult) -> String {
    let mut text = case_headline(case) + "\n";
    for (label, value) in [("input:", &case.input), ("expected:", &case.expected), ("actual:", &case.actual)] {
        if let Some(value) = value {
            text += &format!("{label:<9} {}\n", shortened(value.get(), LONGEST_VALUE));
        }
    }
    if let Some(count) = case.returned {
        text += &format!("returned: {count}\n");
    }
    text
}

/// None if it printed nothing.
pub fn prints(case: &CaseResult) -> Option<String> {
    match case.output.as_deref() {
        None | Some("") => None,
        Some(output) => Some(shortened(output, LONGEST_TEXT)),
    }
}

/// Different for each result of a report.
pub fn title(result: &SolutionResult) -> String {
    match (&result.submission, &result.solution) {
        (Some(submission), _) => format!("{submission}/{}", result.problem),
        (None, Some(solution)) => solution.clone(),
        (None, None) => result.problem.clone(),
    }
}

/// Such as "wrong-answer, 11 of 12 cases passed".
pub fn verdict_summary(result: &SolutionResult) -> String {
    match result.verdict {
        Verdict::Missing | Verdict::CompileError | Verdict::Unchecked => result.verdict.to_string(),
        // Many cases of a lost group are never run, so their count would mislead.
        verdict if !result.groups.is_empty() => format!("{verdict}, {} points", points(result)),
        verdict => format!("{verdict}, {} of {} cases passed", result.passed, result.total),
    }
}

fn failed_cases(result: &SolutionResult) -> impl Iterator<Item = &CaseResult> {
    result.cases.iter().filter(|case| case.verdict.is_rejection())
}

/// The failed case that shows the most in the least room.
pub fn featured_case(result: &SolutionResult) -> Option<&CaseResult> {
    failed_cases(result).min_by_key(|case| {
        let is_concealed = case.input.is_none();
        let failed_in_another_way = case.verdict != result.verdict;
        let input_size = case.input.as_ref().map(|input| input.get().len());
        (is_concealed, failed_in_another_way, input_size)
    })
}

/// Whether its explanation says more than its cell in a table does.
pub fn needs_explanation(result: &SolutionResult) -> bool {
    !result.notes.is_empty() || !matches!(result.verdict, Verdict::Accepted | Verdict::Missing)
}

/// Why it failed, by its featured case, and the notes on it. It may be empty.
pub fn explanation(result: &SolutionResult) -> String {
    explanation_by(result, featured_case(result))
}

/// The same, by every failed case.
pub fn full_explanation(result: &SolutionResult) -> String {
    explanation_by(result, failed_cases(result))
}

fn explanation_by<'a>(result: &SolutionResult, cases: impl IntoIterator<Item = &'a CaseResult>) -> String {
    let mut parts = Vec::new();
    if let Some(message) = &result.message {
        parts.push(message.clone());
    } else if result.verdict == Verdict::Missing {
        parts.push(format!("no file solves {}", result.problem));
    }
    // Where no case was run, the message is the reason for every group.
    let has_run = !matches!(result.verdict, Verdict::Missing | Verdict::CompileError);
    for group in &result.groups {
        if has_run && let Some(reason) = &group.reason {
            parts.push(format!("lost {} ({} points): {reason}", group.name, hundredths(group.max_score)));
        }
    }
    for case in cases {
        parts.push(case_details(case));
        if let Some(prints) = prints(case) {
            parts.push(format!("printed:  {}", prints.trim_end().replace('\n', "\n          ")));
        }
    }
    if let Some(growth) = &result.growth {
        parts.push(format!("growth: time {}, space {}", growth.time, growth.space));
    }
    for note in &result.notes {
        parts.push(format!("note: {note}"));
    }
    parts.iter().map(|part| part.trim_end().to_owned() + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_full_marks_are_shown_as_full_marks() {
        assert_eq!(rounded_score(200.0 / 3.0, 100.0), 66.67);
        assert_eq!(rounded_score(99.999, 100.0), 99.99);
        assert_eq!(rounded_score(100.0, 100.0), 100.0);
        assert_eq!(rounded_score(99.999, 200.0), 100.0);
    }
}
