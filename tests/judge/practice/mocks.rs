//! `mock`: its draw, what it hides, its clock, and the summary that the history keeps.

use super::session::{Watch, save_atomically};
use super::{MINE, RIGHT, WRONG, add_drill, drill, listed};
use crate::children::{child_of, wait_until};
use crate::harness::{Project, Ran};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::process::Stdio;
use std::time::UNIX_EPOCH;

const MOCKS: &str = ".judge/mocks.jsonl";
const SAMPLE: &str = include_str!("mocks-format-1.jsonl");

fn mock(project: &Project, arguments: &[&str]) -> Watch {
    Watch::of_command(project, &[&["mock"], arguments].concat(), Stdio::piped())
}

fn last_line(project: &Project, path: &str) -> Value {
    serde_json::from_str(project.read(path).lines().last().unwrap()).unwrap()
}

/// Makes it so that an interview of 45 minutes on one problem began this long ago.
fn begin(project: &Project, problem: &str, seconds_ago: u64) {
    let mut line: Value = serde_json::from_str(SAMPLE.lines().next().unwrap()).unwrap();
    line["started"] = json!(UNIX_EPOCH.elapsed().unwrap().as_secs() - seconds_ago);
    line["problems"].as_array_mut().unwrap().truncate(1);
    line["problems"][0]["problem"] = json!(problem);
    project.write(MOCKS, format!("{line}\n"));
}

#[test]
fn an_interview_goes_from_its_draw_to_a_summary_in_the_history() {
    let project = drill();
    add_drill(&project, "again", "hard");
    let mut session = mock(&project, &["--list", "drills", "--minutes", "30"]);
    session.expect("0 of 2 solved, 30 minutes left").expect("Edit solutions/twice/mock_1.rs");
    for (text, verdict) in [(WRONG, "0 of 1 accepted"), (RIGHT, "1 of 1 accepted")] {
        save_atomically(&project, "solutions/twice/mock_1.rs", text);
        session.expect(verdict).expect("minutes left").press("heps").expect("judge submit").expect("minutes left");
    }
    session.press("n").expect("1 of 2 solved").expect("Edit solutions/again/mock_1.rs").press("q");
    session
        .expect("Mock interview 1: 1 of 2 solved")
        .expect("2 attempts: wrong-answer, accepted")
        .expect("no attempts");
    assert_eq!(session.process.wait().unwrap().code(), Some(0));
    for hidden in ["Warm-ups", "Think of pairs", "editorial", "judge profile"] {
        assert!(!session.text().contains(hidden), "{}", session.text());
    }
    project.judge(&["history"]).exits(0).says("Mock interview 1: 1 of 2 solved").says("of 30:00");
    assert_eq!(listed(&project, &["--list", "drills", "--status", "new"]), ["again"]);
    assert_eq!(project.read(".judge/history.jsonl").lines().count(), 2);
}

#[test]
fn the_draw_is_random_and_keeps_to_unsolved_problems_that_fit() {
    let project = drill();
    let draw = |arguments: &[&str]| {
        Ran::of(&mut project.command(&[&["mock"], arguments].concat()), "q").exits(0);
        let problems = last_line(&project, MOCKS)["problems"].take();
        Vec::from_iter(problems.as_array().unwrap().iter().map(|entry| entry["problem"].as_str().unwrap().to_owned()))
    };
    let filter = ["--list", "blind75", "--difficulty", "medium"];
    let fitting = HashSet::from_iter(listed(&project, &filter));
    let [first, second] =
        [(); 2].map(|()| HashSet::<String>::from_iter(draw(&[&filter[..], &["--count", "20"]].concat())));
    assert!(first.len() == 20 && first.is_subset(&fitting) && first != second, "{first:?} {second:?}");

    add_drill(&project, "again", "hard");
    project.write(MINE, RIGHT).judge(&["submit"]).exits(0);
    assert_eq!(draw(&["--list", "drills"]), ["again"]);
    project.judge(&["mock", "--list", "drills", "--difficulty", "easy"]).exits(2).says("no such problem is left");
    project.judge(&["mock", "--minutes", "0"]).exits(2).says("from 1 to 1440 minutes");
    project.judge(&["mock", "--count", "0"]).exits(2).says("from 1 to 20 problems");
    Project::new().judge(&["mock"]).exits(2).says("judge init");
}

