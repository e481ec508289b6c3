//! Every shape of problem, against one file of right solutions in each language.

use super::{Language, assert_ruling, function, in_every_language, problem};
use crate::harness::{Project, checkout};
use serde_json::{Value, json};

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

fn scalars_and_arrays() -> Vec<Value> {
    let of = |outline: &str, cases: Value| problem("function", function(outline), cases);
    let words = json!(["q\"r", "s\\nt", "u\nv\t\u{0}", "],[", "é😀", "   ", "", "12345678901234567890"]);
    let echoed =
        [&words.as_array().unwrap()[..], &["a\"", "2", "1.000000000000007", "-9223372036854775808"].map(Value::from)];
    vec![
        of(
            "echo(string[] words, character[] letters, boolean[] flags, double[] numbers, long big) string[]",
            json!([[[words, ["a", "\""], [true, false, true], [1.000000000000007], i64::MIN], echoed.concat()]]),
        ),
        of("isEmpty(string text) boolean", json!([[[""], true], [[" "], false]])),
        of("halve(double[] numbers) double[]", json!([[[[1, -0.0, 1e17, 1e300]], [0.5, 0, 5e16, 5e299]], [[[]], []]])),
        of(
            "successors(long[] numbers) long[]",
            json!([[[[1, 9007199254740994i64]], [2, 9007199254740995i64]], [[[4000000000i64]], [4000000001i64]]]),
        ),
        of("transpose(integer[][] grid) integer[][]", json!([[[[[1, -2]]], [[1], [-2]]], [[[[]]], []], [[[]], []]])),
    ]
}

fn several_right_answers() -> Vec<Value> {
    let transpose = || function("transpose(integer[][] grid) integer[][]");
    let unordered = problem("function", transpose(), json!([[[[[1, 2], [3, 4]]], [[2, 4], [1, 3]]]]));
    let either = json!([{"input": [[[1, 2]]], "any_of": [[[1, 2]], [[1], [2]]]}]);
    vec![with(unordered, "compare", json!({"unordered": [0]})), json!({"function": transpose(), "cases": either})]
}

fn in_place() -> Vec<Value> {
    let board = |cell: &str| vec![vec![cell; 200]; 200].into_iter().map(Value::from).collect::<Value>();
    let fill = with(function("fill(character[][] board) void"), "mutates", json!("board"));
    let keep = with(function("keepEven(integer[] nums) integer"), "mutates", json!("nums"));
    let shorten = with(function("dropSecond(ListNode head) void"), "mutates", json!("head"));
    vec![
        problem("function", shorten, json!([[[[1, 2, 3]], [1, 3]]])),
        problem("function", fill, json!([[[board("O")], board("X")]])),
        with(
            problem("function", keep, json!([[[[1, 2, 3, 4]], [2, 4]], [[[1]], []]])),
            "compare",
            json!({"prefix": true}),
        ),
    ]
}

fn nodes() -> Vec<Value> {
    let long = Vec::from_iter(0..100_000);
    let leaning_left = Vec::from_iter([json!(0)].into_iter().chain(long.iter().flat_map(|n| [json!(n), Value::Null])));
    let leaning_right = [&[json!(0), Value::Null], &leaning_left[1..]].concat();
    let mut left_of = with(function("leftOf(TreeNode root, TreeNode node) TreeNode"), "returns_node", json!(true));
    left_of["params"][1]["node_of"] = json!("root");
    vec![
        problem(
            "function",
            function("reverseLast(ListNode[] lists) ListNode"),
            json!([[[[[5], [1, 2]]], [2, 1]], [[[[]]], []], [[[long]], Vec::from_iter(long.iter().rev())]]),
        ),
        problem(
            "function",
            function("mirror(TreeNode root) TreeNode"),
            json!([[[[8, null, -3, 6]], [8, -3, null, null, 6]], [[[]], []], [[leaning_left], leaning_right]]),
        ),
        problem("function", left_of, json!([[[[1, 2, 3, null, null, 4], 3], 4], [[[1, 2], 2], null]])),
    ]
}

fn classes() -> Vec<Value> {
    let methods = [function("add(integer item) void"), function("all() integer[]")];
    let tally = json!({"name": "Tally", "constructor": [{"name": "first", "type": "integer"}], "methods": methods});
    let calls = json!({"calls": ["Tally", "all", "add", "all"], "args": [[1], [], [2], []]});
    let methods = [function("encode(string[] words) string"), function("decode(string text) string[]")];
    let codec = json!({"name": "Codec", "methods": methods, "round_trip": ["encode", "decode"]});
    vec![
        problem("class", tally, json!([[calls, [null, [1], null, [1, 2]]], [calls, [null, [1], null, [1, 2]]]])),
        problem("class", codec, json!([[[["a,é", "", "\""]], ["a,é", "", "\""]], [[[]], []]])),
    ]
}

fn all_shapes() -> Vec<Value> {
    [scalars_and_arrays(), several_right_answers(), in_place(), nodes(), classes()].concat()
}

fn name_of(problem: &Value) -> String {
    problem.get("function").unwrap_or(&problem["class"])["name"].to_string()
}

in_every_language!(right_solutions_are_accepted);
fn right_solutions_are_accepted(language: Language) {
    for problem in all_shapes() {
        let name = name_of(&problem);
        assert_ruling(
            &language.run(&language.project(problem, &language.sample("shapes")), &[]),
            "accepted",
            "",
            &name,
        );
    }
}

in_every_language!(examples_are_accepted);
fn examples_are_accepted(language: Language) {
    let folders = std::fs::read_dir(checkout("examples")).unwrap().flatten();
    let files = folders.flat_map(|folder| folder.path().read_dir().into_iter().flatten().flatten());
    let files = files.map(|file| file.path().to_string_lossy().into_owned());
    let own = Vec::from_iter(files.filter(|file| file.ends_with(language.extension)));
    assert!(!own.is_empty());
    for file in own {
        assert_ruling(&Project::new().result(&["submit", &file]), "accepted", "", &file);
    }
}
