use crate::testing::{function_file, function_problem, load_problem, value};
use serde_json::json;

#[test]
fn each_constraint_admits_one_value_and_tells_why_not_another() {
    let table = [
        ("integer", json!({"range": [1, 3]}), "3", "4", "x is 4, but must be from 1 to 3"),
        ("double", json!({"range": [0, 0.5]}), "0.5", "0.75", "x is 0.75, but must be from 0 to 0.5"),
        ("integer[]", json!({"one_of": [2, 5]}), "[5]", "[2,3]", "x[1] is 3, but must be one of [2,5]"),
        (
            "string",
            json!({"alphabet": "a-b-"}),
            r#""b-""#,
            r#""c""#,
            r#"x[0] is "c", but must be one of ["a","b","-"]"#,
        ),
        ("TreeNode", json!({"length": [2, 2]}), "[1,null,2]", "[1]", "x has length 1, but must have 2"),
        ("string[]", json!({"total": [2, 2]}), r#"["a","b"]"#, r#"["abc"]"#, "x holds 3 elements, but must hold 2"),
        ("integer[]", json!({"fields": [{}, {}]}), "[1,2]", "[1]", "x must have length 2"),
        ("integer[][]", json!({"square": true}), "[[1]]", "[[1,2]]", "x must be square"),
        ("integer[][]", json!({"columns": [1, 2]}), "[[1],[2]]", "[[1],[2,3]]", "x must be a rectangle"),
        ("integer[]", json!({"sorted": true}), "[1,1,2]", "[2,1]", "x must be sorted"),
        ("integer[][]", json!({"distinct": true}), "[[1,2],[2,1]]", "[[1],[1]]", "x must hold no duplicates"),
        ("integer[][]", json!({"distinct_sets": true}), "[[1],[2]]", "[[1,2],[2,1]]", "x must hold no duplicates"),
        (
            "TreeNode",
            json!({"tree": "bst"}),
            "[3,1,null,null,2]",
            "[3,1,null,null,4]",
            "x must be a binary search tree",
        ),
        ("TreeNode", json!({"tree": "complete"}), "[1,2]", "[1,null,2]", "x must be a complete tree"),
    ];
    for (kind, constraint, legal, illegal, message) in table {
        let constraints = function_problem(&format!("x: {kind}"), json!({"x": constraint})).constraints;
        assert_eq!(constraints.violation(&[value(legal, kind)]), None);
        assert_eq!(constraints.violation(&[value(illegal, kind)]).as_deref(), Some(message));
    }
}

#[test]
fn constraints_that_make_no_sense_are_refused() {
    for (constraints, wanted) in [
        (json!({"k": {"length": [1, 2]}}), "`length` does not apply to a value of type integer"),
        (json!({"k": {"range": [2, 1]}}), "nothing lies from 2 to 1"),
        (json!({"k": {"one_of": ["a"]}}), "`one_of`: expected an integer"),
        (json!({"k": {"range": [1, "num.length"]}}), "constraints.k: `num` is no parameter; did you mean `nums`?"),
        (json!({"calls": {}}), "constraints: `calls` is no parameter"),
        (json!({"k": {"range": [1, "nums.length"]}, "nums": {"length": [1, "k"]}}), "name each other"),
    ] {
        let message = load_problem(function_file("nums: integer[], k: integer", constraints)).err().unwrap();
        assert!(message.contains(wanted), "{message}");
    }
}
