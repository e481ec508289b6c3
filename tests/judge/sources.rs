//! Files as people keep them in their own repositories.

use crate::harness::{Project, Ran, checkout};
use crate::languages::PYTHON;
use crate::running::{echo, echo_with};

const ENTRY: &str = "pub fn echo(n: i32) -> i32 { n }";

fn all_accepted(project: &Project, folder: &str, count: usize) {
    let report = project.judge(&["run", folder, "--format", "json"]).json();
    let results = report["results"].as_array().unwrap();
    results.iter().for_each(|result| {
        assert_eq!(
            result["verdict"],
            "accepted",
            "{}\n{}",
            result["solution"],
            result["message"].as_str().unwrap_or_default()
        )
    });
    assert_eq!(results.len(), count, "{report}");
}

#[test]
fn a_file_is_judged_as_it_stands() {
    let files = [
        "#![deny(warnings)]\n#![feature(test)]\n//! Notes.\npub struct Solution {}\nimpl Solution { ENTRY fn unused() {} }\nfn main() { helpers::run!(); }\n\
         #[cfg(test)] mod tests { use rand::Rng; use other::*; }\n/** The end. */",
        "use std::collections::HashMap;\nimpl Solution { fn echo(n: i32) -> i32 { HashMap::from([(0, Rc::new(RefCell::new(n)))])[&0].take() } }",
        "use super::*;\nuse my_helpers::*;\n#[macro_use] extern crate macros;\nmod tests;\nuse crate::{util::tree::TreeNode, Solution};\nimpl Solution { ENTRY }",
        "pub struct Solution;\nimpl Solution { ENTRY }\nimpl super::Solution for Solution { fn echo(n: i32) -> i32 { Self::echo(n) } }",
        "pub struct Solution;\nimpl crate::Solution for Solution { fn echo(n: i32) -> i32 { n } }",
        "impl super::Solution { pub(super) fn echo(n: i32) -> i32 { crate::Solution::same(n) } fn same(n: i32) -> i32 { n } }",
        "impl Solution { pub fn echo(n: i32) -> i32 { let gen = n; gen } }",
        "impl Solution { pub fn echo(n: i32) -> i32 { if let Some(n) = Some(n) && n > 0 { n } else { 0 } } }",
        "impl Solution { pub fn echo(n: u32) -> u32 { n } }",
        "ENTRY",
        "use std::cmp::*;\nuse Ordering::*;\nimpl Solution { fn echo(n: i32) -> i32 { match n.cmp(&0) { Less => 0, _ => n } } }",
        "use std::collections::*;\nuse hash_map::Entry;\nimpl Solution { fn echo(n: i32) -> i32 { let _: Option<Entry<i32, i32>> = None; n } }",
        "pub mod first { use crate::util::*; pub struct Solution; impl Solution { ENTRY } }\nmod tests { use super::first::*; use crate::util::x; }",
        "use crate::Solution;\nmod inner { use super::*; impl Solution { ENTRY } }",
        "enum Way { Up }\nuse Way::*;\nuse std::cmp;\nuse cmp::max;\nmod own { pub const ZERO: i32 = 0; }\nuse crate::own::ZERO;\n\
         impl Solution { pub fn echo(n: i32) -> i32 { let Up = Up; max(n, ZERO) } }",
        "use crate::problems::Solution;\nstruct Other;\nimpl Other { fn echo(_: bool) {} }\nimpl Solution { ENTRY }",
        "use std::collections::*;\nuse std::cmp::*;\ntype Rc = i32;\nimpl Solution { pub fn echo(n: Rc) -> i32 { BinaryHeap::from([Reverse(n)]).pop().unwrap().0 } }",
        "use leetcode_prelude::*;\nuse crate::solutions::Solution;\nimpl Solution { pub fn echo(n: i32) -> i32 { use crate::util::nothing; max(n, min(n, 0)) } }",
    ];
    let project = echo(2000, &[3]);
    for (index, text) in files.iter().enumerate() {
        project.write(&format!("theirs/echo/v{index}.rs"), text.replace("ENTRY", ENTRY));
    }
    all_accepted(&project, "theirs", files.len());
}

