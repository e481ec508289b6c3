//! Limits, crashes and prints.

use crate::harness::{Project, Ran, checkout};

/// `echo(n)` must return n.
pub fn echo(time_ms: u32, inputs: &[i32]) -> Project {
    let cases: Vec<_> = inputs.iter().map(|n| serde_json::json!({"input": [n], "expected": n})).collect();
    let problem = serde_json::json!({
        "id": "echo",
        "function": {"name": "echo", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
        "limits": {"time_ms": time_ms, "memory_mb": 32},
        "cases": cases,
    });
    let project = Project::new();
    project.write("problems/echo.json", problem.to_string());
    project
}

/// The body of a function that never returns. Its `f64` rules out a draft, so that only one worker is started.
pub const ENDLESS: &str = "loop { std::hint::black_box(n as f64); }";

pub fn echo_with(body: &str) -> String {
    format!("impl Solution {{\n    pub fn echo(n: i32) -> i32 {{\n        {body}\n    }}\n}}\n")
}

fn verdicts(result: &serde_json::Value) -> Vec<&str> {
    result["cases"].as_array().unwrap().iter().map(|case| case["verdict"].as_str().unwrap()).collect()
}

#[test]
fn registered_solutions_need_no_compiler() {
    let ran =
        Ran::of(Project::new().command(&["run", "289", "130", "--reference", "--format", "json"]).env("PATH", ""), "");
    assert_eq!(ran.exits(0).json()["results"].as_array().unwrap().len(), 6);
}

#[test]
fn each_animal_in_the_zoo_gets_the_verdict_that_it_declares() {
    let zoo = checkout("tests/zoo");
    let report = echo(300, &[42]).judge(&["run", zoo.to_str().unwrap(), "--format", "json"]).exits(1).json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.len(), zoo.read_dir().unwrap().count());
    for result in results {
        let source = std::fs::read_to_string(result["solution"].as_str().unwrap()).unwrap();
        let declared: Vec<&str> = source.lines().take(2).map(|line| line.split_once(':').unwrap().1.trim()).collect();
        let message = result["message"].as_str().or(result["cases"][0]["message"].as_str()).unwrap_or_default();
        assert!(
            result["verdict"] == declared[0] && message.contains(declared[1]),
            "{} {}: {message}",
            result["solution"],
            result["verdict"]
        );
    }
}

#[test]
fn a_crash_costs_one_case_and_each_case_keeps_its_own_prints() {
    let project = echo(2000, &[1, 2, 3, 4]);
    project
        .write("mine.rs", echo_with("println!(\"saw {n}\"); if n == 3 { std::process::abort() } assert!(n != 2); n"));
    let result = project.result(&["run", "mine.rs"]);
    assert_eq!(verdicts(&result), ["accepted", "runtime-error", "runtime-error", "accepted"]);
    for n in 1..=4 {
        assert_eq!(result["cases"][n - 1]["output"], format!("saw {n}\n"));
    }
    assert!(result["cases"][1]["message"].as_str().unwrap().contains("mine.rs:3:"));
}

#[test]
fn a_timeout_skips_the_rest_unless_told_to_keep_going() {
    let project = echo(100, &[1, 2, 3]);
    project.write("mine.rs", echo_with("while std::hint::black_box(n) == 2 {} n"));
    let result = project.result(&["run", "mine.rs"]);
    assert_eq!((verdicts(&result), &result["total"]), (vec!["accepted", "time-limit", "skipped"], &3.into()));
    assert_eq!(verdicts(&project.result(&["run", "mine.rs", "--keep-going"])), ["accepted", "time-limit", "accepted"]);
}

#[test]
fn a_case_that_fails_through_a_static_is_noted_to_pass_alone() {
    let project = echo(2000, &[9, 2]);
    project.write("mine.rs", echo_with("static mut MOST: i32 = 0; unsafe { MOST = MOST.max(n); MOST }"));
    project.judge(&["run", "mine.rs"]).exits(1).says("case-2 passes alone");
}

#[test]
fn an_overflow_is_noted_with_its_line_whether_or_not_it_matters() {
    let project = echo(2000, &[2_000_000_000]);
    project.write("wrong.rs", echo_with("(n + n) / 2")).write("right.rs", echo_with("n + n - n"));
    project.judge(&["run", "wrong.rs"]).exits(1).says("overflows at wrong.rs:3");
    project.judge(&["submit", "right.rs"]).exits(0).says("overflows at right.rs:3");
}

#[test]
fn a_panic_inside_the_standard_library_is_traced_to_the_users_line() {
    let project = echo(2000, &[2]);
    project.write("mine.rs", echo_with("(0..n).step_by(n as usize - 2).sum()"));
    project.judge(&["run", "mine.rs"]).exits(1).says("mine.rs:3");
}

#[test]
fn waiting_for_a_core_is_not_charged() {
    let project = echo(1000, &[1]);
    let work = "unsafe extern \"C\" { fn clock() -> i64; } while unsafe { clock() } < 200_000 {} n";
    for copy in 0..16 {
        project.write(&format!("solutions/echo/copy_{copy}.rs"), echo_with(work));
    }
    project.judge(&["run", "--jobs", "16"]).exits(0);
}

#[test]
fn output_is_in_the_same_order_for_any_number_of_jobs() {
    let order = |jobs| {
        let report =
            Project::new().judge(&["run", "289", "130", "--reference", "--format", "json", "--jobs", jobs]).json();
        report["results"].as_array().unwrap().iter().map(|result| result["solution"].to_string()).collect::<Vec<_>>()
    };
    assert_eq!(order("1"), order("6"));
}

#[test]
fn nothing_to_judge_is_never_a_pass() {
    let (empty, project) = (echo(2000, &[]), echo(2000, &[1]));
    for project in [&empty, &project] {
        project.write("mine.rs", echo_with("n"));
    }
    empty.judge(&["run", "mine.rs"]).exits(2).says("no case");
    empty.judge(&["submit", "mine.rs"]).exits(2).says("no case");
    project.judge(&["run", "mine.rs", "--case", "case-9"]).exits(2).says("no visible case");
    project.judge(&["run"]).exits(2).says("nothing to judge");
    project.judge(&["run", "game-of-lfie"]).exits(2).says("did you mean `game-of-life`");
    Project::new().judge(&["run"]).exits(2).says("judge init");
}