#[test]
fn the_goal_is_hidden_until_the_summary_gives_the_measured_complexity() {
    let project = Project::new();
    begin(&project, "two-sum", 60);
    let mut session = mock(&project, &[]);
    session.expect("Two Sum").expect("44 minutes left");
    assert!(!session.text().contains("Goal"), "{}", session.text());
    drop(session);

    let every_pair = "impl Solution { pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        for i in 0..nums.len() { for j in 0..i { if nums[i] + nums[j] == target { return vec![j as i32, i as i32]; } } }
        vec![] } }";
    project.write("solutions/two_sum/mock_1.rs", every_pair).judge(&["submit"]).exits(0).never_says("goal");
    project.write("solutions/two_sum/mock_1.rs", "// Changed since.");
    project.judge(&["mock"]).exits(0).says("1 of 1 solved").says("time: O(n^2); the goal is O(n)");
}

#[test]
fn the_clock_ends_it_and_neither_late_nor_older_work_counts() {
    let project = drill();
    project.write(MINE, WRONG).judge(&["submit"]).exits(1);
    let mut earlier = last_line(&project, ".judge/history.jsonl");
    earlier["time"] = json!(1);
    project.write(".judge/history.jsonl", format!("{earlier}\n"));
    begin(&project, "twice", 60);
    project.judge(&["submit"]).exits(1);
    Ran::of(&mut project.command(&["mock"]), "q").exits(0).says("no attempts");

    begin(&project, "twice", 45 * 60 - 2);
    let mut session = mock(&project, &[]);
    session.expect("0 of 1 solved in 45:00 of 45:00");
    assert_eq!(session.process.wait().unwrap().code(), Some(0));

    begin(&project, "twice", 46 * 60);
    project.write(MINE, RIGHT).judge(&["submit"]).exits(0);
    project.judge(&["mock"]).exits(0).says("no new one is drawn").says("0 of 1 solved in 45:00");
}

#[test]
fn a_submission_made_in_time_counts_although_its_verdict_is_late() {
    let project = drill();
    let slow = RIGHT.replace("n * 2", "if n == 4321 { std::thread::sleep(std::time::Duration::from_secs(2)) } n * 2");
    project.write("solutions/twice/mock_1.rs", slow);
    begin(&project, "twice", 60);
    let mut session = mock(&project, &[]);
    session.expect("minutes left").press("s").expect("judge submit");
    wait_until(|| child_of(session.process.id(), "/worker"));
    begin(&project, "twice", 45 * 60);
    session.expect("1 of 1 accepted").expect("Mock interview 1: 1 of 1 solved");
}

#[test]
fn a_session_never_ends_a_later_interview() {
    let project = drill();
    let mut first = mock(&project, &["--list", "drills"]);
    first.expect("minutes left");
    Ran::of(&mut project.command(&["mock"]), "q").exits(0);
    mock(&project, &["--list", "drills"]).expect("mock_2.rs");
    first.press("q").expect("Mock interview 1:");
    assert_eq!(last_line(&project, MOCKS)["ended"], Value::Null);
}

#[test]
fn format_1_opens_whole_and_a_damaged_line_is_passed_over() {
    let project = drill();
    let ran = project.write(MOCKS, format!("{SAMPLE}{{\"format\":1\n")).judge(&["history"]);
    ran.exits(0).says("mocks.jsonl:3: a damaged line").says("1 of 2 solved in 40:00 of 45:00");
    ran.says("Two Sum (two-sum), solved after 12:34").says("2 attempts: wrong-answer, accepted");
    ran.says("time: O(n^2); the goal is O(n)")
        .says("extra space: O(1); the goal is O(n)")
        .says("1 attempt: time-limit");
}
