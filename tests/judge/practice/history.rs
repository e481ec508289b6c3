//! What `submit` records, and what `history`, `stats` and `next` make of it.

use super::{MINE, RIGHT, WRONG, add_drill, drill, listed};
use crate::harness::{Project, Ran};
use serde_json::{Value, json};
use std::process::Stdio;
use std::time::UNIX_EPOCH;

const HISTORY: &str = ".judge/history.jsonl";
const SAMPLE: &str = include_str!("history-format-1.jsonl");

fn lines(project: &Project) -> Vec<Value> {
    project.read(HISTORY).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A line for a submission of this many days ago.
fn submitted(problem: &str, file: &str, days: u64, accepted: bool) -> String {
    let mut line: Value = serde_json::from_str(SAMPLE.lines().nth(accepted.into()).unwrap()).unwrap();
    line["time"] = json!(UNIX_EPOCH.elapsed().unwrap().as_secs() - days * 86_400 - 60);
    (line["problem"], line["solution"]) = (json!(problem), json!(file));
    format!("{line}\n")
}

#[test]
fn submit_records_and_history_prints_it_again() {
    let project = drill();
    project.write(MINE, WRONG).judge(&["run"]).exits(1);
    project.judge(&["submit", "289", "--reference"]).exits(0);
    project.judge(&["history"]).exits(0).says("No submissions");
    project.judge(&["submit"]).exits(1);
    assert_eq!(listed(&project, &["--status", "failed"]), ["twice"]);
    project.write(MINE, RIGHT);
    Ran::of(project.command(&["submit", "mine.rs"]).current_dir(project.path("solutions/twice")), "").exits(0);

    let facts = |line: &Value| json!([line["format"], line["solution"], line["verdict"], line["passed"]]);
    let recorded = Vec::from_iter(lines(&project).iter().map(facts));
    assert_eq!(recorded, [json!([1, MINE, "wrong-answer", 1]), json!([1, MINE, "accepted", 4])]);
    project.judge(&["history", "twice"]).exits(0).says("wrong-answer").says("4/4");
    project.judge(&["history", "289"]).exits(0).says("No submissions");
    assert_eq!(project.judge(&["history", "--show", "1"]).exits(0).stdout, WRONG);
    project.judge(&["history", "--show", "3"]).exits(2).says("no submission 3");
    project.judge(&["stats", "--list", "drills"]).exits(0).says("1 of 1 solved, in 2 submissions").says("Warm-ups");
}

#[test]
fn outside_a_workspace_it_says_once_that_nothing_was_recorded() {
    let (home, project) = (drill(), Project::new());
    project.write("twice.json", home.read("problems/twice.json")).write("a.rs", RIGHT).write("b.rs", RIGHT);
    let ran = project.judge(&["submit", "a.rs", "b.rs", "--problem", "twice.json"]);
    assert_eq!(ran.exits(0).stderr.matches("nothing was recorded").count(), 1);
    assert!(!project.path(".judge").exists());
}

#[test]
fn twenty_concurrent_submits_leave_twenty_whole_lines() {
    let project = drill();
    // Longer than any buffer that would make a write atomic by luck.
    let source = format!("{RIGHT}// {}\n", "x".repeat(100_000));
    project.write(MINE, &source);
    let submits = [(); 20].map(|()| project.command(&["submit"]).stdout(Stdio::null()).spawn().unwrap());
    submits.into_iter().for_each(|mut submit| assert!(submit.wait().unwrap().success()));
    let lines = lines(&project);
    assert_eq!(lines.len(), 20);
    assert!(lines.iter().all(|line| line["source"] == source));
}

#[test]
fn format_1_is_still_read() {
    let project = Project::new();
    for text in [SAMPLE.into(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let ran = project.write(HISTORY, text).judge(&["history"]);
        ran.exits(0).says("11/12").says("40 µs").says("2.0 KB").never_says("warning");
        assert_eq!(project.judge(&["history", "--show", "1"]).stdout, "// first try\r\n");
        assert_eq!(listed(&project, &["--status", "due"]), ["game-of-life"]);
    }
}

#[test]
fn torn_damaged_and_newer_lines_are_kept_and_lose_nothing_else() {
    let project = drill();
    let before = [SAMPLE.as_bytes(), b"{\"format\":2,\"verdict\":[]}\n\xff\x00\n", &SAMPLE.as_bytes()[..50]].concat();
    project.write(HISTORY, &before).write(MINE, RIGHT).judge(&["submit"]).exits(0);
    assert!(std::fs::read(project.path(HISTORY)).unwrap().starts_with(&before));
    let ran = project.judge(&["history"]);
    ran.exits(0).says("history.jsonl:3: a line in a newer format").says("history.jsonl:4: a damaged line");
    assert_eq!(Vec::from_iter(ran.stdout.lines().map(|line| line[..4].trim())), ["1", "2", "6"]);
    assert_eq!(listed(&project, &["--status", "solved"]), ["game-of-life", "twice"]);
}

#[test]
fn a_history_that_cannot_be_written_keeps_the_verdict_and_exits_3() {
    let project = drill();
    project.write(".judge/history.jsonl/in-the-way", "").write(MINE, RIGHT);
    project.judge(&["submit"]).exits(3).says("1 of 1 accepted").says("cannot record");
}

#[test]
fn reviews_come_at_growing_intervals() {
    type Past = (&'static str, u64, bool);
    let table: [(&[Past], &str); 9] = [
        (&[("a", 2, true)], "solved"),
        (&[("a", 3, true)], "due"),
        (&[("a", 9, true), ("a", 6, true)], "solved"),
        (&[("a", 10, true), ("a", 7, true)], "due"),
        (&[("a", 40, true), ("b", 30, true), ("c", 20, true)], "solved"),
        // Submitting again at once is no review.
        (&[("a", 4, true), ("a", 4, true), ("a", 4, true)], "due"),
        (&[("a", 1, true), ("a", 0, false)], "failed"),
        (&[("a", 1, true), ("b", 0, false)], "solved"),
        (&[("a", 40, true), ("a", 30, true), ("a", 5, false), ("a", 4, true)], "due"),
    ];
    let project = drill();
    for (past, status) in table {
        let history: String =
            past.iter().map(|&(file, days, accepted)| submitted("twice", file, days, accepted)).collect();
        let report = project.write(HISTORY, history).judge(&["list", "--list", "drills", "--format", "json"]).json();
        assert_eq!(report["problems"][0]["status"], status, "{past:?}");
    }
}

#[test]
fn a_review_that_fails_beside_an_older_file_fails_the_problem() {
    let project = drill();
    project.write(HISTORY, submitted("twice", MINE, 4, true)).write("solutions/twice/review_1.rs", WRONG);
    project.judge(&["submit", "solutions/twice/review_1.rs"]).exits(1);
    assert_eq!(listed(&project, &["--status", "failed"]), ["twice"]);
}

#[test]
fn next_offers_failed_then_due_then_started_then_new() {
    let project = Project::new();
    let ids = ["z-failed", "y-due", "x-started", "w-easy", "v-hard", "u-solved"];
    ids.iter().for_each(|id| add_drill(&project, id, if *id == "w-easy" { "easy" } else { "hard" }));
    let past = [("y-due", 5, true), ("z-failed", 1, false), ("u-solved", 0, true)];
    project.write(HISTORY, past.map(|(id, days, accepted)| submitted(id, "a", days, accepted)).concat());
    project.judge(&["new", "x-started"]).exits(0);
    let ran = project.judge(&["next", "--list", "drills"]);
    let places = ids.map(|id| ran.exits(0).stdout.find(id));
    assert!(places[0].is_some() && places[..5].is_sorted() && places[5].is_none(), "{ran:?}");
}
