//! `grade`, `merge`, `doctor`, the report files and the sandbox.

mod concealing;
mod doctor;
mod installing;
#[cfg(target_os = "linux")]
mod integrations;
mod merging;
mod neighbours;
mod reports;
#[cfg(target_os = "linux")]
mod sandbox;
mod scores;
mod submissions;

use crate::harness::{Project, Ran};
use serde_json::Value;

/// The input of the hidden case.
const SECRET: &str = "7654321";

/// Its weights add up to 10: 1, 1, 2 and 2 for the visible cases, and 4 for the hidden one.
const DOUBLE_IT: &str = r#"{
  "id": "double-it", "lists": ["week-1"],
  "function": {"name": "doubleIt", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
  "limits": {"time_ms": 200},
  "cases": [
    {"name": "one", "input": [1], "expected": 2},
    {"name": "two", "input": [2], "expected": 4},
    {"name": "three", "input": [3], "expected": 6, "weight": 2},
    {"name": "four", "input": [4], "expected": 8, "weight": 2}
  ]
}"#;

const WITHHELD: &str = r#"{"extends": "double-it",
  "cases": [{"name": "large", "input": [7654321], "expected": 15308642, "weight": 4}]}"#;

const RIGHT: &str = "n * 2";
/// Right only for 2.
const WRONG: &str = "n + 2";

const KINDS: [&str; 5] = ["json", "junit", "markdown", "gradescope", "csv"];

fn solution(body: &str) -> String {
    format!("impl Solution {{\n    pub fn double_it(n: i32) -> i32 {{\n        {body}\n    }}\n}}\n")
}

/// A workspace with `double-it`, and a folder in `class/` for each name with its solution's body.
fn course(class: &[(&str, &str)]) -> Project {
    let project = Project::new();
    project.write("problems/double-it.json", DOUBLE_IT).write("problems/double-it.hidden.json", WITHHELD);
    for (name, body) in class {
        project.write(&format!("class/{name}/double_it.rs"), solution(body));
    }
    project
}

impl Project {
    /// Runs a command line that is split at spaces, with `class/*` expanded as a shell would.
    fn shell(&self, line: &str) -> Ran {
        let folders = std::fs::read_dir(self.path("class")).into_iter().flatten().flatten();
        let class: Vec<String> = folders.map(|folder| format!("class/{}", folder.file_name().display())).collect();
        let expand = |word| if word == "class/*" { class.iter().map(String::as_str).collect() } else { vec![word] };
        self.judge(&Vec::from_iter(line.split(' ').flat_map(expand)))
    }

    /// Runs a command that writes each kind of report to `out/KIND`.
    fn with_reports(&self, line: &str) -> Ran {
        self.shell(&KINDS.iter().fold(line.to_owned(), |line, kind| format!("{line} --report {kind}=out/{kind}")))
    }

    fn report(&self, kind: &str) -> String {
        self.read(&format!("out/{kind}"))
    }
}

fn results(report: &Value) -> &[Value] {
    report["results"].as_array().unwrap()
}

/// Each result as "submission verdict score".
fn grades(report: &Value) -> Vec<String> {
    let grade = |result: &Value| {
        let [name, verdict] = ["submission", "verdict"].map(|key| result[key].as_str().unwrap());
        format!("{name} {verdict} {}", result["score"].as_f64().unwrap())
    };
    results(report).iter().map(grade).collect()
}
