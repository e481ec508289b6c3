//! A problem with a Python reference and Python rules needs no Rust, and its rules are found as Rust's are.

use super::{example_rules, workspace};
use crate::harness::{Project, Ran};
use crate::languages::{PYTHON, on_path};
use serde_json::json;
use std::process::Command;

const FIRST_PAIR: &str = "
def pairSum(nums, target):
    seen = {}
    for index, number in enumerate(nums):
        if target - number in seen:
            return [seen[target - number], index]
        seen[number] = index
";
const LAST_PAIR: &str = "
def pairSum(nums, target):
    last = {number: index for index, number in enumerate(nums)}
    return next([last[target - n], i] for i, n in enumerate(nums) if last.get(target - n, i) != i)
";

fn pair_sum() -> Project {
    let params = json!([{"name": "nums", "type": "integer[]"}, {"name": "target", "type": "integer"}]);
    let problem = json!({
        "function": {"name": "pairSum", "params": params, "returns": "integer[]"},
        "constraints": {"nums": {"length": [2, 200], "range": [-50, 50]}, "target": {"range": [-100, 100]}},
        "sweep": 100,
        "cases": [{"input": [[2, 7, 11], 9], "expected": [0, 1]}],
    });
    let project = workspace(problem, &example_rules("pair_sum"), FIRST_PAIR);
    project.write("last.py", LAST_PAIR).write("guess.py", "def pairSum(nums, target):\n  return [1, 0]");
    project
}

#[test]
fn every_command_works_with_only_python_on_the_path() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = pair_sum();
    let python = on_path("python3").or(on_path("python")).unwrap();
    Ran::of(Command::new(python).args(["-m", "venv", "--without-pip"]).arg(project.path("venv")), "").exits(0);
    let judge = |line: &str| {
        let mut command = project.command(&Vec::from_iter(line.split(' ')));
        // The shared cache may hold what Rust has built.
        Ran::of(command.env("PATH", project.path("venv/bin")).env("JUDGE_CACHE_DIR", project.path("cache")), "")
    };
    judge("run last.py -p p").exits(0);
    judge("submit last.py -p p").exits(0);
    judge("submit guess.py -p p").exits(1).says("those numbers add up to");
    judge("stress guess.py -p p").exits(1).says("those numbers add up to");
    judge("profile last.py -p p").exits(0).says("O(n)");
    judge("add p --input [[1,2],4]").exits(2).says("no two numbers add up");
    judge("add p --input [[1,3],4] --expected [1,0]").exits(0);
    judge("check p").exits(0);
    project.write("class/ann/p.py", LAST_PAIR).write("class/bob/p.py", "def pairSum(nums, target):\n  return [0, 0]");
    let grades = judge("grade class/ann class/bob --format json").json();
    assert_eq!([&grades["results"][0]["verdict"], &grades["results"][1]["verdict"]], ["accepted", "wrong-answer"]);

    // After a failure with no line, the judge proves the toolchain of the file that failed.
    project.write("problems/rules/p.py", "import os\ndef check(nums, target, expected, actual):\n  os._exit(0)");
    judge("run last.py -p p").exits(2).says("problems/rules/p.py failed");
}

#[test]
fn a_problem_has_one_rules_file_wherever_its_own_file_lies() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = pair_sum();
    project.write("loose.json", project.read("problems/p.json"));
    project.judge(&["run", "last.py", "-p", "loose.json"]).exits(0);
    project.write("problems/rules/p.rs", "");
    for problem in ["p", "loose.json"] {
        let ran = project.judge(&["run", "last.py", "-p", problem]);
        ran.exits(2).says("problems/rules/p.py").says("problems/rules/p.rs").says("both rules");
    }
}

#[test]
fn check_warns_of_a_misspelt_rule() {
    if PYTHON.is_installed() {
        let project = pair_sum();
        project.write("problems/rules/p.py", example_rules("pair_sum").replace("def check", "def chek"));
        project.judge(&["check", "--quick"]).says("`chek` is never called; did you mean `check`?");
    }
}

#[test]
fn with_no_rust_a_profile_is_compared_with_the_reference_in_python() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = Project::new();
    let python = on_path("python3").or(on_path("python")).unwrap();
    Ran::of(Command::new(python).args(["-m", "venv", "--without-pip"]).arg(project.path("venv")), "").exits(0);
    let judge = |arguments: &[&str]| Ran::of(project.command(arguments).env("PATH", project.path("venv/bin")), "");
    project.write("life.py", include_str!("../../../solutions/game_of_life/in_place.py"));
    judge(&["profile", "life.py"]).exits(0).says("reference");

    project.write("hw.json", r#"{"problems": [{"id": "game-of-life", "points": 1}]}"#);
    judge(&["init", "handout", "--assignment", "hw.json"]).exits(0).says("game_of_life.py");
}
