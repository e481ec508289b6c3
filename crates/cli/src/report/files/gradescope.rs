//! Gradescope's `results.json`, with a test for each solution.

use super::account::{self, points, sandbox_warning, tally};
use judge_engine::judging::Verdict;
use judge_engine::saved::{FULL_SCORE, Report, SolutionResult};
use judge_model::support::text::{printable, printable_line};
use serde_json::{Value, json};

pub fn render(report: &Report) -> String {
    let mut lines = vec![tally(report)];
    lines.extend(sandbox_warning(report).map(String::from));
    lines.extend(report.errors.iter().map(|error| format!("error: {error}")));
    lines.extend(report.unmatched.iter().map(|path| format!("{path} matches no problem")));
    // Unless it is told that this is text, Gradescope renders it as HTML.
    let mut results = json!({"output": printable(&lines.join("\n")), "output_format": "text", "visibility": "visible"});
    // With no score the run counts as the grader's failure, and not as the student's zero.
    if report.errors.is_empty() {
        let is_one_student = report.class.as_ref().is_some_and(|class| class.submissions.len() == 1);
        let most = FULL_SCORE * report.results.len() as f64;
        results["score"] = points(report.results.iter().fold(0.0, |sum, result| sum + score(result)), most).into();
        results["tests"] = report.results.iter().map(|result| test(result, is_one_student)).collect();
    }
    super::json(&results)
}

/// Only `grade` weighs cases.
fn score(result: &SolutionResult) -> f64 {
    result.score.unwrap_or(FULL_SCORE * result.passed as f64 / result.total.max(1) as f64)
}

fn test(result: &SolutionResult, is_one_student: bool) -> Value {
    json!({
        "name": printable_line(&if is_one_student { result.problem.clone() } else { account::title(result) }),
        "name_format": "text",
        "score": points(score(result), FULL_SCORE),
        "max_score": FULL_SCORE,
        "status": if result.verdict == Verdict::Accepted { "passed" } else { "failed" },
        "output": printable(&format!("{}\n{}", account::standing(result), account::of_result(result, false))),
        "output_format": "text",
        "visibility": "visible",
    })
}
