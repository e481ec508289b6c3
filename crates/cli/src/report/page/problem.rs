//! A problem as the learner reads it, and the help that is sent only on request.

use super::cases;
use crate::report::practice::statement::{goal, judging_rules};
use crate::report::practice::{Spoilers, constraints};
use judge_engine::workspace::Solution;
use judge_model::problem::{Case, Problem};
use serde_json::{Value as Json, json};

pub fn problem(problem: &Problem, examples: &[Case], spoilers: Spoilers) -> Json {
    let mut statement = json!({
        "id": problem.id,
        "number": problem.number,
        "title": problem.title,
        "difficulty": problem.difficulty,
        "markdown": problem.statement,
        "examples": Vec::from_iter(examples.iter().map(|case| example(problem, case))),
        "constraints": constraints::lines(&problem.constraints),
        "judging": judging_rules(problem),
        "spoilers": null,
    });
    if spoilers == Spoilers::Shown {
        statement["spoilers"] = json!({"topics": problem.topics, "goal": goal(problem), "hints": problem.hints});
    }
    statement
}

fn example(problem: &Problem, case: &Case) -> Json {
    let answer = case.expected.first().map(|answer| &**answer);
    json!({
        "input": problem.signature.input_lines(&case.input),
        "rows": cases::input_and_answer(problem, &case.input, answer),
        "explanation": case.explanation,
    })
}

pub fn teaching(problem: &Problem, editorial: Option<&str>, approaches: &[Solution]) -> Json {
    let listing = |solution: &Solution| json!({"path": solution.source.path, "language": solution.language.name(), "text": solution.source.text});
    json!({"tags": problem.tags, "editorial": editorial, "approaches": Vec::from_iter(approaches.iter().map(listing))})
}
