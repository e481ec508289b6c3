//! An operation's events, with each outcome ready to be drawn.

use super::cases;
use judge_engine::judging::{CaseOutcome, Outcome, Usage, Verdict};
use judge_engine::language::language_of;
use judge_engine::operations::Event;
use judge_model::problem::Problem;
use judge_model::support::text::{bytes, duration, shortened};
use serde_json::{Value as Json, json};

/// Each case that is drawn must be parsed, and a submission may fail a hundred large ones.
const MOST_DRAWN: usize = 100;
const MOST_LARGE_DRAWN: usize = 3;
const LARGE_INPUT_BYTES: usize = 20_000;
/// A longer input is not sent as text, so it can be neither tried again nor saved from the page.
const LONGEST_INPUT_BYTES: usize = 1 << 20;
const LONGEST_PRINTS: usize = 20_000;

/// None for one that the page has no use for.
pub fn event(event: Event) -> Option<Json> {
    match event {
        Event::Judged { outcomes } => Some(json!({"event": "judged", "outcome": outcome(outcomes.first()?)})),
        Event::CaseAdded { name, path, .. } => Some(json!({"event": "case-added", "name": name, "path": path})),
        Event::InputsPassed { count } => Some(json!({"event": "inputs-passed", "count": count})),
        Event::CaseJudged { verdict, total } => {
            Some(json!({"event": "case-judged", "verdict": verdict, "total": total}))
        }
        Event::LateNote { note } => Some(json!({"event": "late-note", "note": note})),
        Event::Mock(mock) => Some(json!({"event": "mock", "mock": mock})),
        Event::Note { message } => Some(json!({"event": "note", "message": message})),
        Event::Warning { message } => Some(json!({"event": "warning", "message": message})),
        Event::Error(error) => Some(json!({"event": "error", "message": error.message})),
        Event::Selected { .. } | Event::Advanced { .. } | Event::AnswerRefused { .. } | Event::Progress(_) => None,
    }
}

fn outcome(outcome: &Outcome) -> Json {
    let cases = cases_to_draw(outcome).into_iter().map(|(case, input)| one_case(&outcome.problem, case, input));
    let goal = &outcome.problem.goal;
    json!({
        "verdict": outcome.verdict,
        "message": outcome.message,
        "line": outcome.line,
        "passed": outcome.passed(),
        "usage": usage(outcome.worst_usage()),
        "reference": reference_usage(outcome),
        "total": outcome.cases.len(),
        "skipped": outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count(),
        "cases": Vec::from_iter(cases),
        "notes": outcome.notes,
        "growth": outcome.profile.as_ref().map(|profile| json!({"profile": profile, "goal": [goal.time, goal.space]})),
    })
}

/// With its language, because figures from another one do not compare.
fn reference_usage(outcome: &Outcome) -> Option<Json> {
    let language = language_of(outcome.problem.reference.as_ref()?)?;
    Some(json!({"language": language.name(), "usage": usage(outcome.reference?)}))
}

/// Each with its input: the featured failure, the other failures from the smallest up, and the visible cases that passed.
fn cases_to_draw(outcome: &Outcome) -> Vec<(&CaseOutcome, &str)> {
    let mut failed = Vec::new();
    let mut passed = Vec::new();
    for case in &outcome.cases {
        if let Some(failure) = &case.failure {
            failed.push((case, &*failure.input));
        } else if let Some([input, _]) = &case.answered {
            passed.push((case, &**input));
        }
    }
    failed.sort_by_key(|(case, input)| (case.verdict != outcome.verdict, input.len()));

    let mut drawn = Vec::new();
    let mut large = 0;
    for (case, input) in failed.into_iter().chain(passed) {
        let is_large = input.len() > LARGE_INPUT_BYTES;
        large += usize::from(is_large);
        if !is_large || large <= MOST_LARGE_DRAWN {
            drawn.push((case, input));
        }
    }
    drawn.truncate(MOST_DRAWN);
    drawn
}

fn one_case(problem: &Problem, case: &CaseOutcome, input: &str) -> Json {
    let rows = match &case.failure {
        Some(failure) => cases::failed(problem, failure, case.verdict),
        None => cases::input_and_answer(problem, input, case.answered.as_ref().map(|[_, answer]| &**answer)),
    };
    let text = if input.len() <= LONGEST_INPUT_BYTES { Some(problem.signature.input_lines(input)) } else { None };
    let failure = case.failure.as_ref();
    json!({
        "name": case.name,
        "verdict": case.verdict,
        "usage": usage(case.usage),
        "message": case.message,
        "line": case.line,
        "by_checker": failure.is_some_and(|failure| failure.by_checker),
        "reason": failure.and_then(|failure| failure.reason.as_ref()),
        "printed": shortened(&case.output, LONGEST_PRINTS),
        "input": text,
        "is_stored": problem.cases.iter().any(|stored| *stored.input == *input),
        "rows": rows,
    })
}

pub(super) fn usage(usage: Usage) -> String {
    format!("{}, {}", duration(usage.time), bytes(usage.memory))
}
