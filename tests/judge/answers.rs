//! Values on their way to a solution and back, and how answers are compared.

use crate::harness::Project;
use serde_json::{Value, json};

use judge_runtime::Random;

/// Judges `pub fn f` + `rest` on a problem with these keys.
fn judged(mut problem: Value, rest: &str) -> Value {
    problem["id"] = "p".into();
    let project = Project::new();
    project.write("problems/p.json", problem.to_string()).write("p.rs", format!("impl Solution {{ pub fn f{rest} }}"));
    project.result(&["run", "p.rs"])
}

fn verdicts(result: &Value) -> String {
    let letter = |case: &Value| case["verdict"].as_str().unwrap().chars().next().unwrap();
    result["cases"].as_array().unwrap().iter().map(letter).collect()
}

fn function(takes: &str, returns: &str) -> Value {
    json!({"name": "f", "params": [{"name": "x", "type": takes}], "returns": returns})
}

/// The verdicts on a solution that returns its argument, a letter for each pair of input and expected.
fn identity(kind: &str, rust: &str, compare: Value, pairs: &[(Value, Value)]) -> String {
    let cases: Vec<Value> =
        pairs.iter().map(|(input, expected)| json!({"input": [input], "expected": expected})).collect();
    verdicts(&judged(
        json!({"function": function(kind, kind), "compare": compare, "cases": cases}),
        &format!("(x: {rust}) -> {rust} {{ x }}"),
    ))
}

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const LIST: &str = "Option<Box<ListNode>>";

fn any_value(kind: &str, random: &mut Random) -> Value {
    let letter = |random: &mut Random| {
        random.pick(&['a', '"', '\\', '\n', '\t', '\0', ']', ',', ' ', 'é', '練', '🦀', '\u{7f}', '\u{2028}'])
    };
    let length = random.below(5);
    match kind {
        "integer" => json!(random.bits() as i32 >> random.below(32)),
        "long" => json!([i64::MIN, i64::MAX, random.bits() as i64][random.below(3)]),
        "double" => {
            json!(Some(f64::from_bits(random.bits())).filter(|number| number.is_finite()).unwrap_or(1.000000000000007))
        }
        "boolean" => json!(random.chance(0.5)),
        "character" => json!(letter(random)),
        "string" => json!((0..length).map(|_| letter(random)).collect::<String>()),
        "ListNode" => any_value("integer[]", random),
        // Each node has at least one child, so every later value has a parent.
        "TreeNode" => (0..length * 2)
            .map(|place| if place % 2 == 1 && random.chance(0.5) { Value::Null } else { any_value("integer", random) })
            .collect(),
        _ => (0..length).map(|_| any_value(kind.strip_suffix("[]").unwrap(), random)).collect(),
    }
}

#[test]
fn every_type_survives_the_trip_to_a_worker_and_back() {
    let bases = [
        ("integer", "i32"),
        ("long", "i64"),
        ("double", "f64"),
        ("boolean", "bool"),
        ("character", "char"),
        ("string", "String"),
        ("ListNode", LIST),
        ("TreeNode", TREE),
    ];
    let nested = |depth| {
        bases.map(|(kind, rust)| {
            (kind.to_owned() + &"[]".repeat(depth), "Vec<".repeat(depth) + rust + &">".repeat(depth))
        })
    };
    let types: Vec<(String, String)> = (0..4).flat_map(nested).collect();
    let method = |(index, (kind, _)): (usize, &(String, String))| json!({"name": format!("m{index}"), "params": [{"name": "x", "type": kind}], "returns": kind});
    let mut random = Random::new(1);
    let case = |_| {
        let values: Vec<Value> = types.iter().map(|(kind, _)| any_value(kind, &mut random)).collect();
        let calls: Vec<String> =
            ["Mirror".into()].into_iter().chain((0..types.len()).map(|index| format!("m{index}"))).collect();
        let args: Vec<Value> = [json!([])].into_iter().chain(values.iter().map(|value| json!([value]))).collect();
        json!({"input": {"calls": calls, "args": args}, "expected": ([&[Value::Null], &values[..]].concat())})
    };
    let class = json!({"name": "Mirror", "methods": types.iter().enumerate().map(method).collect::<Vec<_>>()});
    let problem = json!({"id": "mirror", "class": class, "compare": {"tolerance": 0}, "cases": (0..60).map(case).collect::<Vec<_>>()});
    let methods: String = types
        .iter()
        .enumerate()
        .map(|(index, (_, rust))| format!("fn m{index}(&self, x: {rust}) -> {rust} {{ x }}\n"))
        .collect();
    let project = Project::new();
    project.write("problems/mirror.json", problem.to_string());
    project.write("mirror.rs", format!("struct Mirror; impl Mirror {{ fn new() -> Self {{ Self }} {methods} }}"));
    assert_eq!(verdicts(&project.result(&["run", "mirror.rs"])), "a".repeat(60));
}

