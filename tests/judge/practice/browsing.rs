//! `list` and `show`.

use super::{add_drill, drill, listed};
use crate::harness::Project;
use serde_json::json;

#[test]
fn list_filters() {
    let project = drill();
    add_drill(&project, "twice-over", "hard");
    project.judge(&["new", "twice-over"]).exits(0);
    let table: [(&[&str], &[&str]); 8] = [
        (&["--list", "Drills"], &["twice", "twice-over"]),
        (&["--topic", "warm"], &["twice", "twice-over"]),
        (&["--topic", "warm-ups", "--difficulty", "Hard"], &["twice-over"]),
        (&["--status", "started"], &["twice-over"]),
        (&["--status", "solved"], &[]),
        (&["OVER", "twice"], &["twice-over"]),
        (&["289"], &["game-of-life"]),
        (&["no such words"], &[]),
    ];
    for (arguments, ids) in table {
        assert_eq!(listed(&project, arguments), ids, "{arguments:?}");
    }
    project.judge(&["list", "--list", "drills"]).exits(0).says("Warm-ups  0/2").says("0 of 2 solved, 1 started");
    project.judge(&["list", "--topic", "cookery"]).exits(2).says("Warm-ups");
    project.judge(&["list", "--list", "drill"]).exits(2).says("drills");
}

#[test]
fn a_broken_problem_is_reported_and_the_rest_are_listed() {
    let project = drill();
    let bad_case =
        project.read("problems/twice.json").replace("\"id\":\"twice\"", "\"id\":\"odd\"").replace("617", "true");
    project.write("problems/torn.json", "{\"id\": ").write("problems/odd.json", bad_case);
    let ran = project.judge(&["list", "--format", "json"]);
    ran.exits(2).says("problems/torn.json:1").says("problems/odd.json:1");
    let has = |id: &str| ran.json()["problems"].as_array().unwrap().iter().any(|problem| problem["id"] == id);
    assert_eq!(["twice", "game-of-life", "torn", "odd"].map(has), [true, true, false, false]);
}

#[test]
fn show_spoils_nothing_unless_asked() {
    let project = drill();
    let shown = project.judge(&["show", "twice"]);
    shown.exits(0).says("Double `n`.").says("617").says("1234");
    shown.never_says("4321").never_says("555").never_says("pairs");
    project.judge(&["show", "twice", "--hint"]).exits(0).says("pairs").says("--hint 2").never_says("itself");
    project.judge(&["show", "twice", "--hint", "2"]).exits(0).says("itself").never_says("pairs");
    for number in ["0", "3"] {
        project.judge(&["show", "twice", "--hint", number]).exits(2).says("from 1 to 2");
    }
    project.judge(&["show", "twice", "--reference"]).exits(2).says("no reference");
    project.judge(&["show", "289"]).exits(0).says("O(n) time and O(1) extra space").never_says("impl Solution");
    let approaches = project.judge(&["show", "289", "--reference"]);
    approaches.exits(0).says("on_a_copy.rs").says("Keep both generations").never_says("wrong/");
    assert!(approaches.stdout.starts_with("solutions/game_of_life/in_place.rs\n"));
}

#[test]
fn show_words_the_constraints_and_keeps_text_harmless() {
    let project = Project::new();
    let types = [("words", "string[]"), ("edges", "integer[][]"), ("root", "TreeNode")];
    let problem = json!({
        "id": "all", "title": "\u{1b}[2Jtitle", "statement": "\u{1b}]0;x\n\n::error::x\n\n- an item\n- another",
        "function": {
            "name": "all", "returns": "double[]",
            "params": types.map(|(name, kind)| json!({"name": name, "type": kind})),
        },
        "compare": {"unordered": [0]},
        "constraints": {
            "words": {"length": [1, "10^4"], "alphabet": "a-z_", "sorted": true, "each": {"length": [3, 3]}},
            "edges": {"fields": [], "each": {"fields": [{"range": [0, "words.length - 1"]}, {"one_of": [1, 5]}]}},
            "root": {"length": [0, 9], "range": [-5, 5], "tree": "bst"},
        },
        "cases": [{"input": [["abc"], [[0, 1]], [2, 1, 3]]}],
    });
    let shown = project.write("problems/all.json", problem.to_string()).judge(&["show", "all"]);
    shown.exits(0).never_says("\u{1b}").never_says("\n::error");
    for line in [
        "- an item\n- another",
        "1 <= words.length <= 10^4",
        "words is in ascending order",
        "words[i].length = 3",
        "words[i][j] is 'a' to 'z' or '_'",
        "0 <= edges[i][0] <= words.length - 1",
        "edges[i][1] is 1 or 5",
        "0 <= nodes in root <= 9",
        "root is a binary search tree",
        "-5 <= each value in root <= 5",
        "in any order",
        "off by 1e-5",
    ] {
        shown.says(line);
    }
}
