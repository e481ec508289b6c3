//! Generated cases, shrinking, growth and the soundness of a problem.

use crate::harness::{Project, checkout};
use serde_json::{Value, json};

fn bundled(path: &str) -> String {
    std::fs::read_to_string(checkout(path)).unwrap()
}

fn failing_case(result: &Value) -> &Value {
    result["cases"].as_array().unwrap().iter().find(|case| case["verdict"] != "accepted").unwrap()
}

fn shape(case: &Value) -> (usize, usize) {
    let rows = case["input"]["board"].as_array().unwrap();
    (rows.len(), rows[0].as_array().unwrap().len())
}

#[test]
fn stress_shrinks_to_a_few_cells_and_a_seed_repeats_it() {
    for mistake in [
        "game_of_life/wrong/as_it_goes.rs",
        "game_of_life/wrong/wraps.rs",
        "surrounded_regions/wrong/diagonal_links.rs",
    ] {
        let path = checkout("solutions").join(mistake);
        let stress = |seed, jobs| {
            Project::new().result(&["stress", path.to_str().unwrap(), "--seed", seed, "--jobs", jobs])["cases"][0]
                .take()
        };
        for seed in ["1", "2", "3"] {
            let (rows, columns) = shape(&stress(seed, "1"));
            assert!(rows * columns <= 9, "{mistake}: {rows}×{columns}");
        }
        assert_eq!(stress("1", "1")["input"], stress("1", "3")["input"]);
    }
}

#[test]
fn a_fault_on_wide_boards_passes_run_and_fails_submit_with_a_shrunk_input() {
    let right = bundled("solutions/surrounded_regions/depth_first.rs");
    let project = Project::new();
    project.write(
        "130.rs",
        right.replacen("for row in 0..rows {", "if columns > 100 { board[0][0] = 'X'; }\nfor row in 0..rows {", 1),
    );
    project.judge(&["run", "130.rs"]).exits(0);
    let result = project.result(&["submit", "130.rs"]);
    assert_eq!(shape(failing_case(&result)), (1, 101));
    assert!(result["reference"]["time_us"].is_u64());
}

/// A workspace whose problem `p` asks for `f(x)`, which `reference` computes.
fn workspace(takes: &str, rust: &str, constraint: Value, example: Value, reference: &str) -> Project {
    let function = json!({"name": "f", "params": [{"name": "x", "type": takes}], "returns": "long"});
    let problem = json!({"id": "p", "function": function, "constraints": {"x": constraint}, "reference": "solutions/p/right.rs", "cases": [{"input": [example]}]});
    let project = Project::new();
    project.write("problems/p.json", problem.to_string()).write("solutions/p/right.rs", solution(rust, reference));
    project
}

fn solution(rust: &str, body: &str) -> String {
    format!("impl Solution {{ pub fn f(mut x: {rust}) -> i64 {{ {body} }} }}")
}

#[test]
fn shrinking_keeps_an_input_legal_and_ends_at_the_plainest() {
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let has_left_right =
        "x.is_some_and(|root| root.borrow().left.as_ref().is_some_and(|left| left.borrow().right.is_some())).into()";
    for (takes, rust, constraint, example, wrong, smallest) in [
        (
            "integer[]",
            "Vec<i32>",
            json!({"length": [3, 500], "range": [5, 9999], "sorted": true, "distinct": true}),
            json!([5, 6, 7]),
            "(x[x.len() - 1] >= 700).into()",
            json!([5, 6, 700]),
        ),
        (
            "string",
            "String",
            json!({"length": [0, 99], "alphabet": "a-z"}),
            json!(""),
            "(x.len() > 2 && x.ends_with('z')).into()",
            json!("aaz"),
        ),
        (
            "TreeNode",
            tree,
            json!({"length": [0, 99], "range": [0, 99]}),
            json!([]),
            has_left_right,
            json!([0, 0, null, null, 0]),
        ),
    ] {
        let project = workspace(takes, rust, constraint, example, "0");
        project.write("mine.rs", solution(rust, wrong));
        assert_eq!(project.result(&["stress", "mine.rs", "--seed", "1"])["cases"][0]["input"]["x"], smallest);
    }
}

