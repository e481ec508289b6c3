//! GitHub Actions: annotations on standard output, and the step summary.

use super::markdown;
use crate::report::describe;
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::{printable, printable_line, shortened};

/// GitHub shows ten errors of a step, cuts a message at 4,096 characters, and drops a summary over 1 MiB.
const MOST_ERRORS: usize = 10;
const LONGEST_MESSAGE: usize = 4000;
const LARGEST_SUMMARY: u64 = 1 << 20;

/// Text in which the runner obeys no command. A solution must not be able to guess `token`.
pub fn quoted(text: &str, token: u64) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines = text.strip_suffix('\n').unwrap_or(text);
    format!("::stop-commands::{token:016x}\n{lines}\n::{token:016x}::\n")
}

/// For a summary file that already holds `used` bytes.
pub fn step_summary(report: &Report, used: u64) -> String {
    markdown::render(report, LARGEST_SUMMARY.saturating_sub(used) as usize)
}

pub fn annotations(report: &Report) -> String {
    let mut text = String::new();
    if let Some(warning) = describe::sandbox_warning(report) {
        text += &of_judge("warning", warning);
    }
    for line in describe::passed_over(&report.lost_solutions(), false) {
        text += &of_judge("warning", &line);
    }
    let count = report.errors.len() + report.rejected().count();
    // If there are too many, the last one that GitHub shows counts the rest.
    let shown = if count > MOST_ERRORS { MOST_ERRORS - 1 } else { count };
    let errors = report.errors.iter().map(|error| of_judge("error", error));
    let rejections = report.rejected().map(of_solution);
    text.extend(errors.chain(rejections).take(shown));
    if count > shown {
        text += &of_judge("error", &format!("{} more; see the step summary", count - shown));
    }
    text
}

fn of_judge(level: &str, message: &str) -> String {
    annotation(level, &[property("title", "judge")], message)
}

fn of_solution(result: &SolutionResult) -> String {
    let mut properties = Vec::new();
    if let Some(file) = &result.solution {
        let line_of_case = describe::featured_case(result).and_then(|case| case.line);
        let line = result.line.or(line_of_case).unwrap_or(1);
        properties.push(property("file", file));
        properties.push(property("line", &line.to_string()));
    }
    properties.push(property("title", &format!("{}: {}", describe::title(result), describe::verdict_summary(result))));
    annotation("error", &properties, &describe::explanation(result))
}

fn annotation(level: &str, properties: &[String], message: &str) -> String {
    let message = shortened(&printable(message.trim_end()), LONGEST_MESSAGE);
    format!("::{level} {}::{}\n", properties.join(","), escaped(&message))
}

fn property(name: &str, value: &str) -> String {
    let value = escaped(&printable_line(value)).replace(':', "%3A").replace(',', "%2C");
    format!("{name}={value}")
}

fn escaped(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}
