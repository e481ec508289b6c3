//! What the binary carries, and which of it counts as shipped. `.ci/clone` tries what needs a rebuild.

use crate::harness::{JUDGE, Project, Ran, checkout};
use judge_model::problem::{BundledFile, Catalogue, Source};
use std::process::Command;

#[test]
fn only_an_unedited_shipped_file_is_no_work_of_the_users() {
    static FILES: [BundledFile; 2] = [
        BundledFile { path: "solutions/a/mine.rs", bytes: b"mine", is_shipped: false },
        BundledFile { path: "solutions/a/ours.rs", bytes: b"ours", is_shipped: true },
    ];
    let catalogue = Catalogue { files: &FILES, ..Catalogue::default() };
    let ships = |path: &str, text: &str| catalogue.ships(&Source::new(path.into(), text.into()));
    assert!(ships("solutions/a/ours.rs", "ours"));
    assert!(!ships("solutions/a/ours.rs", "edited"));
    assert!(!ships("solutions/a/mine.rs", "mine"));
    assert!(!ships("solutions/a/mine.rs", "ours"));
    assert_eq!(catalogue.shipped_file("solutions/a/mine.rs"), None);
}

#[test]
fn the_index_says_what_the_problem_files_say() {
    let listed = |project: &Project| {
        let mut problems = project.judge(&["list", "--format", "json"]).exits(0).json()["problems"].take();
        for problem in problems.as_array_mut().unwrap() {
            problem["origin"].take();
        }
        problems
    };
    let copies = Project::new();
    for file in checkout("problems").read_dir().unwrap().flatten().filter(|file| file.path().is_file()) {
        copies.write(&format!("problems/{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
    }
    let indexed = listed(&Project::new());
    assert!(indexed.as_array().unwrap().len() >= 180);
    assert_eq!(indexed, listed(&copies));
}

#[test]
fn a_shipped_solution_that_is_not_registered_is_built_on_demand() {
    Project::new().judge(&["submit", "two-sum", "--reference"]).exits(0).says("2 of 2 accepted");
}

#[test]
fn a_copy_of_the_judge_finds_the_cases_that_the_first_one_made() {
    let project = Project::new();
    let cached = || Vec::from_iter(project.path("cache/entries").read_dir().unwrap().flatten().map(|it| it.path()));
    // A file that this process wrote could not be run while another test's child still held it open.
    Ran::of(Command::new("cp").arg(JUDGE).arg(project.path("copy")), "").exits(0);
    let submit = |program| {
        let mut command = Command::new(program);
        command.args(["submit", "130", "--reference"]).current_dir(project.path(""));
        Ran::of(command.env("JUDGE_CACHE_DIR", project.path("cache")), "").exits(0);
    };
    submit(JUDGE.into());
    let first = cached();
    submit(project.path("copy"));
    assert!(!first.is_empty());
    assert_eq!(cached().len(), first.len());
}

#[test]
fn the_runtime_lists_each_of_its_files() {
    let folder = checkout("crates/runtime/src");
    for file in walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|file| file.path().is_file()) {
        let path = file.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        let is_listed = judge_runtime::SOURCES.iter().any(|(listed, _)| *listed == path);
        assert!(is_listed || path == "sources.rs" || path.ends_with("tests.rs"), "sources.rs lacks {path}");
    }
}

/// Users keep their own `solutions/mod.rs`, and it does not build if a file that it names is gone.
#[test]
fn every_solution_that_a_release_registered_is_still_there() {
    let lines = Vec::from_iter(include_str!("released-registry.txt").lines());
    assert_eq!(lines.len(), 180);
    for line in lines {
        let (problem, approaches) =
            line.trim_start_matches("register!(").trim_end_matches(");").split_once(": ").unwrap();
        for approach in approaches.split(", ") {
            assert!(checkout(&format!("solutions/{problem}/{approach}.rs")).is_file(), "{line}");
        }
    }
}
