//! What every bundled problem must have. `judge check` proves that it is also right.

use crate::harness::{Project, checkout};
use judge_model::problem::{editorial_path, folder_name};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

fn shipped_solutions() -> String {
    fs::read_to_string(checkout("solutions/shipped.txt")).unwrap()
}

/// A clone may hold its owner's problems too, which have no shipped solution.
fn bundled_problems() -> Vec<Value> {
    let shipped = shipped_solutions();
    let folders: BTreeSet<&str> = shipped.lines().filter_map(|path| path.split('/').nth(1)).collect();
    let mut problems = Vec::new();
    for file in checkout("problems").read_dir().unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        if name.strip_suffix(".json").is_some_and(|id| folders.contains(&*folder_name(id))) {
            problems.push(serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap());
        }
    }
    assert_eq!(problems.len(), folders.len());
    problems
}

fn length(list: &Value) -> usize {
    list.as_array().map_or(0, Vec::len)
}

#[test]
fn every_problem_is_taught() {
    let shipped = shipped_solutions();
    for problem in bundled_problems() {
        let id = problem["id"].as_str().unwrap();
        assert_eq!(length(&problem["topics"]), 1, "{id} needs one topic");
        assert!(length(&problem["tags"]) >= 1, "{id} needs a tag");
        assert!(length(&problem["hints"]) >= 2, "{id} needs two hints");

        let visible = problem["cases"].as_array().unwrap().iter().filter(|case| case["hidden"] != true);
        let explained = visible.take(2).filter(|case| case["explanation"].is_string());
        assert_eq!(explained.count(), 2, "{id} needs two explained examples");

        let python = problem["reference"].as_str().unwrap().replace(".rs", ".py");
        assert!(shipped.contains(&python), "{python} is missing");
        let editorial = fs::read_to_string(checkout(&editorial_path(id))).unwrap_or_default();
        let words = editorial.split_whitespace().count();
        assert!((120..=350).contains(&words), "the editorial of {id} has {words} words");
    }
}

#[test]
fn every_problem_is_in_one_edition() {
    let editions = fs::read_to_string(checkout("solutions/editions.txt")).unwrap();
    for problem in bundled_problems() {
        let id = problem["id"].as_str().unwrap();
        assert_eq!(
            editions.lines().filter(|line| *line == id).count(),
            1,
            "solutions/editions.txt must name {id} once"
        );
    }
}

#[test]
fn the_study_lists_are_whole_and_two_have_an_order() {
    let project = Project::new();
    let table = [
        ("blind75", 75, "two-sum"),
        ("grind75", 75, "two-sum"),
        ("grind169", 169, "two-sum"),
        ("neetcode150", 150, "two-sum"),
        ("neetcode250", 250, "two-sum"),
        ("top-interview-150", 150, "merge-sorted-array"),
        ("leetcode75", 75, "merge-strings-alternately"),
    ];
    for (list, size, first) in table {
        let listed = project.judge(&["list", "--list", list, "--format", "json"]).exits(0).json();
        assert_eq!(length(&listed["problems"]), size, "{list}");
        project.judge(&["next", "--list", list]).exits(0).says(&format!("judge new {first}\n"));
    }
    let problems = bundled_problems();
    for (list, size) in [("top-interview-150", 150), ("leetcode75", 75)] {
        let mut places: Vec<u64> = problems.iter().filter_map(|problem| problem["places"][list].as_u64()).collect();
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(1..=size), "{list}");
    }
}