#[test]
fn node_types_may_be_ours_theirs_or_imported() {
    let entry = "impl Solution { pub fn firstNode(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head } }";
    let preludes = [
        "use crate::util::list::{ListNode, to_list};",
        "pub struct ListNode { pub next: Option<Box<ListNode>>, pub val: i32 }",
        "impl Ord for ListNode { fn cmp(&self, other: &Self) -> std::cmp::Ordering { other.val.cmp(&self.val) } }\n\
         impl PartialOrd for ListNode { fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> { Some(self.cmp(other)) } }",
        "fn leaf() -> crate::util::ListNode { super::ListNode::new(1) }",
        "type ListNode = crate::util::ListNode;",
    ];
    let project = Project::new();
    let function = r#"{"name": "firstNode", "params": [{"name": "head", "type": "ListNode"}], "returns": "ListNode"}"#;
    project.write(
        "problems/first.json",
        format!(r#"{{"id": "first", "function": {function}, "cases": [{{"input": [[1, 2]], "expected": [1, 2]}}]}}"#),
    );
    for (index, prelude) in preludes.iter().enumerate() {
        project.write(&format!("theirs/v{index}.rs"), format!("{prelude}\n{entry}"));
    }
    let aliased = "impl Solution { fn first_node(head: Link) -> Link { let same: Link = head; same } }";
    project.write("theirs/aliased.rs", format!("use their_helpers::*;\n{aliased}"));
    all_accepted(&project, "theirs", preludes.len() + 1);
    // With no import that could have brought it, the name is a mistake.
    project.write("misspelt.rs", aliased).judge(&["run", "misspelt.rs"]).exits(1).says("`Link`");
}

#[test]
fn a_wrong_signature_shows_the_right_one_and_none_of_the_driver() {
    let project = echo(2000, &[3]);
    for wrong in [
        "fn eco(n: i32) -> i32 { n }",
        "fn echo(n: String) -> i32 { 0 }",
        "fn echo(n: i32, m: i32) -> i32 { n }",
        "fn echo(n: i32) {}",
    ] {
        project.write("echo.rs", format!("impl Solution {{ pub {wrong} }}"));
        let ran = project.judge(&["run", "echo.rs"]);
        ran.exits(1)
            .says("pub fn echo(n: i32) -> i32")
            .never_says("driver")
            .never_says("black_box")
            .never_says("judge::")
            .never_says("runtime::")
            .never_says("judge_");
    }
}

#[test]
fn another_crate_is_named_as_missing() {
    let project = echo(2000, &[3]);
    project.write("echo.rs", format!("use num::abs;\n{}", echo_with("abs(n)")));
    project.judge(&["run", "echo.rs"]).exits(1).says("`num`").says("rand, regex and itertools");
}

#[test]
fn one_of_leetcodes_crates_that_cannot_be_fetched_is_the_machines_fault() {
    let project = echo(2000, &[3]);
    project.write("echo.rs", format!("use itertools::Itertools;\n{}", echo_with("n")));
    let mut offline = project.command(&["run", "echo.rs"]);
    offline.env("CARGO_NET_OFFLINE", "true").env("CARGO_HOME", project.path("empty"));
    Ran::of(&mut offline, "").exits(3).says("itertools 0.14");
}

#[test]
fn an_awkward_path_and_encoding_change_neither_verdict_nor_line() {
    let (project, path) = (Project::new(), "my work/練習/289.game-of-life.rs");
    let source =
        "impl Solution {\n    pub fn game_of_life(board: &mut [Vec<i32>]) {\n        board[99][0] = 0;\n    }\n}\n";
    project.write(path, format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let result = project.result(&["run", path]);
    assert!(result["cases"][0]["message"].as_str().unwrap().contains(&format!("{path}:3:")), "{result}");
}

#[test]
fn a_files_problem_comes_from_its_name_its_folders_or_its_entry() {
    let life = std::fs::read_to_string(checkout("solutions/game_of_life/in_place.rs")).unwrap();
    let project = Project::new();
    for (id, number, entry) in
        [("rob-houses", 9198, "plunder"), ("rob-houses-ii", 9213, "plunder"), ("7sum", 9015, "sevenSum")]
    {
        let function = format!(r#"{{"name": "{entry}", "params": [], "returns": "integer"}}"#);
        project.write(&format!("problems/{id}.json"), format!(r#"{{"id": "{id}", "number": {number}, "function": {function}, "cases": [{{"input": [], "expected": 1}}]}}"#));
    }
    let (plunder, seven) = ("fn plunder() -> i32 { 1 }", "fn seven_sum() -> i32 { 1 }");
    let files = [
        ("0289-game-of-life.rs", &*life, "game-of-life"),
        ("p0289_game_of_life.rs", &life, "game-of-life"),
        ("289. Game of Life/Solution.rs", &life, "game-of-life"),
        ("GameOfLife/src/lib.rs", &life, "game-of-life"),
        ("week_2024/s289.rs", &life, "game-of-life"),
        ("130.rs", &life, "game-of-life"),
        ("2026-01-05 notes/anything.rs", &life, "game-of-life"),
        ("rob_houses/rob-houses-ii.rs", plunder, "rob-houses-ii"),
        ("9213_rob_houses_2.rs", plunder, "rob-houses-ii"),
        ("n9198.rs", plunder, "rob-houses"),
        ("7sum.rs", seven, "7sum"),
        ("rob_houses_iii.rs", plunder, ""),
        ("plunder.rs", plunder, ""),
        ("0016-7sum-closest.rs", "fn seven_sum_closest() {}", ""),
        ("7sum_closest.rs", "impl Solution { fn seven_sum_closest() {} }", ""),
        ("rob_houses/a/b/deep.rs", plunder, ""),
    ];
    for (path, text, _) in files {
        project.write(&format!("repo/{path}"), text);
    }
    project.write("repo/game_of_life/mod.rs", "pub mod mine;").write("repo/wrong/289.rs", "broken");
    let report = project.judge(&["run", "repo", "--format", "json"]).json();
    for (path, _, problem) in files {
        let found =
            report["results"].as_array().unwrap().iter().find(|result| result["solution"] == format!("repo/{path}"));
        assert_eq!(found.map_or("", |result| result["problem"].as_str().unwrap()), problem, "{path}");
    }
    assert_eq!(report["unmatched"].as_array().unwrap().len(), 5);
    project.judge(&["run", "repo"]).exits(0);
    project.judge(&["run", "repo", "--strict"]).exits(2);
    project.judge(&["run", "repo/plunder.rs"]).exits(2).says("--problem");
}

fn reference(id: &str) -> String {
    let problem = std::fs::read_to_string(checkout(&format!("problems/{id}.json"))).unwrap();
    let problem: serde_json::Value = serde_json::from_str(&problem).unwrap();
    std::fs::read_to_string(checkout(problem["reference"].as_str().unwrap())).unwrap()
}

#[test]
fn where_files_bear_leetcodes_numbers_another_number_is_another_problem() {
    let project = Project::new();
    project.write("repo/_44_wildcard_matching.rs", reference("regular-expression-matching"));
    all_accepted(&project, "repo", 1);

    project.write("repo/lc0714_best_time_to_buy_and_sell_stock_with_fee/mod.rs", "fn max_profit(_: i32, _: i32) {}");
    for (path, id) in [
        ("_1_two_sum.rs", "two-sum"),
        ("lc0289_game_of_life/mod.rs", "game-of-life"),
        ("_62_unique_paths.rs", "unique-paths"),
        ("two_sum/2_passes.rs", "two-sum"),
    ] {
        project.write(&format!("repo/{path}"), reference(id));
    }
    all_accepted(&project, "repo", 4);
}

#[test]
fn among_leetcodes_titles_a_namesake_is_another_problem() {
    let project = Project::new();
    let ids =
        "two-sum 3sum valid-anagram game-of-life plus-one single-number happy-number unique-paths subsets n-queens";
    for id in ids.split(' ') {
        project.write(&format!("repo/{id}.rs"), reference(id));
    }
    for (name, id) in [
        ("rotate_image_in_place", "rotate-image"),
        ("longest_substring", "longest-substring-without-repeating-characters"),
        ("num_islands_dfs", "number-of-islands"),
        ("rotate-image/four_swaps", "rotate-image"),
    ] {
        project.write(&format!("repo/{name}.rs"), reference(id));
    }
    project.write("repo/wildcard_matching.rs", "fn is_match(_: String, _: String) -> bool { true }");
    project.write("repo/rotate_deque.rs", "fn rotate(_: &mut Vec<i32>, _: i32) {}");
    all_accepted(&project, "repo", 14);
    project.judge(&["run", "repo", "--strict"]).exits(2).says("wildcard_matching.rs").says("rotate_deque.rs");
}

#[test]
fn a_later_problem_takes_no_file_from_an_earlier_one() {
    if !PYTHON.is_installed() {
        return;
    }
    let table = [
        ("a/mine.py", "isPalindrome", "valid-palindrome", Some("palindrome-number")),
        ("b/mine.py", "reorderList middleNode", "reorder-list", Some("middle-of-the-linked-list")),
        ("c/mine.py", "myAtoi", "string-to-integer-atoi", None),
        ("palindrome_number.py", "isPalindrome", "palindrome-number", None),
        ("9.py", "isPalindrome", "palindrome-number", None),
        ("combinations/subsets.py", "subsets", "subsets", None),
        ("0005_longest_palindrome.py", "longestPalindrome", "longest-palindromic-substring", None),
        ("0409_longest_palindrome.py", "longestPalindrome", "longest-palindrome", None),
        ("longest_palindrome.py", "longestPalindrome", "longest-palindrome", Some("longest-palindromic-substring")),
    ];
    let project = Project::new();
    for (path, functions, problem, rival) in table {
        let text: String = functions.split(' ').map(|name| format!("def {name}(x): pass\n")).collect();
        let result = project.write(path, text).result(&["run", path]);
        assert_eq!(result["problem"], problem, "{path}");
        let notes = result["notes"].to_string();
        assert_eq!(notes.contains("may be meant for"), rival.is_some(), "{path}: {notes}");
        assert!(notes.contains(rival.unwrap_or_default()), "{path}: {notes}");
    }
}

#[test]
fn an_assignment_settles_which_namesake_a_file_is_for() {
    let project = Project::new();
    let assigned = r#"{"problems": [{"id": "9", "points": 1}, {"id": "5", "points": 1}]}"#;
    project
        .write("hw.json", assigned)
        .write("ann/mine.rs", reference("palindrome-number"))
        .write("ann/longest_palindrome.rs", reference("longest-palindromic-substring"));
    project.judge(&["grade", "--assignment", "hw.json", "ann", "--report", "csv=marks.csv"]).exits(0);
    assert!(project.read("marks.csv").contains(",1,1,2,2,"), "{}", project.read("marks.csv"));
}

#[test]
fn a_projects_own_main_is_no_solution_unless_it_stands_alone() {
    let project = echo(2000, &[3]);
    project.write("ann/echo/src/main.rs", "mod solution;\nfn main() {}");
    project.judge(&["run", "ann"]).exits(1).says("compile-error");
    project.write("ann/echo/src/solution.rs", echo_with("n"));
    all_accepted(&project, "ann", 1);
    project.judge(&["grade", "ann"]).exits(0);
}

#[test]
fn a_solution_that_cannot_be_read_is_never_passed_over() {
    let project = echo(2000, &[3]);
    project.write("solutions/echo/right.rs", echo_with("n")).write("solutions/echo/huge.rs", " ".repeat(2 << 20));
    for command in [&["run"][..], &["run", "echo"]] {
        project.judge(command).exits(2).says("huge.rs is over the limit").says("1 of 1 accepted");
    }
}

#[test]
fn new_and_check_agree_on_a_problems_folder() {
    let project = echo(2000, &[3]);
    project.write(
        "problems/echo.json",
        project.read("problems/echo.json").replace("\"id\":\"echo\"", "\"id\":\"LoudEcho\""),
    );
    project.judge(&["new", "LoudEcho"]).exits(0);
    project.judge(&["check"]).exits(1).says("solutions/loud_echo/mine.rs should be accepted");
}

#[test]
fn a_copied_problem_that_lost_its_checker_says_so() {
    let project = Project::new();
    for path in ["problems/course-schedule-ii.json", "solutions/course_schedule_ii/kahn.rs"] {
        project.write(path, std::fs::read(checkout(path)).unwrap());
    }
    let result = project.result(&["run"]);
    assert!(result["notes"].to_string().contains("problems/rules/course_schedule_ii.rs"), "{result}");
}

#[test]
fn a_workspace_problem_replaces_a_bundled_one_and_a_broken_file_stops_no_other() {
    let project = echo(2000, &[3]);
    project.write(
        "problems/life.json",
        project.read("problems/echo.json").replace("\"id\":\"echo\"", "\"id\":\"game-of-life\""),
    );
    project.write("problems/broken.json", "{").write("mine.rs", echo_with("n"));
    assert_eq!(project.result(&["submit", "mine.rs", "--problem", "Game_Of_Life"])["total"], 1);
    project.judge(&["run", "mine.rs", "--problem", "echo"]).exits(0).says("broken.json");
    project.judge(&["stress", "mine.rs", "--problem", "game-of-life"]).exits(2).says("no reference");
}
