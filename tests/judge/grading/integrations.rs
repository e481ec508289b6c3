//! The scripts that CI services run, in folders laid out as those services do.

use super::{RIGHT, SECRET, WRONG, course};
use crate::harness::{JUDGE, Project, Ran, checkout};
use std::path::Path;
use std::process::Command;

const ASSIGNMENT: &str = r#"{"problems": [{"id": "double-it", "points": 7}]}"#;

fn script(project: &Project, path: &str, variables: &[(&str, &str)]) -> Ran {
    Ran::of(&mut script_command(project, path, variables), "")
}

fn script_command(project: &Project, path: &str, variables: &[(&str, &str)]) -> Command {
    let (mut bash, judge) = (Command::new("bash"), project.command(&[]));
    for (name, value) in judge.get_envs() {
        match value {
            Some(value) => bash.env(name, value),
            None => bash.env_remove(name),
        };
    }
    let search = format!("{}:{}", Path::new(JUDGE).parent().unwrap().display(), std::env::var("PATH").unwrap());
    bash.arg(checkout(path)).current_dir(project.path("")).env("PATH", search).envs(variables.iter().copied());
    bash
}

#[test]
fn the_action_passes_its_inputs_on() {
    let project = course(&[("ann lee", RIGHT), ("$(bob)", WRONG)]);
    let inputs =
        [("INPUT_SUBMISSIONS", "class/*\n"), ("INPUT_WORKSPACE", "."), ("INPUT_REPORTS", "csv=a b.csv\njson=c.json\n")];
    let run = |more: &[(&str, &str)]| script(&project, "integrations/github/grade.sh", &[&inputs, more].concat());
    run(&[]).exits(1).says("::error file=class/$(bob)/double_it.rs");
    assert!(project.read("a b.csv").contains("ann lee,100,") && project.path("c.json").exists());
    run(&[("INPUT_FAIL_ON_REJECTION", "false"), ("INPUT_SHARD", "1/2")]).exits(0).says("0 of 1 accepted in shard 1/2");
    run(&[("INPUT_FAIL_ON_REJECTION", "false"), ("INPUT_REQUIRE", "nothing")]).exits(2);

    project.write("hw 1.json", ASSIGNMENT).write("roster.csv", "name\nCy\n");
    run(&[("INPUT_ASSIGNMENT", "hw 1.json"), ("INPUT_ROSTER", "roster.csv"), ("INPUT_LAYOUT", "folders")])
        .says("::error file=class/$(bob)/double_it.rs");
    assert!(project.read("a b.csv").contains(",,7,7,7,") && project.read("a b.csv").contains("Cy,Cy,"));
}

#[test]
fn the_gitlab_job_takes_an_assignment() {
    let job = std::fs::read_to_string(checkout("integrations/gitlab/grade.gitlab-ci.yml")).unwrap();
    let lines = job.split("\n  script:\n").nth(1).unwrap().lines().map_while(|line| line.strip_prefix("    - "));
    let project = Project::new();
    project.write("job.sh", Vec::from_iter(lines).join("\n"));
    project.write("life.rs", include_str!("../../../solutions/game_of_life/in_place.rs"));
    project.write("hw 1.json", ASSIGNMENT.replace("double-it", "game-of-life"));
    let run = |variables| script(&project, project.path("job.sh").to_str().unwrap(), variables);
    run(&[("JUDGE_ASSIGNMENT", "hw 1.json")]).exits(0).says("7/7");
    run(&[("JUDGE_REQUIRE", "game-of-life")]).exits(0).says("100/100");
}

#[test]
fn the_gradescope_script_writes_the_results() {
    let project = Project::new();
    project.write("source/setup.sh", "");
    project.write("submission/life.rs", include_str!("../../../solutions/game_of_life/in_place.rs"));
    script(&project, "integrations/gradescope/run_autograder", &[("AUTOGRADER_ROOT", ".")]).exits(0);
    let results: serde_json::Value = serde_json::from_str(&project.read("results/results.json")).unwrap();
    assert!(results["score"] == 100.0 && results["tests"][1]["status"] == "failed");

    // Two files that are named as two students' are still worth the points once.
    project.write("source/assignment.json", ASSIGNMENT.replace("double-it", "game-of-life"));
    for name in ["a_1_1_life.rs", "b_2_2_life.rs"] {
        project.write(&format!("submission/{name}"), project.read("submission/life.rs"));
    }
    script(&project, "integrations/gradescope/run_autograder", &[("AUTOGRADER_ROOT", ".")]).exits(0);
    let results: serde_json::Value = serde_json::from_str(&project.read("results/results.json")).unwrap();
    assert!(results["score"] == 7.0 && results["tests"][0]["max_score"] == 7.0);
}

/// What a student reads after a failed run, which must have no score.
fn gradescope_failure(project: &Project) -> String {
    let results: serde_json::Value = serde_json::from_str(&project.read("results/results.json")).unwrap();
    assert!(results.get("score").is_none() && results.get("tests").is_none(), "{results}");
    assert_eq!(results["output_format"], "text");
    results["output"].as_str().unwrap().to_owned()
}

#[test]
#[cfg(target_os = "linux")]
fn without_landlock_gradescope_is_told_why_there_is_no_score() {
    let project = Project::new();
    project.write("source/setup.sh", "").write("results/results.json", r#"{"score": 200}"#);
    project.write("submission/life.rs", include_str!("../../../solutions/game_of_life/in_place.rs"));
    let mut command = script_command(&project, "integrations/gradescope/run_autograder", &[("AUTOGRADER_ROOT", ".")]);
    super::sandbox::run_without_landlock(&mut command).exits(1).says("no Landlock");
    let output = gradescope_failure(&project);
    assert!(output.contains("Landlock") && output.contains("For the teacher: Download"), "{output}");
}

#[test]
fn a_broken_assignment_is_quoted_only_to_the_teacher() {
    let project = Project::new();
    project.write("source/assignment.json", ASSIGNMENT.replace("double-it", SECRET)).write("submission/a.rs", "");
    script(&project, "integrations/gradescope/run_autograder", &[("AUTOGRADER_ROOT", ".")]).exits(1).says(SECRET);
    let output = gradescope_failure(&project);
    assert!(output.contains("exit code 2") && !output.contains(SECRET), "{output}");
}

#[test]
fn a_judge_that_fails_in_gradescope_leaves_no_score() {
    let cases = [
        ("return 127", "not installed"),
        (r#"echo '{"score": 3}' > results/results.json; return 137"#, "signal 9"),
        ("return 0", "exit code 0"),
        (
            r#"echo '{"output": "its own words", "output_format": "text"}' > results/results.json; return 3"#,
            "own words",
        ),
    ];
    for (body, words) in cases {
        let project = Project::new();
        project.write("stand-in.sh", format!("judge() {{ {body}; }}"));
        let variables = [("AUTOGRADER_ROOT", "."), ("BASH_ENV", "./stand-in.sh")];
        script(&project, "integrations/gradescope/run_autograder", &variables).exits(1);
        assert!(gradescope_failure(&project).contains(words), "{body}");
    }
}
