use crate::inputs::{Scale, generate, kinds_of, near_miss};
use crate::problem::Problem;
use crate::testing::{for_each_seed, function_file, function_problem, load_problem};
use serde_json::{Value as Json, json};

fn edges(length: Json, more: Json) -> Json {
    let mut edges =
        json!({"length": length, "range": [0, "n - 1"], "each": {"length": [2, 2], "relations": ["[0] != [1]"]}});
    edges.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({"n": {"range": [2, 300]}, "edges": edges})
}

/// A problem for each demand, with a legal input and illegal ones.
fn samples() -> Vec<(Problem, &'static str, Vec<&'static str>)> {
    let graph = "n: integer, edges: integer[][]";
    let list = |more: &str| {
        let constraints = format!(r#"{{"a": {{"length": [2, 300], "range": [0, 50], {more}}}}}"#);
        function_problem("a: integer[]", serde_json::from_str(&constraints).unwrap())
    };
    let text = |alphabet, form| {
        function_problem("s: string", json!({"s": {"length": [1, 99], "alphabet": alphabet, "form": form}}))
    };
    let dense = json!([0, "min(500, n * (n - 1) / 2)"]);
    vec![
        (list(r#""step": 2"#), "[[1,2,3,4]]", vec!["[[1,2,3]]"]),
        (list(r#""sum": [3, 400]"#), "[[1,2]]", vec!["[[1,1]]", "[[50,50,50,50,50,50,50,50,1]]"]),
        (list(r#""descending": true"#), "[[2,2,1]]", vec!["[[2,1,2]]"]),
        (list(r#""each": {"except": [0, 7]}"#), "[[1,6]]", vec!["[[1,7]]", "[[0,1]]"]),
        (list(r#""fixed": [{"at": ["a.length - 1"], "value": 9}]"#), "[[1,9]]", vec!["[[9,1]]"]),
        (list(r#""relations": ["[1] < [0]"]"#), "[[2,1,5]]", vec!["[[1,1]]", "[[1,2]]"]),
        (list(r#""contains": [{"value": 7, "count": [1, 1]}]"#), "[[7,1]]", vec!["[[1,1]]", "[[7,7]]"]),
        (
            function_problem(
                "g: integer[][]",
                json!({"g": {"length": [1, 9], "columns": [1, 9], "range": [1, "g.total"], "distinct_cells": true}}),
            ),
            "[[[4,1],[2,3]]]",
            vec!["[[[4,1],[1,3]]]"],
        ),
        (
            function_problem(
                "g: integer[][]",
                json!({"g": {"length": [1, 99], "range": [0, 999], "each": {"length": [2, 2]}, "increasing": [0, 1]}}),
            ),
            "[[[1,2],[3,9]]]",
            vec!["[[[1,2],[2,9]]]", "[[[2,1]]]"],
        ),
        (text("ab ", "words"), r#"["a bb a"]"#, vec![r#"["a  b"]"#, r#"[" a"]"#, r#"["a "]"#]),
        (text("0-9", "numeral"), r#"["0"]"#, vec![r#"["01"]"#]),
        (
            function_problem(
                "a: integer, b: integer",
                json!({"a": {"range": [1, 9], "step": 2}, "b": {"range": [1, 9], "except": ["a"]}}),
            ),
            "[3,4]",
            vec!["[2,4]", "[3,3]"],
        ),
        (
            function_problem(
                "p: integer[]",
                json!({"p": {"length": [1, 300], "range": [-1, "p.length - 1"], "graph": "parents"}}),
            ),
            "[[-1,2,0]]",
            vec!["[[-1,2,1]]", "[[-1,-1]]", "[[0]]", "[[-1,1]]"],
        ),
        (
            function_problem(graph, edges(json!(["n - 1", "n - 1"]), json!({"graph": "tree"}))),
            "[3,[[2,0],[1,2]]]",
            vec!["[3,[[0,1],[1,0]]]", "[4,[[0,1],[1,2],[2,0]]]"],
        ),
        (
            function_problem(graph, edges(json!(["n - 1", "2 * n"]), json!({"graph": "connected"}))),
            "[3,[[0,1],[1,2],[2,0]]]",
            vec!["[4,[[0,1],[1,2],[2,0]]]"],
        ),
        (
            function_problem(
                graph,
                edges(dense, json!({"graph": "acyclic", "distinct_sets": true, "distinct_by": [0, 1]})),
            ),
            "[3,[[0,1],[1,2],[0,2]]]",
            vec!["[3,[[0,1],[1,2],[2,0]]]", "[3,[[0,1],[0,1]]]"],
        ),
    ]
}

#[test]
fn each_demand_tells_legal_inputs_from_illegal_ones() {
    for (problem, legal, illegal) in samples() {
        let violation = |text| problem.constraints.violation(&problem.signature.parse_input(text).unwrap());
        assert_eq!(violation(legal), None, "{legal}");
        for text in illegal {
            assert!(violation(text).is_some(), "{text}");
        }
    }
}

#[test]
fn drafts_of_every_kind_and_size_meet_their_demands() {
    for (problem, legal, _) in samples() {
        let kinds = kinds_of(&problem);
        for_each_seed(60, |random| {
            let scale = random.pick(&[Scale::UpTo(3), Scale::UpTo(12), Scale::UpTo(80), Scale::Largest]);
            let input = generate(&problem.constraints, random.pick(&kinds), scale, random);
            assert_eq!(problem.constraints.violation(&input), None, "like {legal}: {input:?}");
            if let Some(edited) = near_miss(&problem.constraints, &input, random) {
                assert_eq!(problem.constraints.violation(&edited), None, "like {legal}: {edited:?}");
            }
        });
    }
}

#[test]
fn a_parameter_may_have_to_differ_from_another() {
    let problem = function_problem("a: string, b: string", json!({"b": {"differs_from": "a"}}));
    let violation = |text| problem.constraints.violation(&problem.signature.parse_input(text).unwrap());
    assert_eq!(violation(r#"["x","y"]"#), None);
    assert_eq!(violation(r#"["x","x"]"#).unwrap(), "b must differ from a");
}

#[test]
fn a_demand_that_does_not_fit_its_type_is_refused() {
    for (constraint, message) in [
        (json!({"graph": "tree"}), "`graph` does not apply to a value of type integer[]"),
        (json!({"relations": ["[0] > [1]"]}), "a relation compares two positions"),
        (json!({"fixed": [{"at": [0, 0], "value": 1}]}), "more indices than the value has depths"),
        (json!({"fixed": [{"at": [0], "value": "x"}]}), "`fixed`: expected an integer"),
        (json!({"step": 0}), "expected a nonzero"),
    ] {
        let error = load_problem(function_file("a: integer[]", json!({"a": constraint}))).err().unwrap();
        assert!(error.contains(message), "{error}");
    }
}