#[test]
fn values_reach_the_solution_as_they_are_meant() {
    let sees = |kind: &str, rust: &str, input: Value, test: &str| {
        let problem = json!({"function": function(kind, "boolean"), "cases": [{"input": [input], "expected": true}]});
        assert_eq!(judged(problem, &format!("(x: {rust}) -> bool {{ {test} }}"))["verdict"], "accepted", "{kind}");
    };
    sees(
        "TreeNode",
        TREE,
        json!([8, null, -3, 6]),
        "x.unwrap().borrow().right.as_ref().unwrap().borrow().left.as_ref().unwrap().borrow().val == 6",
    );
    sees("double", "f64", json!(1.000000000000007), "x.to_bits() == 1.000000000000007f64.to_bits()");
    sees(
        "string[]",
        "Vec<String>",
        json!(["q\"r", "s\\nt", "u\nv", "],[", "é", "   ", ""]),
        r#"x == ["q\"r", "s\\nt", "u\nv", "],[", "é", "   ", ""]"#,
    );
}

#[test]
fn equality_is_exact_unless_the_problem_says_otherwise() {
    let (plain, unordered) = (json!({}), json!({"unordered": [0]}));
    assert_eq!(
        identity(
            "TreeNode",
            TREE,
            plain.clone(),
            &[
                (json!([8, null, -3]), json!([8, null, -3, null, null])),
                (json!([]), json!([])),
                (json!([1, 2]), json!([1, null, 2]))
            ]
        ),
        "aaw"
    );
    assert_eq!(
        identity("long", "i64", plain.clone(), &[(json!(9007199254740995i64), json!(9007199254740996i64))]),
        "w"
    );
    assert_eq!(
        identity(
            "integer[][]",
            "Vec<Vec<i32>>",
            plain.clone(),
            &[(json!([]), json!([[]])), (json!([[]]), json!([[]]))]
        ),
        "wa"
    );
    assert_eq!(
        identity(
            "integer[]",
            "Vec<i32>",
            unordered.clone(),
            &[(json!([2, 2, 4]), json!([2, 4, 4])), (json!([2, 2, 4]), json!([4, 2, 2]))]
        ),
        "wa"
    );
    assert_eq!(identity("integer[][]", "Vec<Vec<i32>>", unordered, &[(json!([[0, 1]]), json!([[1, 0]]))]), "w");
    assert_eq!(identity("double[]", "Vec<f64>", plain, &[(json!([0.66667, 0.0]), json!([0.6666666667, -0.0]))]), "a");
    let problem = json!({"function": function("double", "double"), "cases": [{"input": [0], "expected": 0}]});
    assert_eq!(verdicts(&judged(problem, "(x: f64) -> f64 { x / x }")), "w");
}

#[test]
fn long_values_are_judged_whole_and_without_recursion() {
    let long: Vec<Value> = (0..100_000).map(Value::from).collect();
    let last_differs = [&long[..99_999], &[json!(0)]].concat();
    let path: Value = long.iter().flat_map(|node| [node.clone(), Value::Null]).collect();
    assert_eq!(
        identity("ListNode", LIST, json!({}), &[(json!(long), json!(long)), (json!(long), json!(last_differs))]),
        "aw"
    );
    assert_eq!(identity("TreeNode", TREE, json!({}), &[(path.clone(), path)]), "a");
}

#[test]
fn any_of_takes_each_of_its_answers_and_no_other() {
    let cases = [1, 2, 3].map(|x| json!({"input": [x], "any_of": [1, 2]}));
    assert_eq!(
        verdicts(&judged(json!({"function": function("integer", "integer"), "cases": cases}), "(x: i32) -> i32 { x }")),
        "aaw"
    );
}

#[test]
fn a_first_k_answer_needs_a_k_within_the_array() {
    let mut function = function("integer[]", "integer");
    function["mutates"] = "x".into();
    let cases = [json!([2, 7, 9]), json!([-1, 7]), json!([3, 7]), json!([1, 7])]
        .map(|x| json!({"input": [x], "expected": [x[0], 7]}));
    let result = judged(
        json!({"function": function, "compare": {"prefix": true}, "cases": cases}),
        "(x: &mut Vec<i32>) -> i32 { x[0] }",
    );
    assert_eq!((verdicts(&result).as_str(), &result["cases"][1]["returned"]), ("awww", &json!(-1)));
}

#[test]
fn an_in_place_solution_that_leaves_its_argument_alone_is_told_so() {
    let project = Project::new();
    project.write("life.rs", "impl Solution { pub fn game_of_life(board: &mut Vec<Vec<i32>>) { let mut next = board.clone(); next[0][0] = 0; } }");
    project.judge(&["run", "life.rs"]).exits(1).says("`board` is unchanged");
}

