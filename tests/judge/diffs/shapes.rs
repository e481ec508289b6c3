//! One snapshot for each shape of answer.

use super::seen;
use crate::harness::Project;
use serde_json::{Value, json};

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

/// The solution hands back its argument, so a case can hold any pair of answers.
fn echoed(kind: &str, rust: &str, compare: Value, [expected, actual]: [Value; 2]) -> Project {
    let is_board = kind == "string[]" && actual[0].as_str().is_some_and(|row| row.contains('.'));
    let is_rectangle = expected.as_array().is_some_and(|rows| {
        rows.iter().all(|row| row.as_array().map(Vec::len) == expected[0].as_array().map(Vec::len))
    });
    let is_grid = kind == "integer[][]" && is_rectangle && compare == json!({});
    let problem = json!({
        "id": "echo",
        "function": {
            "name": "echo", "params": [{"name": "given", "type": kind, "board": is_grid}], "returns": kind, "returns_board": is_board,
        },
        "compare": compare,
        "cases": [{"input": [actual], "expected": expected}],
    });
    let project = Project::new();
    project.write("problems/echo.json", problem.to_string());
    project.write("echo.rs", format!("impl Solution {{ fn echo(given: {rust}) -> {rust} {{ given }} }}"));
    project
}

/// The case that is shown in full.
fn diff(project: &Project, columns: usize) -> String {
    let text = seen(project, columns, &["run", "echo.rs"]);
    let (_, rest) = text.split_once("\n\n").unwrap();
    rest.rsplit_once("\n\n").unwrap().0.into()
}

#[test]
fn each_shape_gets_a_fitting_diff() {
    let long = |changed: i32| json!(Vec::from_iter((0..100_000).map(|n| if n == 54_321 { changed } else { n })));
    let path = |last: i32| Value::from_iter((0..5000).flat_map(|n| [json!(n), json!(null)]).chain([json!(last)]));
    let text = |middle: &str| json!(format!("{}{middle}{}", "ab".repeat(200), "cd".repeat(200)));
    let (exact, any_order) = (|| json!({}), || json!({"unordered": [0]}));
    let (numbers, grid, words) = ("Vec<i32>", "Vec<Vec<i32>>", "Vec<Vec<String>>");
    let queens = [json!([".Q..", "...Q", "Q...", "..Q."]), json!(["..Q.", "Q...", "...Q", ".Q.."])];
    let trees = format!("Vec<{TREE}>");
    for (name, kind, rust, compare, answers) in [
        ("scalar", "long", "i64", exact(), [json!(9007199254740995i64), json!(9007199254740996i64)]),
        ("item_left_out", "integer[]", numbers, exact(), [json!([1, 2, 30, 4, 5]), json!([1, 2, 4, 5])]),
        ("no_items", "integer[]", numbers, exact(), [json!([1]), json!([])]),
        ("long_list", "integer[]", numbers, exact(), [long(54_321), long(-1)]),
        ("long_text", "string", "String", exact(), [text("練x"), text("練\n\u{202e}")]),
        ("floats", "double[]", "Vec<f64>", exact(), [json!([0.66667, 2.5]), json!([0.6666666667, 2.501])]),
        ("unordered", "integer[]", numbers, any_order(), [json!([2, 2, 4]), json!([4, 2, 4])]),
        (
            "unordered_within",
            "integer[][]",
            grid,
            json!({"unordered": [1]}),
            [json!([[1, 2], [3]]), json!([[2, 1], [4]])],
        ),
        ("unordered_boards", "string[][]", words, any_order(), [json!(queens), json!([queens[0], queens[0]])]),
        ("ragged", "integer[][]", grid, exact(), [json!([[1], [1, 1], [1, 2, 1]]), json!([[1], [1, 1], [1, 3, 1]])]),
        ("wrong_shape", "integer[][]", grid, exact(), [json!([[1, 2, 3], [4, 5, 6]]), json!([[1, 4], [2, 5], [3, 6]])]),
        ("empty_grids", "integer[][]", grid, exact(), [json!([[]]), json!([])]),
        ("board_of_strings", "string[]", "Vec<String>", exact(), [json!(["#.#", ".# "]), json!(["#.#", ".##"])]),
        ("tree", "TreeNode", TREE, exact(), [json!([4, 2, 7, 1, 3, 6, 9]), json!([4, 2, 7, 1, null, 6, -10])]),
        ("no_tree", "TreeNode", TREE, exact(), [json!([1, 2]), json!([])]),
        ("deep_tree", "TreeNode", TREE, exact(), [path(7), path(8)]),
        ("trees", "TreeNode[]", &trees, exact(), [json!([[1], [1, 2]]), json!([[1], [1, null, 2]])]),
    ] {
        let project = echoed(kind, rust, compare, answers);
        let text = diff(&project, 80);
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        assert!(diff(&project, 20).contains("expected"), "{name}");
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn k_and_the_prefix_are_shown_apart() {
    let project = Project::new();
    project.write("echo.rs", "impl Solution { fn echo(_nums: &mut Vec<i32>, k: i32) -> i32 { k } }");
    let shown = [-1, 3, 9].map(|k| {
        let params = json!([{"name": "nums", "type": "integer[]"}, {"name": "k", "type": "integer"}]);
        let problem = json!({
            "id": "echo",
            "function": {"name": "echo", "params": params, "returns": "integer", "mutates": "nums"},
            "compare": {"prefix": true},
            "cases": [{"input": [[1, 1, 2, 2], k], "expected": [1, 2]}],
        });
        diff(project.write("problems/echo.json", problem.to_string()), 80)
    });
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn a_design_case_shows_the_calls_that_led_to_the_wrong_one() {
    let amounts = || (1..=20).chain([100, 1]);
    let totals = amounts().scan(0, |total, amount| {
        *total += amount;
        Some(json!(*total))
    });
    let problem = json!({
        "id": "echo",
        "class": {
            "name": "Tally",
            "methods": [{"name": "add", "params": [{"name": "amount", "type": "integer"}], "returns": "integer"}],
        },
        "cases": [{
            "input": {
                "calls": Value::from_iter(["Tally"].into_iter().chain(amounts().map(|_| "add"))),
                "args": Value::from_iter([json!([])].into_iter().chain(amounts().map(|amount| json!([amount])))),
            },
            "expected": Value::from_iter([json!(null)].into_iter().chain(totals)),
        }],
    });
    let project = Project::new();
    project.write("problems/echo.json", problem.to_string()).write(
        "echo.rs",
        "struct Tally(i32);
         impl Tally {
             fn new() -> Self { Self(0) }
             fn add(&mut self, amount: i32) -> i32 { self.0 = (self.0 + amount) % 256; self.0 }
         }",
    );
    insta::assert_snapshot!(diff(&project, 80));
}

#[test]
fn a_checker_gives_its_reason_and_the_expected_answer_is_only_an_example() {
    let project = echoed("integer[]", "Vec<i32>", json!({}), [json!([2, 4]), json!([2, 3])]);
    project.write(
        "problems/rules/echo.rs",
        r#"fn check(_: &[i32], _: &[i32], actual: &[i32]) -> Result<(), String> {
               actual.iter().find(|n| *n % 2 == 1).map_or(Ok(()), |n| Err(format!("{n} is odd")))
           }"#,
    );
    insta::assert_snapshot!(diff(&project, 80));
}
