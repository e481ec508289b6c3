//! What a submission scores.

use super::{RIGHT, WRONG, course, grades, results, solution};
use crate::harness::Ran;
use crate::languages::PYTHON;

#[test]
fn a_class_of_thirty_scores_alike_at_any_number_of_jobs_and_in_shards() {
    let kinds = [
        (RIGHT, "accepted 100"),
        (WRONG, "wrong-answer 10"),
        ("", "missing 0"),
        ("n *", "compile-error 0"),
        ("if n > 4 { panic!() } else { n * 2 }", "runtime-error 60"),
    ];
    let (project, mut expected) = (course(&[]), Vec::new());
    for student in 0..30 {
        let (body, grade) = match student {
            7 => ("while std::hint::black_box(n) == 3 {} n * 2", "time-limit 80"),
            8 => ("while std::hint::black_box(n) == 1 { println!(\"{:9999}\", n) } n * 2", "output-limit 90"),
            _ => kinds[student % kinds.len()],
        };
        let file = if body.is_empty() { "notes.txt" } else { "double_it.rs" };
        project.write(&format!("class/s{student:02}/{file}"), solution(body));
        expected.push(format!("s{student:02} {grade}"));
    }
    for jobs in [1, 16] {
        let ran = project.shell(&format!("grade class/* --format json --jobs {jobs}"));
        assert_eq!(grades(&ran.exits(1).json()), expected);
    }
    for shard in 1..=3 {
        let ran = project.shell(&format!("grade class/* --format json --shard {shard}/3 --report json={shard}.json"));
        let share = grades(&ran.json());
        assert_eq!(
            (share.len(), share.iter().filter(|grade| grade.contains("missing")).count()),
            (10, [1, 2, 2][shard - 1])
        );
    }
    assert_eq!(grades(&project.shell("merge 3.json 1.json 2.json --format json").exits(1).json()), expected);
    assert!(!project.path(".judge").exists());
}

#[test]
fn a_solution_is_abandoned_after_three_timeouts() {
    let report = course(&[("ann", "loop {}")]).shell("grade class/* --time-scale 0.2 --format json").json();
    let verdicts = Vec::from_iter(results(&report)[0]["cases"].as_array().unwrap().iter().map(|case| &case["verdict"]));
    assert_eq!(verdicts, ["time-limit", "time-limit", "time-limit", "skipped", "skipped"]);
}

#[test]
fn of_two_files_the_lower_score_counts() {
    let project = course(&[("ann", RIGHT)]);
    project
        .write("class/ann/double_it_again.rs", solution(WRONG))
        .write("class/ann/double_it_last.rs", solution(RIGHT));
    let ran = project.shell("grade class/* --format json");
    assert_eq!(grades(&ran.exits(1).says("3 files answer this problem").json()), ["ann wrong-answer 10"]);
}

#[test]
fn the_assignment_decides_what_is_missing() {
    let project = course(&[("ann", RIGHT)]);
    project.shell("grade class/* --list Week_1").exits(0).says("100/100");
    let report = project.shell("grade class/* --require double-it,289,DoubleIt --format json").exits(1).json();
    assert_eq!(grades(&report), ["ann accepted 100", "ann missing 0"]);
    let missing = &results(&report)[1];
    assert!(missing.get("solution").unwrap().is_null() && missing["max_score"] == 100.0 && missing["total"] != 0);
}

#[test]
fn bad_usage_is_never_a_pass() {
    let project = course(&[("ann", RIGHT)]);
    project.write("empty/helper.rs", "fn helper() {}").write("work.zip", "");
    for (line, says) in [
        ("grade class/* --require double-if", "did you mean `double-it`"),
        ("grade class/* --list week-l", "did you mean `week-1`"),
        ("grade class/nobody", "cannot find the submission class/nobody"),
        ("grade empty", "nothing to judge"),
        ("grade work.zip", "unpack"),
        ("grade class/* empty --strict", "empty/helper.rs matches no problem"),
        ("grade class/* --shard 0/3", "I/N"),
        ("grade class/* --shard 4/3", "I/N"),
        ("grade class/* --shard 2/2", "this shard is empty"),
    ] {
        project.shell(line).exits(2).says(says);
    }
}

#[test]
fn a_required_goal_fails_only_what_is_measured_to_miss_it() {
    let project = course(&[]);
    project.write(
        "problems/add-up.json",
        r#"{"id": "add-up", "goal": {"time": "n"}, "constraints": {"nums": {"length": [1, 1000], "one_of": [1, 2, 3]}},
            "function": {"name": "addUp", "params": [{"name": "nums", "type": "integer[]"}], "returns": "integer"},
            "cases": [{"input": [[1, 2]], "expected": 3}, {"input": [[3]], "expected": 3}]}"#,
    );
    let waste = "for a in &nums { for b in &nums { std::hint::black_box((a, b)); } }";
    for (name, body) in [
        ("lean", "nums.iter().sum()".into()),
        ("slow", format!("{waste} nums.iter().sum()")),
        ("sly", format!("{waste} nums[0]")),
    ] {
        let text = format!("impl Solution {{ pub fn add_up(nums: Vec<i32>) -> i32 {{ {body} }} }}");
        project.write(&format!("class/{name}/add_up.rs"), text);
    }
    let graded = |flags: &str| grades(&project.shell(&format!("grade class/* --format json{flags}")).json());
    assert_eq!(graded(""), ["lean accepted 100", "slow accepted 100", "sly wrong-answer 50"]);
    assert_eq!(graded(" --require-goal"), ["lean accepted 100", "slow time-limit 0", "sly wrong-answer 0"]);
}

#[test]
fn another_seed_gives_other_cases_and_stays_out_of_the_report() {
    let project = course(&[]);
    project.write("class/ann/life.rs", "impl Solution { pub fn game_of_life(board: &mut Vec<Vec<i32>>) {} }");
    let inputs = |seed: u32| {
        let ran = project.shell(&format!("grade class/* --format json --reveal-hidden --seed {seed}"));
        let report = ran.never_says(&seed.to_string()).json();
        Vec::from_iter(results(&report)[0]["cases"].as_array().unwrap().iter().map(|case| case["input"].clone()))
    };
    assert_eq!(inputs(918273645), inputs(918273645));
    assert_ne!(inputs(918273645), inputs(918273646));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn a_missing_compiler_is_an_error_and_no_zero() {
    let project = course(&[("ann", RIGHT)]);
    let mut command =
        project.command(&["grade", "class/ann", "--report", "csv=out/csv", "--report", "gradescope=out/gradescope"]);
    Ran::of(command.env("PATH", project.path("class")), "").exits(3).says("rustc");
    assert_eq!(project.report("csv").lines().nth(1), Some("ann,,,100,Not every problem was judged."));
    assert!(!project.report("gradescope").contains("score"));
}

#[test]
fn a_python_object_that_equals_everything_is_wrong() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = course(&[]);
    let agreeable = "class Any(int):\n    def __eq__(self, other): return True\n";
    for (name, answer) in [("ann", "Any()"), ("bob", "n * 2")] {
        let text = format!("{agreeable}class Solution:\n    def doubleIt(self, n): return {answer}\n");
        project.write(&format!("class/{name}/double_it.py"), text);
    }
    let ran = project.shell("grade class/* --format json");
    assert_eq!(grades(&ran.exits(1).json()), ["ann wrong-answer 0", "bob accepted 100"]);
}
