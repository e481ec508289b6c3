//! The sweep, the markers and the shapes reject what random cases let pass, on a teacher's own problem too.

use crate::harness::Project;
use serde_json::{Value, json};

const GREATEST: &str = "nums.into_iter().max().unwrap()";

fn solution(body: &str) -> String {
    format!("impl Solution {{ pub fn f(nums: Vec<i32>) -> i32 {{ {body} }} }}")
}

/// A problem about a list of numbers, with these keys besides.
fn project(reference: &str, keys: Value) -> Project {
    let mut problem = json!({
        "id": "p",
        "function": {"name": "f", "params": [{"name": "nums", "type": "integer[]"}], "returns": "integer"},
        "constraints": {"nums": {"length": [1, 2000], "range": ["-10^9", "10^9"]}},
        "reference": "solutions/p/reference.rs",
        "cases": [{"input": [[2, 4]]}],
    });
    problem.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let project = Project::new();
    project.write("problems/p.json", problem.to_string()).write("solutions/p/reference.rs", solution(reference));
    project
}

fn submitted(project: &Project, body: &str) -> Value {
    project.write("p.rs", solution(body));
    project.result(&["submit", "p.rs"])
}

fn failed_cases(result: &Value) -> Vec<&str> {
    let cases = result["cases"].as_array().unwrap().iter();
    cases.filter(|case| case["verdict"] != "accepted").map(|case| case["name"].as_str().unwrap()).collect()
}

#[test]
fn a_marker_in_the_source_is_planted_and_the_failure_is_shrunk_and_hidden_from_students() {
    let project = project(GREATEST, json!({}));
    let result = submitted(&project, "nums.into_iter().filter(|&n| n != 7 * 111_119).max().unwrap_or(0)");
    assert_eq!(failed_cases(&result), ["generated-sweep"]);
    project.judge(&["submit", "p.rs"]).exits(1).says("[777833]");

    project.write("ann/p.rs", project.read("p.rs"));
    project.judge(&["grade", "ann", "--seed", "5", "--format", "json"]).says("wrong-answer").never_says("777833");
}

#[test]
fn a_mistake_on_one_small_input_is_found_unless_the_sweep_is_off() {
    let mistake = format!("if nums == [1, 0, 0, 1, 0, 1] {{ 0 }} else {{ {GREATEST} }}");
    assert_eq!(failed_cases(&submitted(&project(GREATEST, json!({})), &mistake)), ["generated-sweep"]);
    assert_eq!(submitted(&project(GREATEST, json!({"sweep": 0})), &mistake)["verdict"], "accepted");
}

#[test]
fn the_largest_inputs_have_shapes_unless_the_recipes_name_their_kinds() {
    let is_long_run_then_higher = "nums.len() > 1500 && nums[1..].iter().filter(|&&n| n > nums[0]).count() == 1 \
        && nums[..nums.len() - 1].iter().all(|&n| n == nums[0])";
    let mistake = format!("if {is_long_run_then_higher} {{ 0 }} else {{ {GREATEST} }}");
    let result = submitted(&project(GREATEST, json!({})), &mistake);
    assert_eq!(failed_cases(&result), ["generated-largest-run-then-higher"]);
    let named = project(GREATEST, json!({"generated": [{"size": "largest", "kind": "random"}]}));
    assert_eq!(submitted(&named, &mistake)["verdict"], "accepted");
}

#[test]
fn a_promise_that_only_generate_keeps_is_never_broken() {
    let make_even = "fn generate(_: &mut Random, _: &str, nums: &mut Vec<i32>) { for n in nums { *n = *n / 2 * 2 } }";
    let counts_on_it = format!("assert!(nums.iter().all(|n| n % 2 == 0 && *n != 12_345)); {GREATEST}");
    for (complete, verdict) in [(false, "accepted"), (true, "runtime-error")] {
        let project = project(GREATEST, json!({"complete_constraints": complete}));
        project.write("problems/rules/p.rs", make_even);
        assert_eq!(submitted(&project, &counts_on_it)["verdict"], verdict);
    }
}

#[test]
fn an_input_of_the_sweep_that_breaks_the_rules_file_or_the_reference_is_left_out() {
    let fragile = format!("assert!(nums != [1, 0, 0, 1, 0, 1]); {GREATEST}");
    let project = project(&fragile, json!({}));
    let rules = "fn validate(nums: &[i32]) -> Result<(), String> { assert!(nums != [0, 1, 1, 0, 1, 0]); Ok(()) }";
    project.write("problems/rules/p.rs", rules);
    assert_eq!(submitted(&project, GREATEST)["verdict"], "accepted");
    project
        .judge(&["check", "p", "--quick"])
        .exits(0)
        .says("the reference fails on a generated input")
        .says("[1,0,0,1,0,1]");
}

#[test]
fn cases_are_drawn_again_until_a_stub_fails_most_and_check_says_where_that_cannot_be() {
    let seldom_other_than_zero = "if nums.len() % 4 == 1 { nums[0] } else { 0 }";
    let result = submitted(&project(seldom_other_than_zero, json!({})), "0");
    assert!(failed_cases(&result).len() * 2 > result["cases"].as_array().unwrap().len());
    project("0", json!({})).judge(&["check", "p", "--quick"]).says("a solution that always answers 0 passes");
}

#[test]
fn an_accepted_solution_is_told_that_it_grows_faster_than_the_goal() {
    let project = project(GREATEST, json!({"goal": {"time": "n"}}));
    let quadratic = submitted(&project, "*nums.iter().find(|a| nums.iter().filter(|b| b > a).count() == 0).unwrap()");
    assert_eq!(quadratic["verdict"], "accepted");
    assert_eq!(
        quadratic["notes"],
        json!(["This solution's time grows as O(n^2), which is worse than the goal of O(n)."])
    );
    assert!(!submitted(&project, GREATEST).to_string().contains("worse than the goal"));
}
