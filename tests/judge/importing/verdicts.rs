//! An imported problem rejects what it can prove wrong, and says what it cannot.

use super::{json_in, list_question, python, widest_gap};
use crate::harness::Project;
use crate::languages::has_program;
use serde_json::{Value, json};

const RIGHT: &str = "return max(nums) - min(nums)";
const EVERY_PAIR: &str = "return max(a - b for a in nums for b in nums)";
const WRONG_ON_NEGATIVES: &str = "return max(nums + [0]) - min(nums)";

/// With a short time limit and a small sweep, to be quick.
fn imported(question: &Value, reference: Option<String>) -> Project {
    let project = Project::new();
    project.write("saved.json", question.to_string());
    let mut arguments = vec!["import", "saved.json", "--id", "it"];
    if let Some(text) = reference {
        project.write("trusted.py", text);
        arguments.extend(["--reference", "trusted.py"]);
    }
    project.judge(&arguments).exits(0);
    edit(&project, "limits", json!({"time_ms": 100}));
    edit(&project, "sweep", json!(200));
    edit(&project, "generated", json!([{"size": "small", "count": 20}, {"size": "largest", "kind": "random"}]));
    project
}

fn edit(project: &Project, key: &str, value: Value) {
    let mut problem = json_in(project, "problems/it.json");
    problem[key] = value;
    project.write("problems/it.json", problem.to_string());
}

/// The verdict, and the notes as one text.
fn submit(project: &Project, function: &str, body: &str) -> (String, String) {
    let result = project.write("mine.py", python(function, body)).result(&["submit", "mine.py", "--problem", "it"]);
    (result["verdict"].as_str().unwrap().into(), result["notes"].to_string())
}

#[test]
fn a_slow_reference_answers_the_small_inputs_and_the_large_ones_still_check_time() {
    if !has_program("python3") {
        return;
    }
    let project = imported(&widest_gap(&[]), Some(python("widestGap", EVERY_PAIR)));
    let (verdict, notes) = submit(&project, "widestGap", RIGHT);
    assert_eq!(verdict, "accepted");
    assert!(notes.contains("Another 1 input checked only time, memory and crashes, because the reference is too slow"));
    assert_eq!(submit(&project, "widestGap", WRONG_ON_NEGATIVES).0, "wrong-answer");
    assert_eq!(submit(&project, "widestGap", &format!("{EVERY_PAIR} + 0")).0, "time-limit");
}

#[test]
fn with_no_reference_crashes_are_still_found_and_the_checked_answers_are_counted() {
    if !has_program("python3") {
        return;
    }
    let project = imported(&widest_gap(&[]), None);
    let (verdict, notes) = submit(&project, "widestGap", WRONG_ON_NEGATIVES);
    assert_eq!(verdict, "accepted");
    assert!(notes.contains("Checked 1 answer.") && notes.contains("there is no reference"), "{notes}");
    project.write("mine.py", python("widestGap", "return max(nums) - min(nums[0], nums[1])"));
    project.judge(&["submit", "mine.py", "-p", "it"]).exits(1).says("IndexError").says("[0]");

    // Cases that any answer passes must earn no marks.
    project.write("ann/it.py", python("widestGap", "return 0"));
    assert_eq!(project.result(&["grade", "ann"])["score"], 0.0);
}

#[test]
fn a_failure_on_an_input_that_may_be_illegal_is_a_note_until_the_constraints_are_confirmed() {
    if !has_program("python3") {
        return;
    }
    let project = imported(&widest_gap(&["Some item is positive."]), Some(python("widestGap", RIGHT)));
    project.write("mine.py", python("widestGap", WRONG_ON_NEGATIVES));
    let ran = project.judge(&["submit", "mine.py", "-p", "it"]);
    ran.exits(0).says("unchecked").says("[-1]").says("Some item is positive.").says("complete_constraints");
    project.judge(&["stress", "mine.py", "-p", "it", "--save"]).exits(0).says("Some item is positive.");
    assert!(!project.path("problems/it.cases.json").exists());
    project.judge(&["list", "9001"]).says("started");
    // A written case is legal whatever is unread.
    assert_eq!(submit(&project, "widestGap", "return 0").0, "wrong-answer");

    edit(&project, "complete_constraints", json!(true));
    assert_eq!(submit(&project, "widestGap", WRONG_ON_NEGATIVES).0, "wrong-answer");

    edit(&project, "complete_constraints", json!(false));
    project.write(
        "problems/rules/it.py",
        "def validate(nums):\n    return None if max(nums) > 0 else 'none is positive'\n",
    );
    assert_eq!(submit(&project, "widestGap", WRONG_ON_NEGATIVES).0, "accepted");
}

#[test]
fn a_reference_that_fails_on_a_small_input_puts_the_others_in_doubt() {
    if !has_program("python3") {
        return;
    }
    let project = imported(&widest_gap(&[]), Some(python("widestGap", &format!("nums[1]; {RIGHT}"))));
    let (verdict, notes) = submit(&project, "widestGap", WRONG_ON_NEGATIVES);
    assert_eq!(verdict, "unchecked");
    assert!(notes.contains("makes the reference fail on"), "{notes}");
}

#[test]
fn where_several_answers_are_right_none_is_accepted_or_rejected_without_a_checker() {
    if !has_program("python3") {
        return;
    }
    let question = list_question(
        "low",
        "lowFirst",
        "integer[]",
        "Return any arrangement that has the least item first.",
        "[1,3,2]",
        &[],
    );
    let project = imported(&question, Some(python("lowFirst", "return sorted(nums)")));
    assert_eq!(json_in(&project, "problems/it.json")["compare"], Value::Null);
    let (verdict, notes) = submit(&project, "lowFirst", "return nums");
    assert_eq!(verdict, "unchecked");
    assert!(notes.contains("write `check`"), "{notes}");
    assert_eq!(submit(&project, "lowFirst", "return 7").0, "wrong-answer");
    project.write("other.py", python("lowFirst", "return [min(nums), *sorted(nums)[1:]]"));
    assert_eq!(project.result(&["profile", "other.py", "-p", "it"])["verdict"], "unchecked");

    let checker = "def check(nums, expected, actual):\n    \
        if sorted(actual) != sorted(nums) or actual[0] != min(nums):\n        return 'the least must be first'\n";
    project.write("problems/rules/it.py", checker);
    assert_eq!(submit(&project, "lowFirst", "return nums").0, "wrong-answer");
    assert_eq!(submit(&project, "lowFirst", "nums.remove(low := min(nums)); return [low] + nums").0, "accepted");
}

#[test]
fn an_order_that_the_statement_leaves_open_rejects_nobody() {
    if !has_program("python3") {
        return;
    }
    let question = list_question("odd", "odds", "integer[]", "Return all the odd items.", "[3,1]", &[]);
    let project = imported(&question, Some(python("odds", "return [x for x in nums if x % 2]")));
    assert_eq!(submit(&project, "odds", "return sorted(x for x in nums if x % 2)").0, "unchecked");
    assert_eq!(submit(&project, "odds", "return [x for x in nums if x % 2 and x > 0]").0, "wrong-answer");
}
