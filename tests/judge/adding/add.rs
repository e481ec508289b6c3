//! `judge add`, and the other commands that save a case.

use super::{json_in, with_function};
use crate::harness::{Project, Ran, checkout};
use serde_json::{Value, json};

const CASES: &str = "problems/it.cases.json";
const LIFE_CASES: &str = "problems/game-of-life.cases.json";
const PAIR: &[(&str, &str)] = &[("nums", "integer[]"), ("maxSum", "integer")];

fn workspace() -> Project {
    let project = Project::new();
    std::fs::create_dir(project.path("problems")).unwrap();
    project
}

#[test]
fn every_form_of_input_is_read() {
    let pair = || json!({"nums": [2, -7], "maxSum": 9});
    let text = [("input", "string"), ("output", "string")];
    for (params, pasted, input) in [
        (PAIR, "nums = [2,-7], maxSum = 9", pair()),
        (PAIR, "max_sum=9,nums=[2, -7]", pair()),
        (PAIR, "nums =\n[2,-7]\nmaxSum =\n9\n", pair()),
        (PAIR, "\u{feff}[2,-7]\r\n9\r\n", pair()),
        (PAIR, "Input:\u{a0}nums = [2,\u{a0}-7], maxSum = 9", pair()),
        (PAIR, "**Input:** nums = [2,\n-7], maxSum = 9\n**Output:** 1\nExplanation: it's [", pair()),
        (PAIR, r#"{"maxSum": 9, "nums": [2,-7]}"#, pair()),
        (PAIR, "[[2,-7], 9]", pair()),
        (&PAIR[..1], "[3]", json!({"nums": [3]})),
        (&PAIR[..1], "[[3]]", json!({"nums": [3]})),
        (&PAIR[1..], "-3", json!({"maxSum": -3})),
        (&[("grid", "integer[][]")], "grid = [[]]", json!({"grid": [[]]})),
        (
            &text,
            "input = \"a, b = \\\"]\u{a0}\", output = \"\\\\\"",
            json!({"input": "a, b = \"]\u{a0}", "output": "\\"}),
        ),
    ] {
        let project = with_function(params, "integer");
        Ran::of(&mut project.command(&["add", "it", "--expected", "-1"]), pasted).exits(0);
        assert_eq!(json_in(&project, CASES)["cases"], json!([{"name": "added-1", "input": input, "expected": -1}]));
    }
}

#[test]
fn text_that_is_wrong_or_ambiguous_is_explained() {
    let deep = "[".repeat(50_000) + &"]".repeat(50_000);
    for (params, pasted, complaint) in [
        (PAIR, "", "expected 2 arguments, found 0"),
        (PAIR, "[2,7]", "found 1 value for 2 arguments"),
        (PAIR, "nums = [2,7]", "`maxSum` is missing"),
        (PAIR, "nums = [2,7], 9", "`9` has no name"),
        (PAIR, "num = [2], maxSum = 9", "did you mean `nums`?"),
        (PAIR, "nums = [2], nums = [3], maxSum = 9", "`nums` is given twice"),
        (PAIR, "nums = [3,08], maxSum = 9", "nums[1]: expected an integer"),
        (PAIR, "nums = [3, maxSum = 9", "never closed"),
        (PAIR, "nums = [3]], maxSum = 9", "expected a value, found `]"),
        (PAIR, "nums = [3], maxSum =", "a value is missing"),
        (PAIR, "nums = [3], maxSum = 1,000", "`000` has no name"),
        (&PAIR[..1], &deep, "nums[0]: expected an integer"),
        (&[("s", "string")], "s = “abc”", "a string in double quotes"),
        (&[("grid", "integer[][]")], "[[]]", "it may mean `grid = [[]]` or `grid = []`"),
    ] {
        let project = with_function(params, "integer");
        project
            .judge(&["add", "it", "--input", pasted, "--expected", "1"])
            .exits(2)
            .says(complaint)
            .says("write it as");
        assert!(!project.path(CASES).exists());
    }
}

#[test]
fn a_design_example_brings_its_own_output() {
    let project = Project::new();
    let class = "impl Tally { fn new() -> Self {} fn add(&mut self, n: i32) -> i32 {} }";
    project.judge(&["import", "--signature", class, "--id", "it"]).exits(0);
    let example = "Input\n[\"Tally\", \"add\"]\n[[], [4]]\nOutput\n[null, 4]\n\nExplanation\nTally t = new Tally();";
    project.judge(&["add", "it", "--input", example]).exits(0).says("add(4)");
    let case =
        json!({"name": "added-1", "input": {"calls": ["Tally", "add"], "args": [[], [4]]}, "expected": [null, 4]});
    assert_eq!(json_in(&project, CASES)["cases"][0], case);
}

#[test]
fn the_reference_supplies_the_answer_and_a_board_is_written_a_row_to_a_line() {
    let project = workspace();
    project.judge(&["add", "289", "--input", "board = [[0,1,0,0,0],[1,1,0,0,0]]", "--name", "mine"]).exits(0);
    insta::assert_snapshot!(project.read(LIFE_CASES));
    project.judge(&["run", "289", "--reference", "--case", "mine"]).exits(0);
}

#[test]
fn a_refused_case_leaves_the_file_as_it_was() {
    let project = workspace();
    project.judge(&["add", "289", "--input", "[[1,1,1,1,1,1,0]]", "--name", "mine"]).exits(0);
    let before = project.read(LIFE_CASES);
    for (arguments, complaint) in [
        (&["--input", "board = [[1, 1, 1, 1, 1, 1, 0]]"][..], "already has this input, as case mine"),
        (&["--input", "[[0,0,0,0,0,0,1]]", "--name", "mine"], "already has a case named"),
        (&["--input", "[[0,0,0,0,0,0,1]]", "--name", "case-99"], "kept for unnamed cases"),
        (&["--input", "[[2]]"], "outside the constraints"),
        (&["--input", "[[1,1],[1]]"], "a board is a rectangle"),
        (&["--input", "[[0,0,1]]", "--expected", "[0]"], "cannot read the expected answer"),
        (&["--input", "[[0,0,1]]", "--expected", "[[0,0,1]]"], "row 0, column 2: expected 0, got 1"),
        (&["--input", "Input: board = [[0,0,1]]\nOutput: [[0,0,1]]"], "the reference (expected) disagrees"),
    ] {
        project.judge(&[&["add", "289"], arguments].concat()).exits(2).says(complaint);
        assert_eq!(project.read(LIFE_CASES), before);
    }
    Project::new().judge(&["add", "289", "--input", "[[1]]"]).exits(2).says("judge init");
    with_function(PAIR, "integer").judge(&["add", "it", "--input", "[1] 2"]).exits(2).says("give it with --expected");
}

#[test]
fn another_right_answer_is_kept_and_a_checker_sees_the_given_one() {
    let project = with_function(&PAIR[..1], "integer[]");
    let mut problem = json_in(&project, "problems/it.json");
    (problem["reference"], problem["compare"]) = (json!("it.rs"), json!({"unordered": [0]}));
    project.write("problems/it.json", problem.to_string());
    project.write("it.rs", "impl Solution { fn solve(nums: Vec<i32>) -> Vec<i32> { nums } }");
    let add = |input, expected| project.judge(&["add", "it", "--input", input, "--expected", expected]);
    add("[1,2]", "[2,2]").exits(2).says("missing");
    add("[1,2]", "[2,1]").exits(0);
    project.write(
        "problems/rules/it.rs",
        r#"fn check(nums: &[i32], _: &[i32], actual: &[i32]) -> Result<(), String> {
               if actual.iter().all(|n| nums.contains(n)) { Ok(()) } else { Err("not a subset".into()) }
           }"#,
    );
    add("[3,4]", "[5]").exits(2).says("not a subset");
    add("[3,4]", "[4]").exits(0);
    let cases = json_in(&project, CASES)["cases"].take();
    assert_eq!([&cases[0]["expected"], &cases[1]["expected"]], [&json!([2, 1]), &json!([4])]);
}

