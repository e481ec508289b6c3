//! Which answers are right, and the words for those that are not.

use super::mismatch::{Mismatch, mismatch, read_answer};
use super::test_problems::{load_json, with_function};
use judge_model::problem::Problem;
use judge_runtime::Random;
use serde_json::json;

const INPUT: &str = "[0]";

fn returning(kind: &str, compare: serde_json::Value) -> Problem {
    with_function("integer", kind, json!({"compare": compare}))
}

fn judge(problem: &Problem, input: &str, expected: &str, reply: &str) -> Option<Mismatch> {
    let expected = problem.signature.parse_answer(input, expected).unwrap();
    let answer = read_answer(problem, input, reply).unwrap();
    mismatch(problem, input, &expected, &answer.value)
}

fn random_grid(random: &mut Random) -> Vec<Vec<i32>> {
    let rows = 1 + random.below(5);
    let columns = 1 + random.below(5);
    (0..rows).map(|_| (0..columns).map(|_| random.between(0, 2)).collect()).collect()
}

#[test]
fn each_kind_of_difference_has_its_words() {
    for (kind, expected, actual, message) in [
        ("integer", "1", "2", "expected 1, got 2"),
        ("integer[]", "[1,2,3]", "[1,5,3]", "at [1]: expected 2, got 5"),
        ("integer[]", "[1,2,3]", "[1,2]", "expected 3 items, got 2"),
        ("integer[]", "[1]", "[1,2]", "expected 1 item, got 2"),
        ("integer[][]", "[[1],[2,3]]", "[[1],[2,4]]", "at [1][1]: expected 3, got 4"),
        ("integer[][]", "[[1],[2,3]]", "[[1],[2]]", "at [1]: expected 2 items, got 1"),
        ("integer[][]", "[[1,2]]", "[[1],[2]]", "wrong shape: expected 1×2, got 2×1"),
        ("integer[][]", "[[1,2]]", "[[1,3]]", "1 wrong cell at row 0, column 1: expected 2, got 3"),
        ("integer[][]", "[[1,2]]", "[[0,0]]", "2 wrong cells, the first at row 0, column 0: expected 1, got 0"),
        ("double", "2", "2.5", "expected 2.0, got 2.5: an error of 2.5e-1, where 1e-5 is allowed"),
        ("TreeNode", "[1,2]", "[1,null,2]", "expected the tree [1,2], got [1,null,2]"),
        ("string", r#""ab""#, r#""ac""#, r#"expected "ab", got "ac""#),
    ] {
        let found = judge(&returning(kind, json!({})), INPUT, expected, actual).unwrap();
        assert_eq!(found.message, message);
    }
}

#[test]
fn a_long_string_is_shown_from_where_it_goes_wrong() {
    let start = "é".repeat(70);
    let found = judge(&returning("string", json!({})), INPUT, &format!(r#""{start}ab""#), &format!(r#""{start}b""#));
    assert_eq!(found.unwrap().message, r#"from character 70 on, expected "ab", got "b""#);
}

#[test]
fn an_unordered_list_names_what_is_missing_and_what_is_extra() {
    let problem = returning("integer[]", json!({"unordered": [0]}));
    for (actual, message) in
        [("[3,1]", "missing 2"), ("[3,2,1,9]", "extra 9"), ("[9,3]", "2 items missing, such as 1; extra 9")]
    {
        assert_eq!(judge(&problem, INPUT, "[1,2,3]", actual).unwrap().message, message);
    }
}

#[test]
fn a_first_k_answer_is_cut_at_k_which_must_be_in_range() {
    let problem = load_json(json!({
        "id": "keep",
        "function": {"name": "keep", "params": [{"name": "x", "type": "integer[]"}], "returns": "integer", "mutates": "x"},
        "compare": {"prefix": true},
    }));
    let input = "[[1,2,2]]";
    assert!(judge(&problem, input, "[1,2]", "[2,[1,2,9]]").is_none());
    assert_eq!(judge(&problem, input, "[1,2]", "[3,[1,2,2]]").unwrap().message, "returned k = 3, expected 2");
    for k in [-1, 3] {
        let answer = read_answer(&problem, input, &format!("[{k},[1,2]]")).unwrap();
        assert_eq!(answer.bad_prefix.unwrap(), format!("returned k = {k}, but the array has 2 items"));
    }
    assert!(read_answer(&problem, input, "[[1,2]]").is_err());
}

#[test]
fn a_design_answer_names_its_first_wrong_call_and_may_leave_none_out() {
    let get = json!({"name": "get", "params": [{"name": "key", "type": "integer"}], "returns": "integer"});
    let problem = load_json(json!({"id": "map", "class": {"name": "Map", "constructor": [], "methods": [get]}}));
    let input = r#"[["Map"],["get",7],["get",8],["get",9]]"#;
    assert!(judge(&problem, input, "[null,1,2,3]", "[null,1,2,3]").is_none());
    let found = judge(&problem, input, "[null,1,2,3]", "[null,1,0,0]").unwrap();
    assert_eq!(found.call, Some(2));
    assert_eq!(found.message, "call 2, get(8): expected 2, got 0");
    assert!(read_answer(&problem, input, "[null,1,2]").is_err());
}

#[test]
fn any_changed_cell_is_found_where_it_is() {
    let problem = returning("integer[][]", json!({}));
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut grid = random_grid(&mut random);
        let expected = json!(grid).to_string();
        assert!(judge(&problem, INPUT, &expected, &expected).is_none(), "seed {seed}");
        let row = random.below(grid.len());
        let column = random.below(grid[0].len());
        grid[row][column] += 1;
        let found = judge(&problem, INPUT, &expected, &json!(grid).to_string());
        assert_eq!(found.unwrap().cell, Some((row, column)), "seed {seed}");
    }
}

#[test]
fn unordered_rows_are_right_exactly_when_they_sort_the_same() {
    let problem = returning("integer[][]", json!({"unordered": [0]}));
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let mut expected = random_grid(&mut random);
        let mut actual = expected.clone();
        random.shuffle(&mut actual);
        match random.below(5) {
            0 => _ = actual.pop(),
            1 => actual.push(random.pick(&expected)),
            2 => actual[0] = random.pick(&expected),
            3 => random.shuffle(&mut actual[0]),
            _ => {}
        }
        let found = judge(&problem, INPUT, &json!(expected).to_string(), &json!(actual).to_string());
        expected.sort();
        actual.sort();
        assert_eq!(found.is_none(), expected == actual, "seed {seed}");
        assert!(found.is_none_or(|found| !found.message.is_empty()), "seed {seed}");
    }
}
