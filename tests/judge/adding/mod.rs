//! Problem files: writing them, adding cases to them, and getting them wrong.

mod add;
mod bad_files;

use crate::harness::{Project, checkout};
use serde_json::{Value, json};

/// A workspace with the problem `it`: a function of these parameters, with no case and no reference.
fn with_function(params: &[(&str, &str)], returns: &str) -> Project {
    let params = Value::from_iter(params.iter().map(|(name, kind)| json!({"name": name, "type": kind})));
    let problem = json!({"id": "it", "function": {"name": "solve", "params": params, "returns": returns}, "cases": []});
    let project = Project::new();
    project.write("problems/it.json", problem.to_string());
    project
}

fn json_in(project: &Project, path: &str) -> Value {
    serde_json::from_str(&project.read(path)).unwrap()
}

#[test]
fn the_schemas_in_the_checkout_are_current() {
    for kind in ["problem", "cases"] {
        let path = format!("schema/{kind}.schema.json");
        let printed = Project::new().judge(&["schema", kind]).stdout;
        assert!(printed == std::fs::read_to_string(checkout(&path)).unwrap(), "run `judge schema {kind} > {path}`");
    }
}

/// These files are as the first release reads them. Never edit them: add others for a new format.
#[test]
fn files_of_format_1_are_still_read() {
    let project = Project::new();
    project.write("problems/largest.json", include_str!("format_1/largest.json"));
    project.write("problems/largest.cases.json", include_str!("format_1/largest.cases.json"));
    project.write(
        "solutions/largest/scan.rs",
        "impl Solution { fn largest(nums: Vec<i32>) -> i32 { nums.into_iter().max().unwrap() } }",
    );
    let names = |command: &str| {
        let result = project.result(&[command, "largest"]);
        assert_eq!(result["verdict"], "accepted");
        Value::from_iter(result["cases"].as_array().unwrap().iter().map(|case| case["name"].clone()))
    };
    assert_eq!(names("run"), json!(["by-name", "case-2", "either", "more"]));
    assert_eq!(names("submit")[3], "secret");
}
