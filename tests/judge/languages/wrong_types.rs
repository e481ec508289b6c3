//! Answers that are not of their type: how they are described, and which of them pass as they do on LeetCode.

use super::habits::{identity, judge_all, list, tree};
use super::{CPP, JAVASCRIPT, PYTHON, RUST, function, problem};
use serde_json::json;

#[test]
#[rustfmt::skip]
fn a_cycle_is_told_by_the_link_that_closes_it() {
    let in_list = "node 2 (value 3) points back to node 1 (value 2)";
    let in_tree = "`left` of the node with value 3 points back to its ancestor with value 1";
    for (language, list_code, tree_code) in [
        (PYTHON, "def same(x):\n  x.next.next.next = x.next\n  return x", "def same(x):\n  x.right.left = x\n  return x"),
        (JAVASCRIPT, "var same = x => (x.next.next.next = x.next, x);", "var same = x => x.right.left = x;"),
        (CPP, "ListNode* same(ListNode* x) { x->next->next->next = x->next; return x; }", "TreeNode* same(TreeNode* x) { return x->right->left = x; }"),
    ] {
        judge_all(language, vec![(list(), list_code, "wrong-answer", in_list), (tree(), tree_code, "wrong-answer", in_tree)]);
    }
    let rust = "type Tree = Option<Rc<RefCell<TreeNode>>>;\n\
        fn same(x: Tree) -> Tree { x.as_ref()?.borrow().right.as_ref()?.borrow_mut().left = x.clone(); x }";
    judge_all(RUST, vec![(tree(), rust, "wrong-answer", in_tree)]);
}

#[test]
#[rustfmt::skip]
fn a_wrong_type_is_described_with_its_place() {
    let grid = || identity("integer[][]", json!([[1, 2]]));
    let mut in_place = problem("function", function("fill(integer[] nums) void"), json!([[[[1, 2]], [1, 2]]]));
    in_place["function"]["mutates"] = "nums".into();
    let class = json!({"name": "Box", "methods": [{"name": "get", "returns": "integer"}]});
    let design = problem("class", class, json!([[[["Box", "get"], [[], []]], [null, 1]]]));
    judge_all(JAVASCRIPT, vec![
        (grid(), "var same = x => [[1, NaN]];", "wrong-answer", "it returned NaN at [0][1], and a whole number was due"),
        (grid(), "var same = x => new Set(x);", "wrong-answer", "it returned a Set, and an array was due"),
        (list(), "var same = x => [1, 2, 3];", "wrong-answer", "it returned an array, and a ListNode or null was due"),
        (in_place, "var fill = nums => { delete nums[1]; };", "wrong-answer", "it left nothing (undefined) in nums[1], and"),
    ]);
    judge_all(PYTHON, vec![
        (grid(), "def same(x): return [[1, 2**31]]", "wrong-answer", "and a number from -2147483648 to 2147483647 was due"),
        (design, "class Box:\n  def get(self): return {}", "wrong-answer", "call 1, get(): it returned a dict, and an int was due"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_leetcode_reads_loosely_is_accepted_with_a_note() {
    let booleans = || identity("boolean[]", json!([true, false]));
    let numbers = || identity("integer[]", json!([5, 0, -8]));
    for (language, problem, solution, note) in [
        (JAVASCRIPT, booleans(), "var same = x => x.map(bit => bit | 0);", "1 or 0"),
        (JAVASCRIPT, identity("double", json!(243.0)), "var same = x => x.toFixed(5);", "digits"),
        (JAVASCRIPT, tree(), "var same = x => (x.right.val = '3', x);", "digits"),
        (PYTHON, numbers(), "def same(x): return list(map(str, x))", "digits"),
        (PYTHON, identity("character[][]", json!([["a", "."]])), "def same(x): return ['a.']", "row of characters"),
    ] {
        if language.is_installed() {
            let result = language.run(&language.project(problem, solution), &[]);
            assert!(result["verdict"] == "accepted" && result["notes"][0].as_str().unwrap().contains(note), "{result}");
        }
    }
    judge_all(JAVASCRIPT, vec![
        (booleans(), "var same = x => [0, 1];", "wrong-answer", "expected true, got false"),
        (booleans(), "var same = x => [2, 0];", "wrong-answer", "it returned 2 at [0], and a boolean was due"),
        (numbers(), "var same = x => ['5', '', '-8'];", "wrong-answer", "it returned the string \"\" at [1]"),
        (numbers(), "var same = x => ['5', '0', '8'];", "wrong-answer", "expected -8, got 8"),
        (identity("string", json!("5")), "var same = x => 5;", "wrong-answer", "it returned 5, and a string was due"),
    ]);
    judge_all(PYTHON, vec![(booleans(), "def same(x): return [1, 0]", "wrong-answer", "and a bool was due")]);
}
