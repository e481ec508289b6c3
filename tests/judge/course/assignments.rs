//! The assignment file.

use super::{DOUBLE, UNSIGNED_DOUBLE, UNSIGNED_SUM, add_up, course, twice};

#[test]
fn format_1_is_read_whole() {
    let project = course();
    project.write("hw1.json", include_str!("assignment-format-1.json"));
    project.write("ann/twice.rs", twice(UNSIGNED_DOUBLE)).write("ann/add_up.rs", add_up(UNSIGNED_SUM));
    project.grade("--assignment hw1.json ann").exits(1);
    assert_eq!(project.columns("twice total max_total"), ["22.5|23|40.5"]);
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let project = course();
    project.write("ann/twice.rs", twice(DOUBLE));
    let with_problem = |keys: &str| format!(r#"{{"problems": [{{"id": "twice", {keys}}}]}}"#);
    let with_key = |key: &str| format!(r#"{{"problems": [{{"id": "twice", "points": 1}}], {key}}}"#);
    let with_group = |keys: &str| with_problem(&format!(r#""groups": [{{"name": "a", "points": 1, {keys}}}]"#));
    for (text, message) in [
        ("[]".into(), "hw1.json:1: expected a JSON object"),
        (r#"{"problems": []}"#.into(), "hw1.json: problems: give from 1 to"),
        (r#"{"format": 2, "tasks": []}"#.into(), "it is in format 2"),
        (with_problem(r#""pionts": 1"#), "did you mean `points`?"),
        (with_problem(r#""points": -1"#), "problems[0].points: points are from 0"),
        (with_problem(r#""points": 0"#), "twice is worth nothing"),
        (with_problem(r#""marking": "groups""#), "twice has no points"),
        (with_problem(r#""points": 1}, {"id": "Twice", "points": 1"#), "problems[1]: twice is assigned twice"),
        (with_problem(r#""points": 1}, {"id": "add-upp", "points": 1"#), "did you mean `add-up`?"),
        (with_problem(r#""points": 2, "groups": [{"name": "edge", "points": 1}]"#), "add up to 1 points, and not to 2"),
        (with_group(r#""cases": ["minus-on"]"#), "groups[0]: twice has no case `minus-on`; did you mean `minus-one`?"),
        (with_group(r#""cases": ["one"], "needs": ["a"]"#), "no group above this one is called `a`"),
        (with_group(r#""cases": ["large"]"#), "hw1.json: the group `a` of twice holds no case"),
        (with_key(r#""languages": ["kotlin"]"#), "languages: there is no language `kotlin`"),
        (with_key(r#""due": "2027-02-01 23:59""#), "due: `2027-02-01 23:59` is no time with seconds and a zone"),
    ] {
        project.write("hw1.json", text).grade("--assignment hw1.json ann").exits(2).says(message);
    }
}

#[test]
fn the_seed_is_the_files_unless_one_is_given_and_no_report_tells_it() {
    let project = course();
    project.write("ann/twice.rs", twice(DOUBLE));
    project.write("seeded.json", project.read("twice.json").replacen('{', r#"{"seed": 975318642, "#, 1));
    let options = |line: &str| {
        let ran = project.grade(&format!("ann --shard 1/1 --format json --assignment {line}"));
        ran.never_says("975318642").json()["shard"]["options"].take()
    };
    assert_eq!(options("seeded.json"), options("twice.json --seed 975318642"));
    assert_eq!(options("seeded.json --seed 0"), options("twice.json"));
    assert_ne!(options("seeded.json"), options("twice.json"));
}

#[test]
fn the_problems_beside_an_assignment_are_found_from_any_folder() {
    let (teacher, elsewhere) = (course(), crate::harness::Project::new());
    elsewhere.write("ann/twice.rs", twice(DOUBLE));
    elsewhere.judge(&["grade", "ann", "--assignment", teacher.path("twice.json").to_str().unwrap()]).exits(0);
}
