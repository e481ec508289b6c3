//! The examples of docs/structures.md are real: each tells a right solution from a wrong one, and says why.

use super::{blocks, read};
use crate::harness::Project;
use serde_json::Value;

/// A problem, a right solution, the edit that makes it wrong, and words in the message that this earns.
const SOLUTIONS: [(&str, &str, [&str; 3]); 6] = [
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
             while low < high { let middle = (low + high) / 2; if breaks(all[middle]) { high = middle } else { low = middle + 1 } }
             all[low]
         } }",
        ["low = middle + 1", "low += 1", "over the limit of 7 calls to breaks"],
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

#[test]
fn each_example_judges_a_right_and_a_wrong_solution() {
    let (project, page) = (Project::new(), read("docs/structures.md"));
    let mut ids = Vec::new();
    for example in blocks(&page, "json") {
        let id = serde_json::from_str::<Value>(example).unwrap()["id"].as_str().unwrap().to_owned();
        project.write(&format!("problems/{id}.json"), example);
        ids.push(id);
    }
    for rules in blocks(&page, "rust") {
        project.write(rules.lines().next().unwrap().trim_start_matches("// "), rules);
    }
    assert_eq!(ids, SOLUTIONS.map(|(id, _, _)| id));
    for (id, right, [sound, mistaken, words]) in SOLUTIONS {
        let run = |source: &str| project.write("mine.rs", source).result(&["run", "mine.rs", "--problem", id]);
        let (accepted, refused) = (run(right), run(&right.replace(sound, mistaken)));
        assert_eq!(accepted["verdict"], "accepted", "{accepted}");
        assert_eq!(refused["verdict"], "wrong-answer", "{refused}");
        assert!(refused["cases"][0]["message"].as_str().unwrap().contains(words), "{refused}");
    }
}
