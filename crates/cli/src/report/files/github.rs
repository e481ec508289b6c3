//! GitHub Actions: annotations on standard output, and the step summary.

use super::account::{self, sandbox_warning};
use super::markdown;
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::{printable, printable_line, shortened};

/// GitHub shows ten errors of a step, cuts a message at 4,096 characters, and drops a summary over 1 MiB.
const MOST_ERRORS: usize = 10;
const LONGEST_MESSAGE: usize = 4000;
const LARGEST_SUMMARY: u64 = 1 << 20;

/// Text in which the runner obeys no command. A solution must not be able to guess `token`.
pub fn quoted(text: &str, token: u64) -> String {
    match text {
        "" => String::new(),
        _ => format!("::stop-commands::{token:016x}\n{}\n::{token:016x}::\n", text.strip_suffix('\n').unwrap_or(text)),
    }
}

/// For a summary file that already holds `used` bytes.
pub fn step_summary(report: &Report, used: u64) -> String {
    markdown::render(report, LARGEST_SUMMARY.saturating_sub(used) as usize)
}

pub fn annotations(report: &Report) -> String {
    let general = |level: &str, message: &str| command(level, &[("title", "judge".into())], message);
    let count = report.errors.len() + report.rejected().count();
    let shown = if count > MOST_ERRORS { MOST_ERRORS - 1 } else { count };
    let errors = report.errors.iter().map(|error| general("error", error)).chain(report.rejected().map(annotation));
    let rest = (count > shown).then(|| general("error", &format!("{} more; see the step summary", count - shown)));
    let warning = sandbox_warning(report).map(|warning| general("warning", warning));
    warning.into_iter().chain(errors.take(shown)).chain(rest).collect()
}

fn annotation(result: &SolutionResult) -> String {
    let line = result.line.or(account::featured(result).and_then(|case| case.line)).unwrap_or(1);
    let place = result.solution.iter().flat_map(|file| [("file", file.clone()), ("line", line.to_string())]);
    let title = ("title", format!("{}: {}", account::title(result), account::standing(result)));
    command("error", &Vec::from_iter(place.chain([title])), &account::of_result(result, false))
}

fn command(level: &str, properties: &[(&str, String)], message: &str) -> String {
    let escaped = |text: &str| text.replace('%', "%25").replace('\n', "%0A");
    let property = |(name, value): &(&str, String)| {
        format!("{name}={}", escaped(&printable_line(value)).replace(':', "%3A").replace(',', "%2C"))
    };
    let properties = Vec::from_iter(properties.iter().map(property)).join(",");
    format!("::{level} {properties}::{}\n", escaped(&shortened(&printable(message.trim_end()), LONGEST_MESSAGE)))
}
