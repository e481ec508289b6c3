use super::*;
use crate::inputs::{Scale, generate};
use crate::problem::Problem;
use crate::testing::{design_problem, for_each_seed, function_problem, sample_problems};
use crate::value::list_text;
use serde_json::json;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Far more than any of these small inputs needs.
const MOST_TRIES: usize = 10_000;

fn elements(input: &[Value]) -> usize {
    input.iter().map(Value::elements).sum()
}

/// Checks on the way that each candidate is legal and no larger than the best so far, and that the search ends.
fn checked_shrink(problem: &Problem, input: Vec<Value>, fails: impl Fn(&[Value]) -> bool) -> String {
    assert!(fails(&input));
    let mut best = input.clone();
    let mut tries = 0;
    let result = shrink(
        &problem.constraints,
        input,
        &mut |candidate| {
            tries += 1;
            assert!(tries < MOST_TRIES, "shrinking does not end");
            assert_eq!(problem.constraints.violation(candidate), None);
            assert_ne!(candidate, best);
            assert!(elements(candidate) <= elements(&best));
            if fails(candidate) {
                best = candidate.to_vec();
            }
            ControlFlow::Continue(fails(candidate))
        },
        &|| false,
    );
    assert_eq!(result, best);
    list_text(&result)
}

fn shrunk(problem: &Problem, input: &str, fails: impl Fn(&[Value]) -> bool) -> String {
    checked_shrink(problem, problem.signature.parse_input(input).unwrap(), fails)
}

fn numbers(list: &Value) -> Vec<i64> {
    list.items().iter().filter_map(Value::int).collect()
}

#[test]
fn shrinking_stays_legal_and_ends_whichever_inputs_fail() {
    let problems = sample_problems();
    for_each_seed(30, |random| {
        for problem in &problems {
            let input = generate(&problem.constraints, "random", Scale::UpTo(8), random);
            let one_in = random.pick(&[1, 2, 10]);
            let fails = |candidate: &[Value]| {
                let mut hasher = DefaultHasher::new();
                list_text(candidate).hash(&mut hasher);
                candidate == input || hasher.finish().is_multiple_of(one_in)
            };
            checked_shrink(problem, input.clone(), fails);
        }
    });
}

