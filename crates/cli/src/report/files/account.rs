//! A saved result in plain words, for every report to share. The text is raw: each format makes it safe.

use judge_engine::judging::Verdict;
use judge_engine::saved::{CaseResult, Report, SolutionResult};
use judge_model::support::text::shortened;

const LONGEST_VALUE: usize = 600;
const LONGEST_TEXT: usize = 2000;

pub fn sandbox_warning(report: &Report) -> Option<&'static str> {
    let warning = "Graded without the sandbox (--no-sandbox): solutions could read the answers and change files.";
    (report.sandbox == Some(false)).then_some(warning)
}

/// To two decimal places, but never rounded up to full marks.
pub fn points(score: f64, most: f64) -> f64 {
    let hundredths = (score * 100.0).round();
    (if score < most { hundredths.min(most * 100.0 - 1.0) } else { hundredths }) / 100.0
}

/// Such as "3 of 5 accepted".
pub fn tally(report: &Report) -> String {
    let shard = report.shard.as_ref().map(|shard| format!(" in shard {}/{}", shard.index, shard.count));
    let all = report.results.len();
    format!("{} of {all} accepted{}", all - report.rejected().count(), shard.unwrap_or_default())
}

pub fn failed(case: &CaseResult) -> bool {
    !matches!(case.verdict, Verdict::Accepted | Verdict::Skipped)
}

pub fn headline(case: &CaseResult) -> String {
    let kind = if case.hidden { "hidden case" } else { "case" };
    let message = case.message.as_ref().map(|message| format!(": {}", shortened(message, LONGEST_TEXT)));
    format!("{kind} {}: {}{}", case.name, case.verdict, message.unwrap_or_default())
}

/// The headline, and a line for each value.
pub fn of_case(case: &CaseResult) -> String {
    let values = [("input:   ", &case.input), ("expected:", &case.expected), ("actual:  ", &case.actual)];
    let line = |(label, value): (&str, &Option<Box<serde_json::value::RawValue>>)| {
        Some(format!("{label} {}\n", shortened(value.as_ref()?.get(), LONGEST_VALUE)))
    };
    let returned = case.returned.map(|count| format!("returned: {count}\n"));
    format!("{}\n", headline(case)) + &String::from_iter(values.into_iter().filter_map(line).chain(returned))
}

pub fn prints(case: &CaseResult) -> Option<String> {
    case.output.as_ref().filter(|output| !output.is_empty()).map(|output| shortened(output, LONGEST_TEXT))
}

/// Different for each result of a report.
pub fn title(result: &SolutionResult) -> String {
    match (&result.submission, &result.solution) {
        (Some(submission), _) => format!("{submission}/{}", result.problem),
        (None, solution) => solution.as_ref().unwrap_or(&result.problem).clone(),
    }
}

/// Such as "wrong-answer, 11 of 12 cases passed".
pub fn standing(result: &SolutionResult) -> String {
    match result.verdict {
        Verdict::Missing | Verdict::CompileError => result.verdict.to_string(),
        verdict => format!("{verdict}, {} of {} cases passed", result.passed, result.total),
    }
}

/// The failed case that shows the most in the least room.
pub fn featured(result: &SolutionResult) -> Option<&CaseResult> {
    let size = |case: &CaseResult| case.input.as_ref().map(|input| input.get().len());
    let failures = result.cases.iter().filter(|case| failed(case));
    failures.min_by_key(|case| (size(case).is_none(), case.verdict != result.verdict, size(case)))
}

/// Whether its account says more than its cell in a table does.
pub fn has_more_to_say(result: &SolutionResult) -> bool {
    !result.notes.is_empty() || !matches!(result.verdict, Verdict::Accepted | Verdict::Missing)
}

/// Why it failed, by its featured case or by every failed one, and the notes on it. It may be empty.
pub fn of_result(result: &SolutionResult, every_case: bool) -> String {
    let absent = (result.verdict == Verdict::Missing).then(|| format!("no file solves {}", result.problem));
    let mut lines = Vec::from_iter(result.message.clone().or(absent));
    let all_failed = || result.cases.iter().filter(|case| failed(case)).collect();
    for case in if every_case { all_failed() } else { Vec::from_iter(featured(result)) } {
        lines.push(of_case(case));
        lines.extend(
            prints(case).map(|prints| format!("printed:  {}", prints.trim_end().replace('\n', "\n          "))),
        );
    }
    lines.extend(result.growth.iter().map(|growth| format!("growth: time {}, space {}", growth.time, growth.space)));
    lines.extend(result.notes.iter().map(|note| format!("note: {note}")));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
