//! What a rules file sees and makes, for each shape of problem.

use super::{ECHO, echo_problem, example_rules, judge_file, with_few_generated_cases, workspace};
use crate::harness::Project;
use crate::languages::PYTHON;
use serde_json::json;

#[test]
fn values_come_as_a_solution_gets_them() {
    if !PYTHON.is_installed() {
        return;
    }
    for (kind, input, expected, expression, shown) in [
        ("double[]", json!([1]), json!([]), "x, actual", "([1.0], [1.0])"),
        ("ListNode[]", json!([[4, 5]]), json!([]), "x[0].next.val, helpers.list_values(actual[0])", "(5, [4, 5])"),
        ("TreeNode", json!([1, null, 2]), json!([]), "expected, helpers.tree_values(x)", "(None, [1, None, 2])"),
        ("Interval[]", json!([[1, 2]]), json!([]), "x[0].end, actual == [Interval(1, 2)]", "(2, True)"),
        ("NestedInteger[]", json!([1, [[2], []]]), json!([]), "x, actual[1]", "([1, [[2], []]], [[2], []])"),
        ("NaryTreeNode", json!([1, null, 2]), json!([]), "actual, expected", "([1, None, 2], [])"),
    ] {
        let rules = format!("def check(x, expected, actual):\n  return str(({expression}))");
        judge_file(&workspace(echo_problem(kind, input, expected), &rules, ECHO), "run", ECHO).exits(1).says(shown);
    }
}

#[test]
fn explain_speaks_of_the_first_wrong_cell() {
    if PYTHON.is_installed() {
        let problem = echo_problem("character[][]", json!([["a", "b"]]), json!([["a", "B"]]));
        let rules = "def explain(x, row, column):\n  return f'{x[row][column]} ends its row'";
        judge_file(&workspace(problem, rules, ECHO), "run", ECHO).exits(1).says("b ends its row");
    }
}

const TALLY: &str = "
class Tally:
    def __init__(self, start): self.sum = start
    def add(self, amount): self.sum += amount
    def total(self): return self.sum
";

fn tally(rules: &str) -> Project {
    let add = json!({"name": "add", "params": [{"name": "amount", "type": "integer"}]});
    let methods = json!([add, {"name": "total", "returns": "integer"}]);
    let problem = json!({
        "class": {"name": "Tally", "constructor": [{"name": "start", "type": "integer"}], "methods": methods},
        "constraints": {"calls": {"length": [1, 20]}, "start": {"range": [0, 9]}, "amount": {"range": [1, "10^9"]}},
        "cases": [{"input": {"calls": ["Tally", "total"], "args": [[1], []]}, "expected": [null, 1]}],
    });
    workspace(with_few_generated_cases(problem), rules, TALLY)
}

#[test]
fn a_design_problem_has_lists_for_its_calls() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = tally(&example_rules("tally"));
    judge_file(&project, "submit", TALLY).exits(0);
    judge_file(&project, "submit", &TALLY.replace("+=", "=")).exits(1);
    let too_large = "[\"Tally\",\"add\"]\n[[1],[1000000000]]";
    project.judge(&["add", "p", "--input", too_large]).exits(2).says("the total is too large");

    let project = tally("def generate(random, kind, calls):\n  return [calls[0], ('add', 1, 2)]");
    judge_file(&project, "submit", TALLY).exits(2).says("calls[1] is ('add', 1, 2), and must be ['add', amount]");
}

#[test]
fn a_checker_sees_the_arguments_after_the_call() {
    if !PYTHON.is_installed() {
        return;
    }
    let mut problem = echo_problem("ListNode", json!([4, 5, 6]), json!([5, 6, 7]));
    problem["function"]["check_after"] = true.into();
    let rules = "def check(x, expected, actual, after):\n  return f'{x} {after.x} {after.reused}'";
    let solution = "def f(x):\n  x.next.next.next = ListNode(7)\n  return x.next";
    let ran = judge_file(&workspace(problem, rules, solution), "run", solution);
    ran.exits(1).says("ListNode([4, 5, 6]) ListNode([4, 5, 6, 7]) [1, 2, None]");
}

#[test]
fn an_oracle_is_answered_from_the_whole_input() {
    if !PYTHON.is_installed() {
        return;
    }
    let params = json!([{"name": "floors", "type": "integer"}, {"name": "lowest", "type": "integer", "secret": true}]);
    let method = json!({"name": "breaksAt", "params": [{"name": "floor", "type": "integer"}], "returns": "boolean"});
    let oracle = json!({"name": "Tower", "methods": [method], "most_calls": 9});
    let problem = json!({
        "function": {"name": "find", "params": params, "returns": "integer", "oracle": oracle},
        "cases": [{"input": [9, 4], "expected": 4}],
    });
    let climbs = "def find(floors):\n  return next(floor for floor in count(1) if breaksAt(floor))";
    let project = workspace(problem, &example_rules("find_the_floor"), climbs);
    judge_file(&project, "run", climbs).exits(0);
    judge_file(&project, "run", &climbs.replace('1', "0")).exits(1).says("breaksAt(0): there is no such floor");
    for (rules, words) in [
        ("", "add `def breaks_at(floors, lowest, floor)`"),
        ("def breaksAt(*_):\n  return 1", "its result is 1, and must be True or False"),
        ("def breaks_at(*_):\n  return [][0]", "rules/p.py:2: IndexError"),
    ] {
        judge_file(project.write("problems/rules/p.py", rules), "run", climbs).exits(2).says(words);
    }
}
