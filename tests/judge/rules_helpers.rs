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
            Err(format!("there are {} islands", regions(board, 1).len()))
        }"#;
    judged_on_a_board(rules).exits(1).says("there are 2 islands");
}

#[test]
fn helpers_take_the_drivers_own_lists_and_trees() {
    let rules = r#"
        fn check(lists: &[Option<Box<ListNode>>], _: i32, _: i32) -> Result<(), String> {
            let rest: Option<Box<ListNode>> = list_from_values(&list_values(&lists[0])[1..]);
            Err(format!("the rest is {:?}", list_values(&rest)))
        }"#;
    judged("ListNode[]", "Vec<Option<Box<ListNode>>>", json!([[4, 5, 6]]), rules).exits(1).says("the rest is [5, 6]");

    let rules = r#"
        fn check(root: &Option<Rc<RefCell<TreeNode>>>, _: i32, _: i32) -> Result<(), String> {
            let values: Vec<i32> = preorder_nodes(&copy_tree(root)).iter().map(|node| node.borrow().val).collect();
            Err(format!("the order is {values:?}"))
        }"#;
    let ran = judged("TreeNode", "Option<Rc<RefCell<TreeNode>>>", json!([1, 2, 3, 4]), rules);
    ran.exits(1).says("the order is [1, 2, 4, 3]");
}

#[test]
fn a_rules_files_own_names_win_over_the_helpers() {
    let rules = r#"
        use std::cmp::max as random_path;
        fn regions() -> &'static str { "function" }
        struct copy_tree(&'static str);
        type list_values = &'static str;
        fn check(_: &[Vec<i32>], _: i32, _: i32) -> Result<(), String> {
            let neighbours: list_values = "variable";
            Err(format!("own {} {} {neighbours} {}", regions(), copy_tree("type").0, random_path(1, 2)))
        }"#;
    judged_on_a_board(rules).exits(1).says("own function type variable 2");
}

#[test]
fn glob_imports_from_std_leave_the_helpers_in_scope() {
    let rules = r#"
        use std::{array::*, cell::*, cmp::*, collections::*, iter::*, mem::*, ops::*, ptr::*, rc::*, slice::*};
        fn check(board: &[Vec<i32>], _: i32, _: i32) -> Result<(), String> {
            let count = Cell::new(once((0, 0)).chain(neighbours(board, 0, 0)).count());
            Err(format!("there are {} cells", max(count.get(), 1)))
        }"#;
    judged_on_a_board(rules).exits(1).says("there are 3 cells");
}