#[test]
fn if_everything_fails_the_least_legal_input_is_left() {
    for (kind, constraint, input, least) in [
        ("integer[]", json!({"length": [2, 9], "range": [3, 99]}), "[[50,7,99,4]]", "[[3,3]]"),
        ("long", json!({"range": ["-10^18", -7]}), "[-123456789012345]", "[-7]"),
        ("double", json!({}), "[-12.75]", "[0.0]"),
        ("boolean[]", json!({"length": [1, 9]}), "[[true,true]]", "[[false]]"),
        ("string", json!({"length": [2, 9], "alphabet": "éxy"}), r#"["yxy"]"#, r#"["éé"]"#),
        ("integer[][]", json!({"length": [1, 9], "square": true}), "[[[1,2],[3,4]]]", "[[[0]]]"),
        ("TreeNode", json!({}), "[[1,2,3,null,4]]", "[[]]"),
    ] {
        let problem = function_problem(&format!("x: {kind}"), json!({"x": constraint}));
        assert_eq!(shrunk(&problem, input, |_| true), least);
    }
}

#[test]
fn a_threshold_is_found_exactly() {
    let problem = function_problem("nums: integer[]", json!({"nums": {"range": ["-10^9", "10^9"]}}));
    for_each_seed(100, |random| {
        let threshold = random.between_long(1, 1_000_000);
        let mut nums: Vec<i64> = (0..20).map(|_| random.between_long(-2_000_000, 2_000_000)).collect();
        nums.push(1_000_000_000);
        random.shuffle(&mut nums);
        let reaches_threshold = |input: &[Value]| numbers(&input[0]).iter().any(|&number| number >= threshold);
        assert_eq!(shrunk(&problem, &format!("[{nums:?}]"), reaches_threshold), format!("[[{threshold}]]"));
    });
}

#[test]
fn values_that_must_be_equal_shrink_together() {
    let problem = function_problem("nums: integer[]", json!({}));
    let has_repeat = |input: &[Value]| {
        let nums = numbers(&input[0]);
        (0..nums.len()).any(|index| nums[..index].contains(&nums[index]))
    };
    assert_eq!(shrunk(&problem, "[[5,831,-4,9,831,2]]", has_repeat), "[[0,0]]");
}

#[test]
fn parallel_lists_shrink_together_and_a_bounded_number_follows() {
    let constraints = json!({"b": {"length": ["a.length", "a.length"]}, "k": {"range": [1, "a.length"]}});
    let problem = function_problem("a: integer[], b: integer[], k: integer", constraints);
    let fails = |input: &[Value]| numbers(&input[1]).contains(&7) && input[2].int() == Some(input[0].length() as i64);
    assert_eq!(shrunk(&problem, "[[1,2,3,4],[5,6,7,8],4]", fails), "[[0],[7],1]");
}

#[test]
fn a_board_and_a_tree_shrink_to_the_one_value_that_matters() {
    let board = function_problem("grid: integer[][]", json!({"grid": {"columns": [1, 9]}}));
    let has_five = |input: &[Value]| input[0].items().iter().any(|row| numbers(row).contains(&5));
    assert_eq!(shrunk(&board, "[[[1,2,3],[4,5,6],[7,8,9]]]", has_five), "[[[5]]]");

    let tree = function_problem("root: TreeNode", json!({}));
    assert_eq!(shrunk(&tree, "[[1,2,3,4,5,6,7,null,null,8]]", |input| numbers(&input[0]).contains(&5)), "[[5]]");
}

#[test]
fn a_design_case_keeps_its_constructor_and_the_names_of_its_calls() {
    let input = r#"[["Store",9],["get",3],["put",4,"tup"],["put",5,"get"],["get",4]]"#;
    let puts_and_then_gets = |calls: &[Value]| {
        let mut names = calls.iter().filter_map(|call| call.items()[0].text());
        names.any(|name| name == "put") && names.any(|name| name == "get")
    };
    assert_eq!(shrunk(&design_problem(), input, puts_and_then_gets), r#"[["Store",1],["put",0,"a"],["get",0]]"#);
}

#[test]
fn shrinking_ends_although_two_parameters_rank_their_choices_differently() {
    let problem =
        function_problem("a: integer, b: integer", json!({"a": {"one_of": [1, 2, 3]}, "b": {"one_of": [3, 2, 1]}}));
    shrunk(&problem, "[2,2]", |input| input[0] == input[1]);
}

#[test]
fn when_time_runs_out_the_best_so_far_is_the_result() {
    let problem = function_problem("nums: integer[]", json!({"nums": {"length": [1, 9]}}));
    let input = problem.signature.parse_input("[[1,2,3,4]]").unwrap();
    let mut seen = Vec::new();
    let result = shrink(
        &problem.constraints,
        input,
        &mut |candidate| {
            seen.push(candidate.to_vec());
            if seen.len() == 1 { ControlFlow::Continue(true) } else { ControlFlow::Break(()) }
        },
        &|| false,
    );
    assert_eq!(seen.len(), 2);
    assert_eq!(result, seen[0]);
}

#[test]
fn the_search_ends_on_time_even_while_every_edit_is_illegal() {
    let problem = function_problem("a: integer[]", json!({"a": {"length": [3, 3], "range": [1, 3], "distinct": true}}));
    let input = problem.signature.parse_input("[[3,2,1]]").unwrap();
    let edits = std::cell::Cell::new(0);
    let is_late = || edits.replace(edits.get() + 1) == 2;
    shrink(&problem.constraints, input, &mut |_| ControlFlow::Continue(true), &is_late);
    assert_eq!(edits.get(), 3);
}
