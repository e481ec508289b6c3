//! The engine as another face would call it: JSON requests in, JSON events out.

use crate::harness::{Project, shared_cache};
use crate::running::{echo, echo_with};
use judge_engine::cache::Cache;
use judge_engine::concurrency::Cancel;
use judge_engine::operations::{Engine, Event};
use judge_engine::process::Sandbox;
use judge_model::support::JudgeError;
use serde_json::{Value, json};
use std::sync::Arc;

fn perform_until(cancel: &Cancel, project: &Project, request: Value) -> (Vec<Value>, Result<(), JudgeError>) {
    let sandbox = Sandbox::detect();
    let mut cache = Cache::locate(sandbox.is_on());
    cache.root = shared_cache();
    let engine = Engine { catalogue: Arc::default(), cache, sandbox, jobs: 2, time_scale: 1.0 };
    let request = serde_json::from_value(request).unwrap();
    let mut events = Vec::new();
    let mut listener = |event: Event| events.push(serde_json::to_value(event).unwrap());
    let result = engine.perform(Some(project.path("")), &request, cancel, &mut listener);
    (events, result)
}

/// The first event of that kind.
#[track_caller]
fn event_of(kind: &str, project: &Project, request: Value) -> Value {
    let (events, result) = perform_until(&Cancel::default(), project, request);
    result.unwrap();
    let found = events.iter().find(|event| event["event"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {events:?}")).clone()
}

/// `total(nums)` is the sum. The reference is outside `solutions/`, which holds one that is wrong from 50 on.
fn sums() -> Project {
    let problem = json!({
        "id": "total", "reference": "reference.rs",
        "function": {"name": "total", "params": [{"name": "nums", "type": "integer[]"}], "returns": "integer"},
        "constraints": {"nums": {"length": [1, 5000], "range": [0, 100]}},
        "generated": [],
        "cases": [{"input": [[1, 2]], "expected": 3}],
    });
    let solution = |body| format!("impl Solution {{ pub fn total(nums: Vec<i32>) -> i32 {{ {body} }} }}");
    let project = Project::new();
    project.write("problems/total.json", problem.to_string()).write("reference.rs", solution("nums.iter().sum()"));
    project.write("solutions/total/mine.rs", solution("nums.iter().map(|n| n % 50).sum()"));
    project
}

#[test]
fn each_operation_takes_json_and_gives_json() {
    let project = sums();
    let outcome = |request| event_of("judged", &project, request)["outcomes"][0].take();
    let standing = || event_of("progress", &project, json!({"operation": "progress"}))["standings"][0].take();

    assert_eq!(outcome(json!({"operation": "run"}))["verdict"], "accepted");
    assert_eq!(outcome(json!({"operation": "run", "input": "[70]"}))["verdict"], "wrong-answer");
    assert_eq!(outcome(json!({"operation": "profile"}))["profile"]["time"]["class"], "n");
    let stressed = outcome(json!({"operation": "stress", "seed": 1}));
    assert_eq!(stressed["cases"][0]["failure"]["input"], "[[50]]", "{stressed}");

    assert_eq!(standing()["status"], "started");
    assert_eq!(outcome(json!({"operation": "submit"}))["verdict"], "accepted");
    assert_eq!(standing()["status"], "solved");

    let added = event_of("case-added", &project, json!({"operation": "add-case", "problem": "total", "input": "[60]"}));
    assert_eq!(added["expected"], "60");
    assert_eq!(outcome(json!({"operation": "submit"}))["verdict"], "wrong-answer");
    assert_eq!(project.read(".judge/history.jsonl").lines().count(), 2);
}

#[test]
fn a_target_that_does_not_exist_is_an_event() {
    let error = event_of("error", &sums(), json!({"operation": "run", "targets": {"names": ["totl"]}}));
    assert!(error["message"].as_str().unwrap().contains("did you mean `total`"), "{error}");
}

#[test]
#[cfg(target_os = "linux")]
fn cancelling_kills_the_worker_and_gives_no_verdict_and_no_history() {
    use crate::children::{child_where, wait_for_death, wait_until};
    let project = echo(600_000, &[1]);
    project.write("solutions/echo/mine.rs", echo_with("loop { std::hint::black_box(n); }"));
    // A worker of the other tests here has ended before it has been busy for this long.
    let is_stuck = |process: &u32| processor_ticks(*process) > 30;
    let cancel = Cancel::default();
    std::thread::scope(|scope| {
        let operation = scope.spawn(|| perform_until(&cancel, &project, json!({"operation": "submit"})));
        let is_worker = |words: &[String]| words.first().is_some_and(|program| program.ends_with("/worker"));
        let worker = wait_until(|| child_where(std::process::id(), is_worker).filter(is_stuck));
        cancel.cancel();
        let (events, result) = operation.join().unwrap();
        assert!(result.unwrap_err().message.contains("cancelled"));
        assert_eq!(Vec::from_iter(events.iter().map(|event| &event["event"])), ["selected"]);
        wait_for_death(worker);
    });
    assert!(!project.path(".judge/history.jsonl").exists());
}

/// Hundredths of a second in user mode.
#[cfg(target_os = "linux")]
fn processor_ticks(process: u32) -> u64 {
    let fields = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    fields.split(' ').nth(13).map_or(0, |ticks| ticks.parse().unwrap())
}
