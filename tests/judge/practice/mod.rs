//! The practice loop: from `init` to `stats`.

mod browsing;
mod debugging;
mod history;
mod mocks;
mod session;
mod spellings;
mod starting;
mod teaching;
mod watching;

use crate::harness::Project;
use serde_json::json;

const MINE: &str = "solutions/twice/mine.rs";
const RIGHT: &str = "impl Solution {\n    pub fn twice(n: i32) -> i32 {\n        n * 2\n    }\n}\n";
const WRONG: &str = "impl Solution {\n    pub fn twice(n: i32) -> i32 {\n        n + 2\n    }\n}\n";

/// Adds a problem to the list `drills`. Its time limit outlasts any test.
fn add_drill(project: &Project, id: &str, difficulty: &str) {
    let problem = json!({
        "id": id, "difficulty": difficulty, "topics": ["Warm-ups"], "lists": ["drills"],
        "statement": "Double `n`.", "hints": ["Think of pairs.", "Add it to itself."],
        "function": {"name": "twice", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
        "limits": {"time_ms": 600_000},
        "cases": [
            {"name": "secret", "input": [4321], "expected": 8642, "hidden": true},
            {"name": "two", "input": [2], "expected": 4},
            {"name": "many", "input": [617], "expected": 1234},
            {"name": "third", "input": [555], "expected": 1110},
        ],
    });
    project.write(&format!("problems/{id}.json"), problem.to_string());
}

/// A workspace with the problem `twice`.
fn drill() -> Project {
    let project = Project::new();
    add_drill(&project, "twice", "easy");
    project
}

/// The ids that `judge list` gives with these arguments.
fn listed(project: &Project, arguments: &[&str]) -> Vec<String> {
    let report = project.judge(&[&["list", "--format", "json"], arguments].concat()).exits(0).json();
    assert_eq!(report["format"], 1);
    report["problems"].as_array().unwrap().iter().map(|problem| problem["id"].as_str().unwrap().into()).collect()
}
