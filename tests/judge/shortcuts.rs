//! What saves time changes no verdict: the unoptimised draft of `run`, and a second worker for large cases.

use crate::harness::Project;
use crate::running::{echo, echo_with};
use serde_json::{Value, json};

/// All of a result but its figures.
fn rulings(result: &Value) -> Vec<[&Value; 3]> {
    let cases = result["cases"].as_array().unwrap();
    cases.iter().map(|case| [&case["verdict"], &case["message"], &case["output"]]).collect()
}

#[test]
fn run_rules_as_the_optimised_build_of_submit_does() {
    let tail_call = "fn down(left: u32, n: i32) -> i32 { if left == 0 { n } else { down(left - 1, n) } }";
    for (body, verdict) in [
        ("debug_assert!(n < 0); n + i32::MAX + i32::MAX + 2", "accepted"),
        ("println!(\"{n}\"); n % 2", "wrong-answer"),
        ("vec![0, 1][n as usize]", "runtime-error"),
        // Only the optimiser removes these costs, in time, in stack and in memory.
        ("(0..1u64 << 40).fold(n, |same, _| same)", "accepted"),
        (&format!("{tail_call} down(50_000_000, n)"), "accepted"),
        ("let _unused = vec![1u8; 100 << 20]; n", "accepted"),
    ] {
        let project = echo(2000, &[1, 2]);
        // No cache may hold the optimised build already.
        project.write("mine.rs", format!("{}// {}", echo_with(body), project.path("").display()));
        let [ran, submitted] = ["run", "submit"].map(|command| project.result(&[command, "mine.rs"]));
        assert_eq!(ran["verdict"], verdict, "{body}: {ran}");
        assert_eq!(rulings(&ran), rulings(&submitted), "{body}");
    }
}

/// Case n gives `echo` a text of 100 KB that starts with the digit n, which is its answer.
fn large_cases() -> Project {
    let cases = Vec::from_iter((0..8).map(|n| json!({"input": [n.to_string().repeat(100_000)], "expected": n})));
    let function = json!({"name": "echo", "params": [{"name": "text", "type": "string"}], "returns": "integer"});
    let problem = json!({"id": "echo", "function": function, "limits": {"time_ms": 100}, "cases": cases});
    let project = Project::new();
    project.write("problems/echo.json", problem.to_string());
    project
}

#[test]
fn large_cases_get_the_same_rulings_on_two_cores_as_on_one() {
    let project = large_cases();
    let counter = "static CALLS: std::sync::Mutex<i32> = std::sync::Mutex::new(-1); \
        let mut calls = CALLS.lock().unwrap(); *calls += 1; *calls";
    for (body, verdicts) in [
        ("print!(\"{n}\"); if n == 6 { 0 } else { n }", "aaaaaawa"),
        ("assert!(n % 3 != 2); n", "aaraaraa"),
        ("while std::hint::black_box(n) == 1 {} n", "atssssss"),
        ("while std::hint::black_box(n) == 5 {} n", "aaaaatss"),
        (counter, "aaaaaaaa"),
    ] {
        let digit = "let n = i32::from(text.as_bytes()[0] - b'0');";
        project.write("mine.rs", format!("impl Solution {{ pub fn echo(text: String) -> i32 {{ {digit} {body} }} }}"));
        let [one, two] = ["1", "2"].map(|jobs| project.result(&["run", "mine.rs", "--jobs", jobs]));
        let initials: String = rulings(&two).iter().map(|[verdict, ..]| &verdict.as_str().unwrap()[..1]).collect();
        assert_eq!(initials, verdicts, "{body}");
        assert_eq!(rulings(&one), rulings(&two), "{body}");
    }
}
