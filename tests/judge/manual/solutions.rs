//! Solutions to the problems that a page shows and does not solve. Each problem must tell the right from the wrong.

use super::example;
use crate::harness::Project;
use serde_json::{Value, json};

/// A problem, a right solution, the edit that makes it wrong, and any words of the message that this earns.
const SOLUTIONS: &[(&str, &str, [&str; 3])] = &[
    (
        "pair-sum",
        "impl Solution { fn pair_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
             let n = nums.len();
             let pair = (0..n * n).rev().find(|p| p / n != p % n && nums[p / n] + nums[p % n] == target).unwrap();
             vec![(pair / n) as i32, (pair % n) as i32]
         } }",
        ["== target", ">= target", ""],
    ),
    (
        "flip-rows",
        "impl Solution { fn flip_rows(grid: &mut Vec<Vec<i32>>) { for row in grid { row.reverse() } } }",
        ["reverse", "sort", ""],
    ),
    (
        "drop-zeroes",
        "impl Solution { fn drop_zeroes(nums: &mut Vec<i32>) -> i32 {
             nums.sort_by_key(|n| *n == 0);
             nums.iter().filter(|n| **n != 0).count() as i32
         } }",
        ["*n == 0", "*n", ""],
    ),
    (
        "thirds",
        "impl Solution { fn thirds(nums: Vec<i32>) -> Vec<f64> { nums.iter().map(|n| *n as f64 / 3.0).collect() } }",
        ["3.0", "3.1", ""],
    ),
    (
        "left-child",
        "type Node = Option<Rc<RefCell<TreeNode>>>;
         impl Solution { fn left_child(root: Node, node: Node) -> Node { node.unwrap().borrow().left.clone() } }",
        ["node.unwrap().borrow().left.clone()", "root", ""],
    ),
    (
        "tally",
        "struct Tally(i32);
         impl Tally {
             fn new(start: i32) -> Self { Self(start) }
             fn add(&mut self, amount: i32) { self.0 += amount }
             fn total(&self) -> i32 { self.0 }
         }",
        ["+=", "=", ""],
    ),
    (
        "pack-words",
        r#"struct Codec;
           impl Codec {
               fn new() -> Self { Self }
               fn encode(&self, words: Vec<String>) -> String { words.join("|") }
               fn decode(&self, text: String) -> Vec<String> { text.split("|").map(String::from).collect() }
           }"#,
        ["|", ",", ""],
    ),
    (
        "copy-tree",
        "type Link = Rc<RefCell<Node>>;
         fn copy(node: &Link) -> Link {
             let children = node.borrow().children.iter().map(copy).collect();
             Rc::new(RefCell::new(Node { val: node.borrow().val, children }))
         }
         impl Solution { fn copy_tree(root: Option<Link>) -> Option<Link> { root.as_ref().map(copy) } }",
        ["iter().map(copy)", "iter().cloned()", "holds the input's own node with the value 3"],
    ),
    (
        "last-new-node",
        "type Link = Option<Rc<RefCell<ListNode>>>;
         impl Solution { fn last_new_node(head: Link) -> Link {
             let mut seen = HashSet::new();
             let nodes = std::iter::successors(head, |node| node.borrow().next.clone());
             nodes.take_while(|node| seen.insert(Rc::as_ptr(node))).last()
         } }",
        ["Rc::as_ptr(node)", "node.borrow().val", "expected the node at index 2 of head, got the node at index 0"],
    ),
    (
        "weigh",
        "impl Solution { fn weigh(items: Vec<NestedInteger>) -> Load {
             let loads = items.into_iter().map(|item| match item {
                 NestedInteger::Int(value) => Load::new(1, value.into()),
                 NestedInteger::List(inner) => Self::weigh(inner),
             });
             loads.fold(Load::new(0, 0), |sum, load| Load::new(sum.count + load.count, sum.total + load.total))
         } }",
        ["sum.total + load.total", "load.total", "expected 8, got 1"],
    ),
    (
        "find-the-floor",
        "impl Solution { fn find_floor(floors: i32) -> i32 {
             let all = Vec::from_iter(1..=floors);
             let (mut low, mut high) = (0, all.len() - 1);
             while low < high { let middle = (low + high) / 2; if breaksAt(all[middle]) { high = middle } else { low = middle + 1 } }
             all[low]
         } }",
        ["low = middle + 1", "low += 1", "over the limit of 7 calls to breaksAt"],
    ),
    (
        "die",
        "struct Die(i32);
         impl Die { fn new(sides: i32) -> Self { Self(sides) } fn roll(&self) -> i32 { self.0 } }",
        ["{ self.0 }", "{ self.0 + 1 }", "7 cannot be drawn"],
    ),
    (
        "turn-around",
        "impl Solution { fn turn_around(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
             let mut reversed = None;
             while let Some(mut node) = head { head = node.next.take(); node.next = reversed; reversed = Some(node); }
             reversed
         } }",
        // The allocator hands out the freed node's address again, which must not pass for the same node.
        ["Some(node); }", "Some(Box::new(std::hint::black_box({ let old = node; *old }))); }", "relink"],
    ),
];

pub fn try_problem(project: &Project, id: &str) -> Result<(), String> {
    let Some((_, right, [sound, mistaken, words])) = SOLUTIONS.iter().find(|row| row.0 == id) else {
        return Err(format!("no command uses {id} after it is saved, and manual/solutions.rs has no solution to it"));
    };
    let run = |source: &str| project.write("mine.rs", source).result(&["run", "mine.rs", "--problem", id]);
    let accepted = run(right);
    if accepted["verdict"] != "accepted" {
        return Err(format!("a right solution is refused: {accepted}"));
    }
    let refused = run(&right.replace(sound, mistaken));
    if refused["verdict"] != "wrong-answer" || !refused["cases"].to_string().contains(words) {
        return Err(format!("a wrong solution should be refused with {words:?}: {refused}"));
    }
    Ok(())
}

fn right_solution(id: &str) -> &'static str {
    SOLUTIONS.iter().find(|row| row.0 == id).unwrap().1
}

/// `run` calls only a checker. The examples in Python are tried in `python_rules`.
#[test]
fn the_rules_files_in_rust_also_validate_generate_and_explain() {
    let mut problem: Value = serde_json::from_str(&example("problems/pair-sum.json")).unwrap();
    // A random target would hardly ever be the sum of two numbers, so only `generate` can make a legal input.
    problem["constraints"] =
        json!({"nums": {"length": [2, 9], "range": [0, "10^8"]}, "target": {"range": [0, "10^9"]}});
    problem["generated"] = json!([{"size": "medium", "kind": "random", "count": 8}]);
    problem["sweep"] = 0.into();
    problem["reference"] = "right.rs".into();
    let project = Project::new();
    project.write("problems/pair-sum.json", problem.to_string()).write("right.rs", right_solution("pair-sum"));
    for path in ["problems/rules/pair_sum.rs", "problems/flip-rows.json", "problems/rules/flip_rows.rs"] {
        project.write(path, example(path));
    }
    project.judge(&["submit", "right.rs", "--problem", "pair-sum"]).exits(0).says("10/10");
    project.judge(&["add", "pair-sum", "--input", "[[1,2], 9]"]).exits(2).says("no two numbers add up");

    project.write("wrong.rs", right_solution("flip-rows").replace("reverse", "sort"));
    project.judge(&["run", "wrong.rs", "--problem", "flip-rows"]).exits(1).says("border cell comes from column 1");
}
