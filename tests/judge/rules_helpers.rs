//! The helpers that every rules file can call, and the files that have other uses for their names.

use crate::harness::{Project, Ran};
use serde_json::{Value, json};

/// Judges a solution that returns 0 on one case of a problem with this rules file.
fn judged(takes: &str, rust_type: &str, input: Value, rules: &str) -> Ran {
    let function = json!({"name": "f", "params": [{"name": "x", "type": takes}], "returns": "integer"});
    let problem = json!({"id": "p", "function": function, "cases": [{"input": [input], "expected": 1}]});
    let project = Project::new();
    project.write("problems/p.json", problem.to_string());
    project.write("problems/rules/p.rs", rules);
    project.write("p.rs", format!("impl Solution {{ pub fn f(x: {rust_type}) -> i32 {{ 0 }} }}"));
    project.judge(&["run", "p.rs"])
}

fn judged_on_a_board(rules: &str) -> Ran {
    judged("integer[][]", "Vec<Vec<i32>>", json!([[1, 0, 1], [0, 0, 1]]), rules)
}

#[test]
fn a_workspace_rules_file_calls_a_helper_without_an_import() {
    let rules = r#"
        fn check(board: &[Vec<i32>], _: i32, _: i32) -> Result<(), String> {
            Err(format!("there are {} islands", helpers::regions(board, 1).len()))
        }"#;
    judged_on_a_board(rules).exits(1).says("there are 2 islands");
}

#[test]
fn helpers_take_the_drivers_own_lists_and_trees() {
    let rules = r#"
        fn check(lists: &[Option<Box<ListNode>>], _: i32, _: i32) -> Result<(), String> {
            let rest: Option<Box<ListNode>> = helpers::list_from_values(&helpers::list_values(&lists[0])[1..]);
            Err(format!("the rest is {:?}", helpers::list_values(&rest)))
        }"#;
    judged("ListNode[]", "Vec<Option<Box<ListNode>>>", json!([[4, 5, 6]]), rules).exits(1).says("the rest is [5, 6]");

    let rules = r#"
        fn check(root: &Option<Rc<RefCell<TreeNode>>>, _: i32, _: i32) -> Result<(), String> {
            let values: Vec<i32> = helpers::preorder_nodes(&helpers::copy_tree(root)).iter().map(|node| node.borrow().val).collect();
            Err(format!("the order is {values:?}"))
        }"#;
    let ran = judged("TreeNode", "Option<Rc<RefCell<TreeNode>>>", json!([1, 2, 3, 4]), rules);
    ran.exits(1).says("the order is [1, 2, 4, 3]");
}

#[test]
fn a_rules_file_keeps_its_own_uses_of_the_helpers_names() {
    let by_glob = "mod own { pub fn regions() -> i32 { 7 } } use own::*; fn answer() -> i32 { regions() }";
    let as_a_module = "mod helpers { pub fn regions() -> i32 { 7 } } fn answer() -> i32 { helpers::regions() }";
    let check =
        r#"fn check(_: &[Vec<i32>], _: i32, _: i32) -> Result<(), String> { Err(format!("own {}", answer())) }"#;
    for own in [by_glob, as_a_module] {
        judged_on_a_board(&format!("{own}\n{check}")).exits(1).says("own 7");
    }
}
