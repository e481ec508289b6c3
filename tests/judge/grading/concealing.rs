//! Nothing of a hidden case reaches a student.

use super::{KINDS, RIGHT, SECRET, course, grades, results};
use crate::harness::Project;

/// Standard output and standard error in each format, and each report.
fn every_output(project: &Project, line: &str) -> Vec<String> {
    let runs = ["human", "json", "github"].map(|format| project.with_reports(&format!("{line} --format {format}")));
    runs.into_iter().map(|ran| ran.stdout + &ran.stderr).chain(KINDS.map(|kind| project.report(kind))).collect()
}

#[test]
fn a_hidden_case_shows_only_when_it_is_revealed() {
    let project = course(&[
        ("prints", "println!(\"{n}\"); eprintln!(\"{n}\"); if n > 4 { 0 } else { n * 2 }"),
        ("panics", "if n > 4 { panic!(\"{n}\") } n * 2"),
        ("returns", "if n > 4 { n } else { n * 2 }"),
        ("allocates", "std::hint::black_box(vec![1u8; n as usize]); n * 2"),
        ("remembers", "static mut TOP: i32 = 0; unsafe { TOP = TOP.max(n); println!(\"{}\", { TOP }) } n * 2"),
    ]);
    // A hidden case that comes first must not be remembered in a visible one.
    let first = format!(r#""cases": [{{"input": [{SECRET}], "expected": 15308642, "hidden": true}},"#);
    project.write("problems/double-it.json", super::DOUBLE_IT.replace(r#""cases": ["#, &first));
    for output in every_output(&project, "grade class/* --verbose") {
        assert!(!output.contains(SECRET) && !output.contains("15308642"), "{output}");
    }
    let report = serde_json::from_str(&project.report("json")).unwrap();
    assert_eq!(results(&report)[0]["cases"][0]["memory_bytes"], 1 << 20);
    let keys = Vec::from_iter(results(&report)[1]["cases"][0].as_object().unwrap().keys());
    assert_eq!(keys, ["name", "verdict", "time_us", "memory_bytes", "hidden"]);

    let revealed = every_output(&project, "grade class/* --reveal-hidden");
    // The last is the gradebook, which holds only scores.
    assert!(revealed[..revealed.len() - 1].iter().all(|output| output.contains(SECRET)), "{revealed:?}");
}

#[test]
fn a_crashing_checker_is_an_error_that_quotes_no_hidden_input() {
    let project = course(&[("ann", RIGHT), ("bob", "if n > 4 { 0 } else { n * 2 }")]);
    project.write(
        "problems/rules/double_it.rs",
        "pub fn check(n: i32, expected: i32, actual: i32) -> Result<(), String> {
             if expected / actual == 1 { Ok(()) } else { Err(\"no\".into()) }
         }",
    );
    let ran = project.with_reports("grade class/* --format json");
    assert_eq!(grades(&ran.exits(2).says("the problem's fault").json()), ["ann accepted 100"]);
    assert!(every_output(&project, "grade class/*").iter().all(|output| !output.contains(SECRET)));
    assert!(project.report("csv").contains("\nbob,,,100,"));
    project.shell("merge out/json").exits(2).says("the problem's fault");
    project.shell("grade class/* --reveal-hidden").exits(2).says(SECRET);
}
