//! What the unit tests share: seeds, random values, and problems made from a few lines of JSON.

use crate::problem::{Document, Origin, Problem, load};
use crate::value::{self, Type, Value};
use judge_runtime::Random;
use serde_json::{Value as Json, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Checks a property with each of `count` seeds, and names the seed that breaks it.
pub fn for_each_seed(count: u64, property: impl Fn(&mut Random)) {
    for seed in 0..count {
        let result = catch_unwind(AssertUnwindSafe(|| property(&mut Random::new(seed))));
        assert!(result.is_ok(), "the property fails with seed {seed}");
    }
}

pub fn value(text: &str, kind: &str) -> Value {
    value::parse(text, &kind.parse().unwrap()).unwrap()
}

pub fn any_type(random: &mut Random) -> Type {
    let base = random.pick(&["integer", "long", "double", "boolean", "character", "string", "ListNode", "TreeNode"]);
    let brackets = "[]".repeat(random.below(4));
    format!("{base}{brackets}").parse().unwrap()
}

/// A small value, rich in what is awkward to write as JSON.
pub fn any_value(kind: &Type, random: &mut Random) -> Value {
    const LETTERS: [char; 12] = ['a', '0', ' ', '"', '\\', '/', ',', ']', '\n', '\t', 'é', '🦀'];
    let length = random.below(5);
    match kind {
        Type::Integer => Value::Int(random.pick(&[0, 7, 10, -1, i32::MIN, i32::MAX]).into()),
        Type::Long => Value::Int(random.bits() as i64),
        Type::Double => Value::Float((random.fraction() - 0.5) * 10f64.powi(random.between(-300, 300))),
        Type::Boolean => Value::Bool(random.chance(0.5)),
        Type::Character => Value::Char(random.pick(&LETTERS)),
        Type::String => Value::Text((0..length).map(|_| random.pick(&LETTERS)).collect()),
        Type::ListNode => any_value(&Type::Integer.array(), random),
        Type::TreeNode => value(random.pick(&["[]", "[1]", "[1,null,2]", "[3,1,2,null,null,-4]"]), "TreeNode"),
        Type::Array(item, _) => Value::List((0..length).map(|_| any_value(item, random)).collect()),
        _ => Value::Null,
    }
}

/// Loads a problem file that lacks only its id and its cases.
pub fn load_problem(mut file: Json) -> Result<Problem, String> {
    file["id"] = json!("p");
    file["cases"] = json!([]);
    let document = Document::parse("p.json".into(), Ok(file.to_string()));
    load(&document, &[], Origin::nowhere()).map_err(|error| format!("{error:#}"))
}

/// The file of a function whose parameters are written as `nums: integer[], k: integer`.
pub fn function_file(params: &str, constraints: Json) -> Json {
    let mut declared = Vec::new();
    for param in params.split(", ") {
        let (name, kind) = param.split_once(": ").unwrap();
        declared.push(json!({"name": name, "type": kind}));
    }
    json!({"function": {"name": "f", "params": declared, "returns": "integer"}, "constraints": constraints})
}

pub fn function_problem(params: &str, constraints: Json) -> Problem {
    load_problem(function_file(params, constraints)).unwrap()
}

/// A design problem: `Store(size)`, with `put(key, word)` and `get(key)`.
pub fn design_problem() -> Problem {
    let key = json!({"name": "key", "type": "integer"});
    let methods = json!([
        {"name": "put", "params": [key, {"name": "word", "type": "string"}]},
        {"name": "get", "params": [key], "returns": "string"},
    ]);
    let file = json!({
        "class": {"name": "Store", "constructor": [{"name": "size", "type": "integer"}], "methods": methods},
        "constraints": {
            "size": {"range": [1, 20]},
            "key": {"range": [0, "size - 1"]},
            "put.word": {"length": [1, 5], "alphabet": "a-z"},
            "calls": {"length": [1, 30]},
        },
    });
    load_problem(file).unwrap()
}

/// Between them they use every kind of constraint, and a draft can always meet them.
pub fn sample_problems() -> Vec<Problem> {
    let short = json!([1, 20]);
    let edge = json!({"length": [2, 2], "range": [0, 50], "distinct": true});
    let letter_and_digit = json!([{"alphabet": "a-z"}, {"alphabet": "0-9"}]);
    let one_parameter = [
        ("long", json!({"range": ["-2^63", "2^63"]})),
        ("boolean[]", json!({"length": [0, 9]})),
        ("double[]", json!({"length": short, "range": [-0.5, 7.25]})),
        ("string", json!({"length": [0, 30], "alphabet": "a-f()"})),
        ("string", json!({"one_of": ["up", "down"]})),
        ("ListNode", json!({"length": [0, 20], "range": [-5, 5], "sorted": true})),
        ("integer[]", json!({"length": short, "range": [1, 20], "distinct": true})),
        ("integer[]", json!({"length": short, "one_of": [2, 3, 5, 7, 11, 13]})),
        ("string[]", json!({"length": short, "total": [1, 60], "each": {"length": [1, 8]}})),
        ("character[][]", json!({"length": short, "each": {"fields": letter_and_digit}})),
        ("integer[][]", json!({"length": short, "each": edge, "distinct_sets": true})),
        ("integer[][]", json!({"length": [1, 8], "square": true, "range": [0, 9]})),
        ("integer[][]", json!({"length": [1, 6], "columns": [2, 9], "each": {"sorted": true}})),
        ("string[]", json!({"length": [1, 9], "columns": [1, 9], "alphabet": "XO"})),
        ("TreeNode", json!({"length": [0, 20], "range": [-50, 50], "tree": "bst"})),
        ("TreeNode", json!({"length": short, "tree": "complete"})),
    ];
    let mut problems = vec![design_problem()];
    for (kind, constraint) in one_parameter {
        problems.push(function_problem(&format!("x: {kind}"), json!({"x": constraint})));
    }
    problems.push(function_problem(
        "k: integer, a: integer[], b: integer[]",
        json!({
            "k": {"range": [1, "a.length"]},
            "a": {"length": short, "range": [0, "a.length - 1"]},
            "b": {"length": ["a.length", "a.length"]},
        }),
    ));
    let mut with_node = function_file("root: TreeNode, p: TreeNode", json!({"root": {"length": short}}));
    with_node["function"]["params"][1]["node_of"] = json!("root");
    problems.push(load_problem(with_node).unwrap());
    problems
}