#[test]
fn generated_cases_are_the_same_on_every_machine() {
    let project = workspace("integer[]", "Vec<i32>", json!({"length": [1, 50], "range": [-99, 99]}), json!([1]), "0");
    project.write("mine.rs", solution("Vec<i32>", "print!(\"{x:?}\"); 0"));
    let digest = |seed| {
        let result = project.result(&["submit", "mine.rs", "--seed", seed]);
        let inputs: String =
            result["cases"].as_array().unwrap().iter().filter_map(|case| case["output"].as_str()).collect();
        blake3::hash(inputs.as_bytes()).to_hex()[..16].to_owned()
    };
    // A change here changes every class's hidden cases, so it must be deliberate.
    assert_eq!(digest("0"), "c4e9479117e04edf");
    assert_ne!(digest("1"), digest("0"));
}

#[test]
fn profile_names_the_growth_of_time_and_space() {
    let project = workspace(
        "integer[]",
        "Vec<i32>",
        json!({"length": [1, 100_000], "range": [-1e9 as i32, 1e9 as i32]}),
        json!([1]),
        "1",
    );
    let nested =
        "let mut pairs = 0; for i in 0..x.len() { for j in 0..i { pairs += i64::from(x[i] == x[j]); } } pairs + 1";
    for (body, time, space) in [
        ("x.iter().collect::<HashSet<_>>().len() as i64", "n", "n"),
        ("x.sort_unstable(); x[0].into()", "n log n", ""),
        (nested, "n^2", "1"),
        ("while x.len() > 1 { x.remove(0); } x[0].into()", "n^2", "1"),
    ] {
        project.write("mine.rs", solution("Vec<i32>", body));
        let growth = project.result(&["profile", "mine.rs"])["growth"].take();
        assert!(growth["time"] == time && (growth["space"] == space || space.is_empty()), "{body}: {growth}");
    }
}

#[test]
fn life_on_a_copy_is_accepted_and_told_of_its_space() {
    let report = Project::new().judge(&["profile", "289", "--reference", "--format", "json"]).exits(0).json();
    let result = |name: &str| {
        report["results"]
            .as_array()
            .unwrap()
            .iter()
            .find(|result| result["solution"].as_str().unwrap().ends_with(name))
            .unwrap()
    };
    assert_eq!(result("in_place.rs")["growth"], json!({"time": "n", "space": "1", "meets_goal": true}));
    assert_eq!(result("on_a_copy.rs")["growth"], json!({"time": "n", "space": "n", "meets_goal": false}));
    assert!(result("on_a_copy.rs")["notes"].to_string().contains("O(n) extra space where the goal is O(1)"));
}

#[test]
fn check_fails_when_the_cases_let_a_known_mistake_pass() {
    let project = workspace("integer", "i32", json!({"range": [0, 9]}), json!(1), "x.into()");
    project.write(
        "solutions/p/wrong/capped.rs",
        format!("// expect: wrong-answer\n{}", solution("i32", "x.min(5).into()")),
    );
    project.judge(&["check"]).exits(0);
    project.write("problems/p.json", project.read("problems/p.json").replacen('{', "{\"generated\": [],", 1));
    project.judge(&["check"]).exits(1).says("capped.rs is a known mistake");
    project.judge(&["check", "--quick"]).exits(0);
}

#[test]
fn check_finds_illegal_cases_unreached_bounds_and_disagreeing_solutions() {
    workspace("integer", "i32", json!({"range": [0, 9]}), json!(10), "0")
        .judge(&["check"])
        .exits(1)
        .says("x is 10, but must be from 0 to 9");
    let project = workspace("integer", "i32", json!({"range": [0, 99]}), json!(1), "x.into()");
    project.write("solutions/p/other.rs", solution("i32", "1"));
    project.write("problems/rules/p.rs", "fn generate(_: &mut Random, _: &str, x: &mut i32) { *x %= 50; }");
    project.judge(&["check"]).exits(1).says("may be 99, but no case goes above").says("other.rs should be accepted");
}

#[test]
fn mutation_finds_a_hole_and_saving_closes_it() {
    let project = workspace("integer", "i32", json!({"range": [0, 9]}), json!(1), "(x < 5).into()");
    project.write("problems/p.json", project.read("problems/p.json").replacen('{', "{\"generated\": [],", 1));
    project
        .judge(&["check", "--mutate", "--save"])
        .exits(1)
        .says("`<` to `<=` passes every case")
        .says(r#"{"input": {"x": 5}, "expected": 0}"#);
    project.judge(&["check", "--mutate"]).exits(0).says("4 of 4 wrong mutants caught");
}
