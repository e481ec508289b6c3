//! What a solution earns under an assignment.

use super::{SLOW_SUM, SUM, TOTAL, UNSIGNED_SUM, add_up, course};
use crate::harness::{Project, checkout};

/// Wrong only on the hidden edge case, and with no literal from which the sweep could make it.
const NEARLY_SUM: &str = "if nums.len() == 4 && nums[0] + 2 == nums[3] && nums[0] + nums[1] == nums[2] + nums[2] + 14 \
                          { 0 } else { nums.iter().sum() }";

/// The marks of these solutions to `add-up`, whose entry in the assignment has these keys.
fn marks(project: &Project, keys: &str, bodies: &[&str]) -> Vec<String> {
    project.write("one.json", format!(r#"{{"problems": [{{"id": "add-up", {keys}}}]}}"#));
    for (index, body) in bodies.iter().enumerate() {
        project.write(&format!("class/{index}/add_up.rs"), add_up(body));
    }
    project.grade("--assignment one.json class --layout folders");
    project.columns("total")
}

#[test]
fn each_usual_group_pays_whole_or_not_at_all() {
    let project = course();
    let bodies = [SUM, "0", UNSIGNED_SUM, NEARLY_SUM, SLOW_SUM];
    assert_eq!(marks(&project, r#""points": 100"#, &bodies), ["100", "0", "5", "75", "65"]);
    project.notes("2", "large (it pays only if small does)");
    project.notes("3", "add-up lost edge (wrong-answer on odd-one).");
}

#[test]
fn slowness_costs_only_the_large_cases_and_a_hang_on_a_tiny_input_is_no_slowness() {
    let project = course();
    let hangs_if = |condition: &str| format!("while std::hint::black_box({condition}) {{}} {SUM}");
    // `odd-one` is among the inputs that are too much for the first.
    let bodies = [hangs_if("nums.iter().any(|&n| n > 70)"), hangs_if("nums.len() == 1 || nums.len() == 4")];
    let hungry = format!("if nums.iter().any(|&n| n > 70) {{ std::hint::black_box(vec![1u8; 1 << 30]); }} {SUM}");
    assert_eq!(marks(&project, r#""points": 100"#, &[&bodies[0], &bodies[1], &hungry]), ["65", "5", "5"]);
}

#[test]
fn an_author_chooses_the_marking() {
    let (project, bodies) = (course(), [SUM, NEARLY_SUM, UNSIGNED_SUM]);
    assert_eq!(marks(&project, r#""points": 8, "marking": "all-or-nothing""#, &bodies), ["8", "0", "0"]);
    // There are 4 written cases, 6 generated ones and the sweep.
    assert_eq!(marks(&project, r#""points": 22, "marking": "by-case""#, &bodies)[..2], ["22", "20"]);
    let groups = r#""groups": [{"name": "named", "points": 1, "cases": ["p*r", "three"]},
        {"name": "odd-one", "points": 2.5}, {"name": "small", "points": 4, "needs": ["odd-one"]}]"#;
    assert_eq!(marks(&project, groups, &bodies), ["7.5", "1", "3.5"]);
}

#[test]
fn a_case_of_no_weight_costs_no_group() {
    let project = course();
    project.write("problems/add-up.json", TOTAL.replace(r#""hidden": true"#, r#""weight": 0"#));
    assert_eq!(marks(&project, r#""points": 100"#, &[NEARLY_SUM]), ["100"]);
}

#[test]
fn a_missed_goal_costs_the_large_cases() {
    let project = course();
    project.write("problems/add-up.json", TOTAL.replace(r#""sweep""#, r#""goal": {"time": "n"}, "sweep""#));
    let quadratic = "for a in &nums { for b in &nums { std::hint::black_box((a, b)); } } nums.iter().sum()";
    assert_eq!(marks(&project, r#""points": 100, "require_goal": true"#, &[quadratic]), ["65"]);
    project.notes("0", "large (the solution misses the complexity goal)");
}

#[test]
fn on_the_showcase_a_stub_earns_nothing() {
    let project = Project::new();
    project.write("hw.json", r#"{"problems": [{"id": "surrounded-regions", "points": 100}]}"#);
    project.write("class/ann/a.rs", "impl Solution { pub fn solve(_: &mut Vec<Vec<char>>) {} }");
    project.write("class/bob/a.rs", std::fs::read(checkout("solutions/surrounded_regions/depth_first.rs")).unwrap());
    project.grade("--assignment hw.json class").exits(1);
    assert_eq!(project.columns("id total"), ["ann|0", "bob|100"]);
}
