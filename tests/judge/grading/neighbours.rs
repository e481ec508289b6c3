//! What a solution of several files may import under `grade`, and what its helpers count as in each command.

use crate::harness::Project;
use crate::languages::PYTHON;
use serde_json::{Value, json};

const USER: &str = "from helper import double\nclass Solution:\n  def twice(self, n): return double(n)\n";
const HELPER: &str = "def double(n): return 2 * n\n";

/// A workspace whose reference has a neighbour.
fn workspace() -> Project {
    let problem = json!({
        "id": "twice",
        "function": {"name": "twice", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
        "reference": "solutions/twice/reference.py",
        "constraints": {"n": {"range": [0, 50]}},
        "cases": [{"input": [2], "expected": 4}, {"input": [50], "expected": 100}],
        "generated": [{"size": "small", "count": 3}, {"size": "largest", "count": 1}],
    });
    let project = Project::new();
    project.write("problems/twice.json", problem.to_string());
    project.write("solutions/twice/reference.py", USER).write("solutions/twice/helper.py", HELPER);
    project
}

/// The result of each submission, by its name.
fn graded(project: &Project, submissions: &[&str]) -> Value {
    let report =
        project.judge(&[&["grade", "-C", ".", "--require", "twice", "--format", "json"], submissions].concat());
    let results = report.json()["results"].take();
    let by_name =
        results.as_array().unwrap().iter().map(|result| (result["submission"].as_str().unwrap(), result.clone()));
    by_name.collect()
}

#[test]
fn a_helper_is_no_solution_and_no_stray_in_any_command() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = workspace();
    // Its `search` is the function of a bundled problem.
    project.write("ann/twice.py", USER).write("ann/helper.py", format!("{HELPER}def search(): pass"));
    let commands: [&[&str]; 5] = [
        &["run", "twice"],
        &["submit", "ann", "--strict"],
        &["run", "ann/helper.py", "ann/twice.py"],
        &["check", "twice"],
        &["grade", "ann", "--strict"],
    ];
    for command in commands {
        project.judge(command).exits(0).never_says("helper.py");
    }
    let recorded: Value = serde_json::from_str(&project.read(".judge/history.jsonl")).unwrap();
    assert!(recorded["neighbours"]["helper.py"].as_str().unwrap().starts_with(HELPER), "{recorded}");

    // The reference's answers are cached, and must follow its neighbour.
    project.write("solutions/twice/helper.py", "def double(n): return 2 * n if n in (2, 50) else -1");
    project.judge(&["submit", "ann"]).exits(1).says("generated");
}

#[test]
fn a_submission_imports_only_what_is_its_own() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = workspace();
    project.write("flat/twice.py", USER).write("flat/helper.py", HELPER);
    project.write("outer/twice.py", USER.replace("helper", "inner.helper"));
    project.write("outer/inner/twice.py", USER).write("outer/inner/helper.py", HELPER);
    project.write("linked/twice.py", USER);
    std::os::unix::fs::symlink(project.path("flat/helper.py"), project.path("linked/helper.py")).unwrap();
    project.write("greedy/twice.py", USER.replace("helper", "part0"));
    for part in 0..101 {
        project.write(&format!("greedy/part{part}.py"), format!("from part{} import double", part + 1));
    }
    project.write("solutions/twice/mine.py", "import reference\ndef twice(n): return reference.Solution().twice(n)");

    let results = graded(&project, &["flat/twice.py", "outer", "outer/inner", "linked", "greedy", "solutions"]);
    assert_eq!(results["inner"]["score"], 100.0, "{results}");
    for (name, words) in [
        ("twice.py", "No module named 'helper'"),
        ("outer", "outer/inner/helper.py is not imported: it belongs to a problem, or to another submission"),
        ("linked", "linked/helper.py is not imported: links are not followed"),
        ("greedy", "greedy/part100.py is not imported: a solution may have only 100 neighbours"),
        ("solutions", "reference.py is not imported: it belongs to a problem"),
    ] {
        assert_eq!(results[name]["score"], 0.0, "{name}: {results}");
        assert!(results[name].to_string().contains(words), "{}", results[name]);
    }
}
