//! `init --assignment`.

use super::{ASSIGNMENT, DOUBLE, SUM, add_up, course, twice};
use crate::harness::{Project, checkout};

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn a_handout_has_nothing_secret_and_goes_from_run_to_grade() {
    let project = course();
    project.write("hw1.json", ASSIGNMENT.replacen('{', r#"{"seed": 975318642, "languages": ["rust", "go"], "#, 1));
    project.judge(&["init", "handout", "--assignment", "hw1.json"]).exits(0);
    let files = walkdir::WalkDir::new(project.path("handout")).into_iter().flatten();
    let all: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    for secret in ["975318642", "7654321", "odd-one", "reference.rs", SUM] {
        assert!(!all.contains(secret), "{secret}");
    }
    assert!(project.read("handout/README.md").contains("Add up"));
    assert!(project.read("handout/problems/add-up.json").contains(r#"{"nums":[4,5,6]}, "expected": 15"#));
    assert!(project.path("handout/solutions/twice/twice.go").exists());

    project
        .write("handout/solutions/twice/twice.rs", twice(DOUBLE))
        .write("handout/solutions/add_up/add_up.rs", add_up(SUM));
    for command in ["run", "submit"] {
        project.judge(&["-C", "handout", command]).exits(0).says("2 of 2 accepted");
    }
    project.write("hw1.json", ASSIGNMENT).grade("--assignment hw1.json handout").exits(0);
    assert_eq!(project.columns("total note"), ["130|"]);
    project.judge(&["init", "handout", "--assignment", "hw1.json"]).exits(2).says("handout is not empty");
}

#[test]
fn a_bundled_problem_keeps_its_checker_and_loses_its_reference() {
    let project = Project::new();
    project
        .write("hw.json", r#"{"problems": [{"id": "course-schedule-ii", "points": 1}, {"id": "289", "points": 1}]}"#);
    project.judge(&["init", "handout", "--assignment", "hw.json"]).exits(0).says("course_schedule_ii.rs is needed");
    assert!(!project.path("handout/problems/rules/game_of_life.rs").exists());
    project.judge(&["-C", "handout", "show", "game-of-life", "--reference"]).exits(2);
    let life = std::fs::read(checkout("solutions/game_of_life/in_place.rs")).unwrap();
    project.write("handout/solutions/game_of_life/game_of_life.rs", life);
    project.judge(&["-C", "handout", "submit", "game-of-life"]).exits(0).says("21/21");
}
