//! The scripts that CI services run, in folders laid out as those services do.

use super::{RIGHT, WRONG, course};
use crate::harness::{JUDGE, Project, Ran, checkout};
use std::path::Path;
use std::process::Command;

const ASSIGNMENT: &str = r#"{"problems": [{"id": "double-it", "points": 7}]}"#;

fn script(project: &Project, path: &str, variables: &[(&str, &str)]) -> Ran {
    let (mut bash, judge) = (Command::new("bash"), project.command(&[]));
    for (name, value) in judge.get_envs() {
        match value {
            Some(value) => bash.env(name, value),
            None => bash.env_remove(name),
        };
    }
    let search = format!("{}:{}", Path::new(JUDGE).parent().unwrap().display(), std::env::var("PATH").unwrap());
    Ran::of(
        bash.arg(checkout(path)).current_dir(project.path("")).env("PATH", search).envs(variables.iter().copied()),
        "",
    )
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
