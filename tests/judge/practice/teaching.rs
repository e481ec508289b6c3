//! Explained examples, editorials, references in the learner's language, tags, and lists with an order.

use super::{drill, listed};
use crate::harness::{Project, Ran, checkout};
use serde_json::{Value, json};

fn edit_drill(project: &Project, id: &str, change: impl FnOnce(&mut Value)) {
    let mut problem: Value = serde_json::from_str(&project.read("problems/twice.json")).unwrap();
    problem["id"] = json!(id);
    change(&mut problem);
    project.write(&format!("problems/{id}.json"), problem.to_string());
}

#[test]
fn an_example_is_explained_even_when_its_file_comes_from_the_cache() {
    let project = drill();
    edit_drill(&project, "twice", |problem| {
        problem["cases"][0]["explanation"] = json!("It is a secret.");
        problem["cases"][1]["explanation"] = json!("Two\tand two\nmake four.\u{1b}[2J\n\n::error::x");
        // Only the cases of a large file are cached.
        problem["cases"][3]["explanation"] = json!("padding ".repeat(20_000));
    });
    for _ in 0..2 {
        let shown = project.judge(&["show", "twice"]);
        shown.exits(0).says("and two make four.").never_says("secret").never_says("padding");
        shown.never_says("\u{1b}").never_says("\n::error");
    }
}

#[test]
fn a_handout_keeps_the_explanations_and_loses_the_editorial() {
    let project = Project::new();
    project.write("hw.json", r#"{"problems": [{"id": "game-of-life", "points": 1}]}"#);
    project.judge(&["init", "handout", "--assignment", "hw.json"]).exits(0);
    project.judge(&["-C", "handout", "show", "289"]).exits(0).says("Each of the four live cells");
    project.judge(&["-C", "handout", "show", "289", "--editorial"]).exits(2).says("no editorial");
}

#[test]
fn an_editorial_is_shown_only_on_request() {
    let project = drill();
    project.judge(&["show", "twice", "--editorial"]).exits(2).says("solutions/twice/editorial.md");
    project.write("solutions/twice/editorial.md", "## The observation\n\nShift left\nby one.\u{1b}[2J\n");
    edit_drill(&project, "twice", |problem| problem["tags"] = json!(["bit tricks"]));
    project.judge(&["show", "twice"]).exits(0).never_says("Shift").never_says("bit tricks");
    project.judge(&["show", "twice", "--hint", "2"]).exits(0).says("judge show twice --editorial");
    let editorial = project.judge(&["show", "twice", "--editorial"]);
    editorial.exits(0).says("bit tricks").says("Shift left by one.").never_says("\u{1b}");
    assert!(!listed(&project, &["--status", "started"]).contains(&"twice".into()));

    project.judge(&["show", "289", "--editorial"]).exits(0).says("four states").says("unbounded board");
    project
        .judge(&["show", "130", "--editorial"])
        .exits(0)
        .says("Depth first")
        .says("Breadth first")
        .says("Union-find");
}

#[test]
fn references_come_in_the_learners_language() {
    let project = drill();
    let shown = |arguments: &[&str]| project.judge(&[&["show", "289", "--reference"], arguments].concat());
    shown(&[]).exits(0).says("impl Solution").never_says("def ").says("--lang python");
    shown(&["--lang", "py"]).exits(0).says("def gameOfLife").never_says("impl Solution").says("--lang rust");
    shown(&["--lang", "java"]).exits(2).says("give --lang python or rust");
    project.judge(&["show", "289", "--lang", "python"]).exits(2).says("--reference");

    // A learner's file is their own, even with the name of a bundled one.
    project.judge(&["new", "289", "--name", "in_place", "--lang", "python"]).exits(0);
    shown(&[]).exits(0).says("def gameOfLife").never_says("impl Solution");
    shown(&["--lang", "rust"]).exits(0).says("impl Solution");

    std::fs::remove_file(project.path("solutions/game_of_life/in_place.py")).unwrap();
    project.judge(&["new", "289", "--lang", "go"]).exits(0);
    shown(&[]).exits(0).says("def gameOfLife").says("impl Solution");
}

#[test]
fn the_bundled_solutions_of_a_clone_need_no_python() {
    let project = Project::new();
    for path in ["solutions/shipped.txt", "solutions/game_of_life/in_place.rs", "solutions/game_of_life/in_place.py"] {
        project.write(path, std::fs::read(checkout(path)).unwrap());
    }
    let without_python = |arguments: &[&str]| Ran::of(project.command(arguments).env("PATH", ""), "");
    for arguments in [&["run"][..], &["run", "289"], &["run", "solutions"], &["grade", "solutions"]] {
        without_python(arguments).exits(0).says("1 of 1 accepted");
    }
    without_python(&["check", "289", "--quick"]).exits(0).says("in_place.py is not checked");
    without_python(&["run", "solutions/game_of_life/in_place.py"]).exits(3);

    // Outside a clone, a copy is something that the learner wants judged.
    std::fs::remove_file(project.path("solutions/shipped.txt")).unwrap();
    without_python(&["run"]).exits(3).says("python3");
}

#[test]
fn a_tag_is_searched_unless_a_topic_fits() {
    let project = drill();
    edit_drill(&project, "halve", |problem| {
        problem["topics"] = json!(["Cool-downs"]);
        problem["tags"] = json!(["warm start", "union-find"]);
    });
    let table: [(&[&str], &[&str]); 5] = [
        (&["--topic", "warm"], &["twice"]),
        (&["--topic", "warm start"], &["halve"]),
        (&["--topic", "Union Find"], &["halve"]),
        (&["dsu"], &["halve"]),
        (&["warm"], &["halve", "twice"]),
    ];
    for (arguments, ids) in table {
        assert_eq!(listed(&project, &[&["--list", "drills"], arguments].concat()), ids, "{arguments:?}");
    }
    project.judge(&["list", "--topic", "cookery"]).exits(2).says("warm start");
}

#[test]
fn a_list_with_places_is_followed_in_its_own_order() {
    let project = drill();
    for (id, difficulty, place) in [("second", "easy", 20), ("first", "hard", 3)] {
        edit_drill(&project, id, |problem| {
            problem["difficulty"] = json!(difficulty);
            problem["places"] = json!({"drills": place});
        });
    }
    assert_eq!(listed(&project, &["--list", "drills"]), ["first", "second", "twice"]);
    project.judge(&["next", "--list", "Drills"]).exits(0).says("Next: first");
    project.judge(&["next", "--topic", "warm-ups"]).exits(0).says("Next: second");
    project.judge(&["new", "twice"]).exits(0);
    project.judge(&["next", "--list", "drills"]).exits(0).says("Next: twice");

    edit_drill(&project, "stray", |problem| problem["places"] = json!({"drils": 1}));
    project.judge(&["list"]).exits(2).says("problems/stray.json").says("\"drils\" is not in `lists`");
}