#[test]
fn what_the_user_wrote_is_kept_byte_for_byte() {
    let case = r#"{"input": [1], "expected": 1}"#;
    let texts = [
        r#"{"extends":"it","cases":[]}"#.to_owned(),
        "{\"cases\": [ // none ] yet, é\n], \"extends\": \"it\"}".into(),
        format!("// mine\r\n{{\r\n\t\"extends\": \"it\",\r\n\t\"cases\": [\r\n\t\t{case} // a, b\r\n\t]\r\n}}\r\n"),
        format!("\u{feff}{{\"extends\": \"it\", \"cases\": [{case} /* ] */ , /* 練 */ ], }}"),
    ];
    for (text, is_utf16) in texts.iter().map(|text| (text, false)).chain([(&texts[3], true)]) {
        let project = with_function(&PAIR[1..], "integer");
        let before: Vec<u8> =
            if is_utf16 { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.clone().into() };
        project.write(CASES, &before);
        let add = || project.judge(&["add", "it", "--input", "7", "--expected", "7"]);
        add().exits(0);
        add().exits(2).says("already has this input");
        let after = std::fs::read(project.path(CASES)).unwrap();
        let mut rest = after.iter();
        assert!(before.iter().all(|byte| rest.any(|kept| kept == byte)), "{text}");
        if text.contains('\r') {
            let after = project.read(CASES);
            assert!(after.contains(", // a, b\r\n\t\t{\r\n\t\t\t\"name\""), "{after}");
        }
    }
}

