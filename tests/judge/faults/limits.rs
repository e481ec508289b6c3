//! Constraints and generators that cannot work are the problem's fault, and are refused before they cost much.

use crate::harness::Project;
use crate::running::{echo, echo_with};
use serde_json::{Value, json};

/// The problem `p` asks for `f(x)`, which `p.rs` and the reference give by `body`.
fn workspace([kind, rust]: [&str; 2], body: &str, example: Value, more: Value) -> Project {
    let mut problem = json!({
        "id": "p", "reference": "solutions/p/right.rs", "cases": [{"input": [example]}],
        "function": {"name": "f", "params": [{"name": "x", "type": kind}], "returns": "double"},
    });
    problem.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let solution = format!("impl Solution {{ pub fn f(x: {rust}) -> f64 {{ {body} }} }}");
    let project = Project::new();
    project
        .write("problems/p.json", problem.to_string())
        .write("solutions/p/right.rs", &solution)
        .write("p.rs", solution);
    project
}

const LIST: [&str; 2] = ["integer[]", "Vec<i32>"];

#[test]
fn a_fraction_bounds_a_double() {
    let constraints = json!({"constraints": {"x": {"range": [0, "1/2"]}}, "sweep": 100});
    let project = workspace(["double", "f64"], "x", json!(0), constraints);
    project.judge(&["add", "p", "--input", "0.5"]).exits(0);
    project.judge(&["add", "p", "--input", "0.51"]).exits(2).says("from 0 to 1/2");
    std::fs::remove_file(project.path("problems/p.cases.json")).unwrap();
    project.write("p.rs", "impl Solution { pub fn f(_: f64) -> f64 { 0.0 } }").judge(&["submit", "p.rs"]).exits(1);
}

#[test]
fn what_the_generator_cannot_afford_is_refused_by_name() {
    let exactly = json!(["10^5", "10^5"]);
    let too_many = json!([{"size": "small"}, {"size": "largest", "count": 65535}]);
    for (kind, more, words) in [
        (LIST, json!({"constraints": {"x": {"length": ["10^9", "10^9"]}}}), "constraints.x: it asks for 1000000000"),
        (
            ["string[]", "Vec<String>"],
            json!({"constraints": {"x": {"length": exactly, "each": {"length": exactly}}}}),
            "constraints.x: it asks for 10000000000",
        ),
        (
            LIST,
            json!({"constraints": {"x": {"length": [0, "10^5"]}}, "generated": too_many}),
            "generated[1]: a `count` of 65535",
        ),
    ] {
        let project = workspace(kind, "x.len() as f64", json!([]), more);
        project.judge(&["submit", "p.rs"]).exits(2).says("problems/p.json").says(words);
        project.judge(&["run", "p.rs"]).exits(0);
    }
}

#[test]
fn a_generator_that_crashes_at_large_sizes_fails_a_profile() {
    let project = workspace(LIST, "x.len() as f64", json!([]), json!({"constraints": {"x": {"length": [0, 5000]}}}));
    let rules = "pub fn generate(_: &mut Random, _: &str, x: &mut Vec<i32>) { assert!(x.len() < 500); }";
    project.write("problems/rules/p.rs", rules).judge(&["profile", "p.rs"]).exits(2).says("the problem's fault");
}

#[test]
fn repeated_memory_and_stack_failures_end_a_run() {
    let project = echo(5000, &[1, 2, 3, 4, 5]);
    let body =
        "if n % 2 == 0 { std::hint::black_box(vec![1u8; 1 << 50]); } std::hint::black_box(Self::echo(n + 2)) + 1";
    project.write("mine.rs", echo_with(body));
    project.judge(&["run", "mine.rs"]).exits(1).says("stack overflow").says("memory limit").says("2 cases skipped");
    project.judge(&["run", "mine.rs", "--keep-going"]).exits(1).never_says("skipped");
}
