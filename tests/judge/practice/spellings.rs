//! What people type and paste, and what they are told back.

use super::{MINE, RIGHT, drill, listed};
use crate::harness::Project;
use crate::terminal::shown_on_terminal;

#[test]
fn a_language_has_several_names_and_the_last_one_is_kept() {
    let project = drill();
    project.judge(&["new", "twice"]).exits(0).says("mine.rs");
    for (name, file) in [("c++", "mine.cpp"), ("JS", "mine.js"), ("py", "mine.py")] {
        project.judge(&["new", "twice", "--lang", name]).exits(0).says(file);
    }
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(5);
    std::fs::File::open(project.path("solutions/twice/mine.py")).unwrap().set_modified(later).unwrap();
    project.judge(&["new", "1"]).exits(0).says("two_sum/mine.py");
}

#[test]
fn topics_numbers_and_headings_are_understood() {
    let project = Project::new();
    assert_eq!(listed(&project, &["--topic", "dp"]), listed(&project, &["--topic", "dynamic programming"]));
    assert_eq!(
        listed(&project, &["--topic", "linked-lists", "--difficulty", "med"]),
        listed(&project, &["--topic", "linked", "--difficulty", "medium"])
    );
    assert_eq!(listed(&project, &["1"]), ["two-sum"]);
    assert_eq!(listed(&project, &["01", "matrix"]), ["01-matrix"]);
    for name in ["#1", "1. Two Sum", "https://leetcode.com/problems/two-sum/description/"] {
        project.judge(&["show", name]).exits(0).says("1. Two Sum");
    }
}

#[test]
fn an_example_may_be_pasted_with_its_heading() {
    let project = drill();
    for (number, heading) in [(11, "Example 2:\n\n"), (12, "**Example 2:**\n```\n"), (13, "示例 2：\n")] {
        let example = format!("{heading}Input: n = {number}\nOutput: {}\nExplanation: twice.\n", 2 * number);
        project.judge(&["add", "twice", "--input", &example]).exits(0);
    }
    let two = "Example 1:\nInput: n = 1\nOutput: 2\n\nExample 2:\nInput: n = 3\nOutput: 6";
    project.judge(&["add", "twice", "--input", two]).exits(2).says("more than one example");
    assert_eq!(project.write(MINE, RIGHT).result(&["run"])["passed"], 6);
}

#[test]
fn an_input_with_no_reference_gives_an_unchecked_answer() {
    let project = drill();
    let arguments = ["run", "--input", "n = 21"];
    project.write(MINE, RIGHT).judge(&arguments).exits(0).says("? unchecked").says("42").never_says("accepted");
    let result = project.result(&arguments);
    assert!(
        result["verdict"] == "unchecked" && result["passed"] == 0 && result["cases"][0]["actual"] == 42,
        "{result}"
    );
}

#[test]
fn lists_stay_lists_and_digits_show_that_they_are_characters() {
    let project = Project::new();
    for number in ["56", "210", "15"] {
        project.judge(&["show", number]).exits(0).says("[[");
    }
    project.judge(&["show", "200"]).says("characters, such as \"");
    project.judge(&["show", "289"]).never_says("characters").never_says("[[");
}

#[test]
fn a_terminal_that_wants_no_colour_gets_none() {
    let project = Project::new();
    for (name, value, has_colour) in [("TERM", "xterm", true), ("CLICOLOR", "0", false), ("TERM", "dumb", false)] {
        let shown = shown_on_terminal(project.command(&["show", "1"]).env(name, value), "");
        assert_eq!(shown.contains('\x1b'), has_colour, "{name}={value}");
    }
}

#[test]
fn a_statement_in_watch_fits_a_small_terminal_and_d_shows_the_rest() {
    let project = drill();
    let shown = shown_on_terminal(project.command(&["watch", "289"]).env("TERM", "xterm").env("NO_COLOR", "1"), "dddq");
    let screens: Vec<&str> = shown.split("\x1b[2J").skip(1).collect();
    assert!(screens[0].contains("d shows more") && shown.contains("Constraints"), "{shown}");
    for screen in screens {
        assert!(screen.starts_with("289. Game of Life") && screen.lines().count() < 24, "{screen}");
    }
}