#[test]
fn a_file_that_is_broken_or_about_another_problem_is_left_alone() {
    for (text, complaint) in [
        (r#"{"extends": "it", "cases": ["#, "ends too soon"),
        (r#"{"extends": "game-of-life", "cases": []}"#, "not `it`"),
    ] {
        let project = with_function(&PAIR[1..], "integer");
        project.write(CASES, text).judge(&["add", "it", "--input", "7", "--expected", "7"]).exits(2).says(complaint);
        assert_eq!(project.read(CASES), text);
    }
}

#[test]
fn adds_at_the_same_time_lose_nothing() {
    let project = with_function(&PAIR[1..], "integer");
    std::thread::scope(|scope| {
        for number in ["1", "2", "3", "4", "5", "6", "7", "8"] {
            let project = &project;
            scope.spawn(move || _ = project.judge(&["add", "it", "--input", number, "--expected", "0"]).exits(0));
        }
    });
    let cases = json_in(&project, CASES)["cases"].take();
    let names = Value::from_iter(cases.as_array().unwrap().iter().map(|case| case["name"].clone()));
    assert_eq!(names, Value::from_iter((1..=8).map(|number| format!("added-{number}"))));
}

#[test]
fn a_hidden_case_goes_to_its_own_file_and_stays_out_of_run() {
    let project = workspace();
    project.judge(&["add", "289", "--input", "[[1,1,1,1,1,1,0]]", "--name", "mine", "--hidden"]).exits(0);
    assert_eq!(json_in(&project, "problems/game-of-life.hidden.json")["cases"][0]["name"], "mine");
    project.judge(&["run", "289", "--reference", "--verbose"]).exits(0).never_says("mine");
}

#[test]
fn stress_saves_its_failure_once_and_keeps_standard_output_for_the_report() {
    let (project, wrong) = (workspace(), checkout("solutions/game_of_life/wrong/wraps.rs"));
    let stress = || project.judge(&["stress", wrong.to_str().unwrap(), "--seed", "1", "--save", "--format", "json"]);
    let found = stress().exits(1).says("saved as case found-1").json()["results"][0]["cases"][0].take();
    stress().exits(1).says("already has this input");
    let saved = json!([{"name": "found-1", "input": found["input"], "expected": found["expected"]}]);
    assert_eq!(json_in(&project, LIFE_CASES)["cases"], saved);
}
