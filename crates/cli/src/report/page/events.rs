//! An operation's events, with each outcome ready to be drawn.

use super::cases::{self, Rows};
use judge_engine::judging::{CaseOutcome, Outcome, Usage};
use judge_engine::operations::Event;
use judge_model::problem::Problem;
use judge_model::support::text::{bytes, duration, shortened};
use serde_json::{Value as Json, json};

/// Besides the featured one. Each case that is drawn must be parsed, and a submission may fail a hundred large ones.
const MOST_DRAWN: usize = 60;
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
        Event::Selected { .. } | Event::Advanced { .. } | Event::AnswerRefused { .. } | Event::Progress(_) => None,
        other => Some(json!(other)),
    }
}

fn outcome(outcome: &Outcome) -> Json {
    let featured = outcome.featured();
    let mut cases = Vec::new();
    let (mut drawn, mut large_drawn) = (0, 0);
    for (index, case) in outcome.cases.iter().enumerate() {
        let input = input_of(case);
        let is_large = input.is_some_and(|input| input.len() > LARGE_INPUT_BYTES);
        let has_room = drawn < MOST_DRAWN && (!is_large || large_drawn < MOST_LARGE_DRAWN);
        let shown_input = input.filter(|_| has_room || featured == Some(index));
        if shown_input.is_some() {
            drawn += 1;
            large_drawn += usize::from(is_large);
        }
        cases.push(one_case(&outcome.problem, case, shown_input));
    }
    let goal = &outcome.problem.goal;
    json!({
        "verdict": outcome.verdict,
        "message": outcome.message,
        "line": outcome.line,
        "passed": outcome.passed(),
        "usage": usage(outcome.worst_usage()),
        "reference": outcome.reference.map(usage),
        "featured": featured,
        "cases": cases,
        "notes": outcome.notes,
        "growth": outcome.profile.as_ref().map(|profile| json!({"profile": profile, "goal": [goal.time, goal.space]})),
    })
}

/// None for a hidden case that passed, and for one that was skipped.
fn input_of(case: &CaseOutcome) -> Option<&str> {
    match (&case.failure, &case.answered) {
        (Some(failure), _) => Some(&failure.input),
        (None, Some([input, _])) => Some(input),
        (None, None) => None,
    }
}

/// It is drawn only if its `input` is given.
fn one_case(problem: &Problem, case: &CaseOutcome, input: Option<&str>) -> Json {
    let rows = match (input, &case.failure, &case.answered) {
        (Some(_), Some(failure), _) => cases::failed(problem, failure, case.verdict),
        (Some(input), None, Some([_, answer])) => cases::input_and_answer(problem, input, Some(answer)),
        _ => Rows::new(),
    };
    let input = input.filter(|input| input.len() <= LONGEST_INPUT_BYTES);
    let failure = case.failure.as_ref();
    json!({
        "name": case.name,
        "verdict": case.verdict,
        "usage": usage(case.usage),
        "hidden": case.hidden,
        "message": case.message,
        "line": case.line,
        "by_checker": failure.is_some_and(|failure| failure.by_checker),
        "reason": failure.and_then(|failure| failure.reason.as_ref()),
        "printed": shortened(&case.output, LONGEST_PRINTS),
        "input": input.map(|input| problem.signature.input_lines(input)),
        "is_stored": input.is_some_and(|input| problem.cases.iter().any(|stored| *stored.input == *input)),
        "rows": rows,
    })
}

pub(super) fn usage(usage: Usage) -> String {
    format!("{}, {}", duration(usage.time), bytes(usage.memory))
}
