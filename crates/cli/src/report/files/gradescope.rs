//! Gradescope's `results.json`, with a test for each solution.

use crate::report::describe::{self, rounded_score};
use judge_engine::judging::Verdict;
use judge_engine::saved::{FULL_SCORE, Report, SolutionResult};
use judge_model::support::text::{printable, printable_line};
use serde_json::{Value, json};

pub fn render(report: &Report) -> String {
    // Unless it is told that this is text, Gradescope renders it as HTML.
    let mut results = json!({"output": printable(&overview(report)), "output_format": "text", "visibility": "visible"});
    // With no score the run counts as the grader's failure, and not as the student's zero.
    if report.errors.is_empty() {
        let is_one_student = report.class.as_ref().is_some_and(|class| class.submissions.len() == 1);
        results["score"] = total_score(report).into();
        results["tests"] = report.results.iter().map(|result| test(result, is_one_student)).collect();
    }
    super::json::render(&results)
}

fn overview(report: &Report) -> String {
    let mut lines = vec![describe::tally(report)];
    lines.extend(describe::sandbox_warning(report).map(String::from));
    lines.extend(report.errors.iter().map(|error| format!("error: {error}")));
    lines.extend(report.unmatched.iter().map(|path| format!("{path} matches no problem")));
    lines.extend(describe::passed_over(&report.passed_over, true));
    lines.join("\n")
}

fn total_score(report: &Report) -> f64 {
    // `sum` would give -0.0 for a report with no results.
    let total = report.results.iter().fold(0.0, |sum, result| sum + score(result));
    rounded_score(total, report.results.iter().map(describe::max_score).sum())
}

/// Only `grade` weighs cases. In the reports of other commands they count equally.
fn score(result: &SolutionResult) -> f64 {
    match result.score {
        Some(score) => score,
        None => FULL_SCORE * result.passed as f64 / result.total.max(1) as f64,
    }
}

fn test(result: &SolutionResult, is_one_student: bool) -> Value {
    let name = if is_one_student { result.problem.clone() } else { describe::title(result) };
    let output = format!("{}\n{}", describe::verdict_summary(result), describe::explanation(result));
    json!({
        "name": printable_line(&name),
        "name_format": "text",
        "score": rounded_score(score(result), describe::max_score(result)),
        "max_score": describe::max_score(result),
        "status": if result.verdict == Verdict::Accepted { "passed" } else { "failed" },
        "output": printable(&output),
        "output_format": "text",
        "visibility": "visible",
    })
}
