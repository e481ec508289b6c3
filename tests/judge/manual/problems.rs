//! The examples of docs/problems.md are real: each is loaded, and tells a right solution from a wrong one.

use super::{blocks, read};
use crate::harness::Project;
use serde_json::Value;

/// A problem, a right solution, and the edit that makes it wrong.
const SOLUTIONS: [(&str, &str, [&str; 2]); 7] = [
    (
        "pair-sum",
        "impl Solution { fn pair_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
             let n = nums.len();
             let pair = (0..n * n).rev().find(|p| p / n != p % n && nums[p / n] + nums[p % n] == target).unwrap();
             vec![(pair / n) as i32, (pair % n) as i32]
         } }",
        ["== target", ">= target"],
    ),
    (
        "flip-rows",
        "impl Solution { fn flip_rows(grid: &mut Vec<Vec<i32>>) { for row in grid { row.reverse() } } }",
        ["reverse", "sort"],
    ),
    (
        "drop-zeroes",
        "impl Solution { fn drop_zeroes(nums: &mut Vec<i32>) -> i32 {
             nums.sort_by_key(|n| *n == 0);
             nums.iter().filter(|n| **n != 0).count() as i32
         } }",
        ["*n == 0", "*n"],
    ),
    (
        "thirds",
        "impl Solution { fn thirds(nums: Vec<i32>) -> Vec<f64> { nums.iter().map(|n| *n as f64 / 3.0).collect() } }",
        ["3.0", "3.1"],
    ),
    (
        "left-child",
        "type Node = Option<Rc<RefCell<TreeNode>>>;
         impl Solution { fn left_child(root: Node, node: Node) -> Node { node.unwrap().borrow().left.clone() } }",
        ["node.unwrap().borrow().left.clone()", "root"],
    ),
    (
        "tally",
        "struct Tally(i32);
         impl Tally {
             fn new(start: i32) -> Self { Self(start) }
             fn add(&mut self, amount: i32) { self.0 += amount }
             fn total(&self) -> i32 { self.0 }
         }",
        ["+=", "="],
    ),
    (
        "pack-words",
        r#"struct Codec;
           impl Codec {
               fn new() -> Self { Self }
               fn encode(&self, words: Vec<String>) -> String { words.join("|") }
               fn decode(&self, text: String) -> Vec<String> { text.split("|").map(String::from).collect() }
           }"#,
        ["|", ","],
    ),
];

#[test]
fn each_example_judges_a_right_and_a_wrong_solution() {
    let (project, page) = (Project::new(), read("docs/problems.md"));
    let mut ids = Vec::new();
    for example in blocks(&page, "json") {
        let file: Value = serde_json::from_str(example).unwrap();
        ids.extend(file["id"].as_str().map(String::from));
        let name =
            file["id"].as_str().map_or_else(|| format!("{}.cases", file["extends"].as_str().unwrap()), String::from);
        project.write(&format!("problems/{name}.json"), example);
    }
    assert_eq!(ids, SOLUTIONS.map(|(id, _, _)| id));
    for (id, right, [sound, mistaken]) in SOLUTIONS {
        for (source, verdict) in [(right.to_owned(), "accepted"), (right.replace(sound, mistaken), "wrong-answer")] {
            let result = project.write("mine.rs", source).result(&["run", "mine.rs", "--problem", id]);
            assert_eq!(result["verdict"], verdict, "{result}");
        }
    }
    project.judge(&["run", "game-of-life", "--reference", "--case", "corner"]).exits(0);
}
