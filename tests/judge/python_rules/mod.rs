//! Rules files in Python. The examples of docs/reference/python-rules.md are among those that are tried.

mod chance;
mod commands;
mod mistakes;
mod shapes;

use crate::harness::{Project, Ran};
use serde_json::{Value, json};

fn example_rules(problem: &str) -> String {
    crate::manual::example(&format!("problems/rules/{problem}.py"))
}

/// A workspace with the problem `p`, whose reference is `right.py`.
fn workspace(mut problem: Value, rules: &str, reference: &str) -> Project {
    problem["id"] = "p".into();
    problem["reference"] = "right.py".into();
    let project = Project::new();
    project.write("problems/p.json", problem.to_string());
    project.write("problems/rules/p.py", rules).write("right.py", reference);
    project
}

/// The keys of a problem file that make a few small cases, and no others.
fn with_few_generated_cases(mut problem: Value) -> Value {
    problem["generated"] = json!([{"size": "small", "count": 8}]);
    problem["sweep"] = 0.into();
    problem
}

fn judge_file(project: &Project, command: &str, solution: &str) -> Ran {
    project.write("mine.py", solution).judge(&[command, "mine.py", "--problem", "p"])
}

/// `f(x)`, whose one case expects an answer that `ECHO` does not give.
fn echo_problem(kind: &str, input: Value, expected: Value) -> Value {
    let function = json!({"name": "f", "params": [{"name": "x", "type": kind}], "returns": kind});
    json!({"function": function, "cases": [{"input": [input], "expected": expected}]})
}

const ECHO: &str = "def f(x):\n  return x";