#[test]
fn a_failure_in_a_design_case_names_the_call() {
    let project = Project::new();
    let class = json!({"name": "Tally", "methods": [{"name": "add", "params": [{"name": "n", "type": "integer"}], "returns": "integer"}]});
    let case = |n: i32| json!({"input": {"calls": ["Tally", "add", "add"], "args": [[], [4], [n]]}, "expected": [null, 4, 4 + n]});
    project.write(
        "problems/tally.json",
        json!({"id": "tally", "class": class, "cases": ([1, -2, 0].map(case))}).to_string(),
    );
    let add = "fn add(&mut self, n: i32) -> i32 { self.0 += n.abs() * n / n; self.0 }";
    project.write("tally.rs", format!("struct Tally(i32); impl Tally {{ fn new() -> Self {{ Self(0) }} {add} }}"));
    let result = project.result(&["run", "tally.rs"]);
    assert_eq!(verdicts(&result), "awr");
    assert_eq!(result["cases"][1]["message"], "call 2, add(-2): expected 2, got 6");
    assert!(result["cases"][2]["message"].as_str().unwrap().starts_with("call 2, add(0): panicked at tally.rs:1"));
}

#[test]
fn a_round_trip_cannot_go_through_a_static() {
    let project = Project::new();
    let method = |name: &str, takes: &str, returns: &str| json!({"name": name, "params": [{"name": "x", "type": takes}], "returns": returns});
    let class = json!({"name": "Codec", "methods": [method("pack", "integer", "string"), method("unpack", "string", "integer")], "round_trip": ["pack", "unpack"]});
    project.write("problems/codec.json", json!({"id": "codec", "class": class, "cases": [{"input": [5]}]}).to_string());
    for (pack, unpack, verdict) in [
        ("x.to_string()", "x.parse().unwrap()", "accepted"),
        ("unsafe { KEPT = x }; String::new()", "unsafe { KEPT }", "wrong-answer"),
    ] {
        let methods =
            format!("fn pack(&self, x: i32) -> String {{ {pack} }} fn unpack(&self, x: String) -> i32 {{ {unpack} }}");
        project.write(
            "codec.rs",
            format!("static mut KEPT: i32 = 0; struct Codec; impl Codec {{ fn new() -> Self {{ Self }} {methods} }}"),
        );
        assert_eq!(project.result(&["run", "codec.rs"])["verdict"], verdict);
    }
}

#[test]
fn a_checker_decides_and_its_crash_is_the_problems_fault() {
    let project = Project::new();
    let cases = [json!({"input": [4], "expected": 2}), json!({"input": [5], "expected": 5})];
    project.write(
        "problems/p.json",
        json!({"id": "p", "function": function("integer", "integer"), "cases": cases}).to_string(),
    );
    let rules = "fn check(x: i32, _: i32, actual: i32) -> Result<(), String> { if x % actual == 0 { Ok(()) } else { Err(\"no divisor\".into()) } }";
    project.write("problems/rules/p.rs", rules);
    for (answer, exit, words) in [(1, 0, "accepted"), (2, 1, "no divisor"), (0, 2, "problems/rules/p.rs:1")] {
        project.write("p.rs", format!("impl Solution {{ pub fn f(x: i32) -> i32 {{ {answer} }} }}"));
        project.judge(&["run", "p.rs"]).exits(exit).says(words);
    }
}

#[test]
fn a_returned_node_may_be_none_and_a_checker_is_not_shown_that() {
    let project = Project::new();
    let problem = json!({
        "id": "pick",
        "function": {"name": "pick", "params": [{"name": "root", "type": "TreeNode"}], "returns": "TreeNode", "returns_node": true},
        "cases": [{"input": [[1]], "expected": null}, {"input": [[1, 0]], "expected": 0}, {"input": [[1, 0]], "expected": null}, {"input": [[1]], "expected": 0}],
    });
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let solution = format!(
        "use std::{{cell::RefCell, rc::Rc}};
        impl Solution {{ pub fn pick(root: {tree}) -> {tree} {{ let left = root?.borrow().left.clone(); left }} }}"
    );
    project.write("problems/pick.json", problem.to_string()).write("pick.rs", solution);
    let assert_rulings = || {
        let cases = project.result(&["run", "pick.rs"])["cases"].take();
        assert_eq!([&cases[0]["verdict"], &cases[1]["verdict"]], ["accepted", "accepted"]);
        assert_eq!(cases[2]["message"], "expected no node, got the node 0");
        assert_eq!(cases[3]["message"], "expected the node 0, got no node");
    };
    assert_rulings();
    project.write(
        "problems/rules/pick.rs",
        format!("fn check(_: &{tree}, _: i32, _: i32) -> Result<(), String> {{ Ok(()) }}"),
    );
    assert_rulings();
}
