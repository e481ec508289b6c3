//! Every file under `problems/` is used, or is named with the reason.

use crate::harness::Project;
use crate::running::{echo, echo_with};

const WITHHELD: &str = r#"{"extends": "echo", "cases": [{"name": "withheld", "input": [7], "expected": 7}]}"#;
const ANY_EVEN_NUMBER: &str = "pub fn check(_: i32, _: i32, actual: i32) -> Result<(), String> { if actual % 2 == 0 { Ok(()) } else { Err(\"odd\".into()) } }";

/// `zero.rs` passes the one case that the problem file has.
fn with_file(path: &str, text: &str) -> Project {
    let project = echo(2000, &[0]);
    project.write("zero.rs", echo_with("0")).write(&format!("problems/{path}"), text);
    project
}

#[test]
fn cases_are_loaded_in_any_letter_case_and_from_any_folder() {
    for path in ["echo.hidden.JSON", "echo.Hidden.jsonc", "target/echo.hidden.json", ".secret/a/.echo.hidden.json"] {
        let project = with_file(path, WITHHELD);
        assert_eq!(project.result(&["run", "zero.rs"])["total"], 1, "{path} is hidden");
        assert_eq!(project.result(&["submit", "zero.rs"])["verdict"], "wrong-answer", "{path}");
    }
    with_file("echo.cases.jsonc", WITHHELD).judge(&["run", "zero.rs"]).exits(1);
}

#[test]
fn a_problem_may_lie_in_a_subfolder_among_other_json() {
    let project = with_file("hw1/package.json", r#"{"name": "homework"}"#);
    std::fs::rename(project.path("problems/echo.json"), project.path("problems/hw1/echo.JSON")).unwrap();
    project.judge(&["run", "zero.rs"]).exits(0);
    project.judge(&["check"]).says("package.json is passed over: it is not a problem");
    project.write("problems/hw1/echo.cases.json", WITHHELD);
    project.judge(&["run", "zero.rs", "-p", "problems/hw1/echo.JSON"]).exits(1);
}

#[test]
fn a_misnamed_file_stops_its_problem_and_is_told_its_name() {
    for (path, text, advice) in [
        ("echo.cases.json.txt", WITHHELD, "only as echo.cases.json"),
        ("echo.hidden.yaml", "", "only as echo.hidden.json"),
        ("echo.hiden.json", WITHHELD, "rename it to echo.hidden.json"),
        ("secret/more.json", WITHHELD, "rename it to echo.cases.json, or echo.hidden.json"),
        ("echo.hidden.json", &WITHHELD.replace("echo", "double"), "did you mean `echo`?"),
        ("rules/ecoh.rs", ANY_EVEN_NUMBER, "did you mean `echo`?"),
        ("rules/echo.js", "", "only as problems/rules/echo.rs or problems/rules/echo.py"),
        ("rules/echo.py.txt", "", "only as problems/rules/echo.py"),
        ("rules/ecoh.py", "def check(n, expected, actual): pass", "did you mean `echo`?"),
        ("echo.py", "def check(n, expected, actual): pass", "only as problems/rules/echo.py"),
        ("echo.rs", ANY_EVEN_NUMBER, "only as problems/rules/echo.rs"),
    ] {
        let ran = with_file(path, text).judge(&["submit", "zero.rs"]);
        ran.exits(2).says(&format!("problems/{path}")).says(advice).never_says("accepted");
    }
}

#[test]
fn a_rules_file_is_loaded_under_any_spelling_of_its_id() {
    let project = with_file("rules/Echo-It.rs", ANY_EVEN_NUMBER);
    project.write("problems/echo.json", project.read("problems/echo.json").replacen("\"echo\"", "\"echo-it\"", 1));
    project.write("two.rs", echo_with("2")).judge(&["run", "two.rs"]).exits(0);
    project.write("problems/rules/echo_it.rs", ANY_EVEN_NUMBER).judge(&["run", "two.rs"]).exits(2).says("both rules");
}

#[test]
fn a_rules_file_that_serves_no_problem_is_an_error() {
    let project = with_file("rules/task-order.rs", ANY_EVEN_NUMBER);
    for arguments in [&["check"][..], &["run", "zero.rs"]] {
        project.judge(arguments).exits(2).says("rules/task-order.rs").says("no problem `task-order`");
    }
    let bundled = with_file("rules/game_of_life.rs", ANY_EVEN_NUMBER);
    bundled.judge(&["run", "289", "--reference"]).exits(2).says("does not define game-of-life");
}

#[test]
fn check_warns_of_a_misspelt_rule() {
    let project = with_file("rules/echo.rs", &ANY_EVEN_NUMBER.replace("check", "chek"));
    project.judge(&["check"]).says("`chek` is never called; did you mean `check`?");
}

#[test]
fn files_that_do_no_harm_are_named_and_stop_nothing() {
    let project = with_file("README.md", "");
    project.write("problems/echo.hidden.json.bak", WITHHELD).write("problems/marks.xlsx", "");
    project.write("problems/old/echo.cases.json", WITHHELD).write("problems/rules/common.rs", "fn help() {}");
    let ran = project.judge(&["submit", "zero.rs", "--strict"]);
    ran.exits(0)
        .says("echo.hidden.json.bak is passed over")
        .says("problems/old is")
        .says("common.rs")
        .says("marks.xlsx")
        .never_says("README");
    project.judge(&["check"]).exits(0).says("README.md is passed over");
}

#[test]
fn a_solution_in_another_language_is_named() {
    let project = echo(2000, &[0]);
    project.write("solutions/echo/zero.rs", echo_with("0")).write("solutions/echo/Echo.kt", "");
    let words = "Echo.kt is passed over: it is in Kotlin";
    project.judge(&["run"]).exits(0).says(words);
    project.judge(&["run", "echo"]).exits(0).says(words);
    project.judge(&["run", "--strict"]).exits(2).says(words);
}
