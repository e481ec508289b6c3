//! A saved result in plain words, for every report to share. The text is raw: each format makes it safe.

use crate::judging::Verdict;
use crate::report::saved::{CaseResult, Report, SolutionResult};
use crate::support::text::shortened;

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

impl CaseResult {
    pub fn failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::Skipped)
    }

    pub fn headline(&self) -> String {
        let kind = if self.hidden { "hidden case" } else { "case" };
        let message = self.message.as_ref().map(|message| format!(": {}", shortened(message, LONGEST_TEXT)));
        format!("{kind} {}: {}{}", self.name, self.verdict, message.unwrap_or_default())
    }

    /// The headline, and a line for each value.
    pub fn account(&self) -> String {
        let values = [("input:   ", &self.input), ("expected:", &self.expected), ("actual:  ", &self.actual)];
        let line = |(label, value): (&str, &Option<Box<serde_json::value::RawValue>>)| {
            Some(format!("{label} {}\n", shortened(value.as_ref()?.get(), LONGEST_VALUE)))
        };
        let returned = self.returned.map(|count| format!("returned: {count}\n"));
        format!("{}\n", self.headline()) + &String::from_iter(values.into_iter().filter_map(line).chain(returned))
    }

    pub fn prints(&self) -> Option<String> {
        self.output.as_ref().filter(|output| !output.is_empty()).map(|output| shortened(output, LONGEST_TEXT))
    }
}

impl SolutionResult {
    /// Different for each result of a report.
    pub fn title(&self) -> String {
        match (&self.submission, &self.solution) {
            (Some(submission), _) => format!("{submission}/{}", self.problem),
            (None, solution) => solution.as_ref().unwrap_or(&self.problem).clone(),
        }
    }

    /// Such as "wrong-answer, 11 of 12 cases passed".
    pub fn standing(&self) -> String {
        match self.verdict {
            Verdict::Missing | Verdict::CompileError => self.verdict.to_string(),
            verdict => format!("{verdict}, {} of {} cases passed", self.passed, self.total),
        }
    }

    /// The failed case that shows the most in the least room.
    pub fn featured(&self) -> Option<&CaseResult> {
        let size = |case: &CaseResult| case.input.as_ref().map(|input| input.get().len());
        let failed = self.cases.iter().filter(|case| case.failed());
        failed.min_by_key(|case| (size(case).is_none(), case.verdict != self.verdict, size(case)))
    }

    /// Whether its account says more than its cell in a table does.
    pub fn has_more_to_say(&self) -> bool {
        !self.notes.is_empty() || !matches!(self.verdict, Verdict::Accepted | Verdict::Missing)
    }

    /// Why it failed, by its featured case or by every failed one, and the notes on it. It may be empty.
    pub fn account(&self, every_case: bool) -> String {
        let absent = (self.verdict == Verdict::Missing).then(|| format!("no file solves {}", self.problem));
        let mut lines = Vec::from_iter(self.message.clone().or(absent));
        let all_failed = || self.cases.iter().filter(|case| case.failed()).collect();
        for case in if every_case { all_failed() } else { Vec::from_iter(self.featured()) } {
            lines.push(case.account());
            lines.extend(
                case.prints().map(|prints| format!("printed:  {}", prints.trim_end().replace('\n', "\n          "))),
            );
        }
        lines.extend(self.growth.iter().map(|growth| format!("growth: time {}, space {}", growth.time, growth.space)));
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}
