//! What a rules file sees and makes, for each shape of problem.

use super::{examples, judge_file, with_few_generated_cases, workspace};
use crate::harness::{Project, Ran};
use crate::languages::PYTHON;
use judge_runtime::Random;
use serde_json::{Value, json};

/// `f(x)`, whose one case expects an answer that `echo` does not give.
fn echo_problem(kind: &str, input: Value, expected: Value) -> Value {
    let function = json!({"name": "f", "params": [{"name": "x", "type": kind}], "returns": kind});
    json!({"function": function, "cases": [{"input": [input], "expected": expected}]})
}

const ECHO: &str = "def f(x):\n  return x";

#[test]
fn values_come_as_a_solution_gets_them() {
    if !PYTHON.is_installed() {
        return;
    }
    for (kind, input, expected, expression, shown) in [
        ("double[]", json!([1]), json!([]), "x, actual", "([1.0], [1.0])"),
        ("ListNode[]", json!([[4, 5]]), json!([]), "x[0].next.val, helpers.list_values(actual[0])", "(5, [4, 5])"),
        ("TreeNode", json!([1, null, 2]), json!([]), "expected, helpers.tree_values(x)", "(None, [1, None, 2])"),
    ] {
        let rules = format!("def check(x, expected, actual):\n  return str(({expression}))");
        judge_file(&workspace(echo_problem(kind, input, expected), &rules, ECHO), "run", ECHO).exits(1).says(shown);
    }
}

#[test]
fn explain_speaks_of_the_first_wrong_cell() {
    if PYTHON.is_installed() {
        let problem = echo_problem("character[][]", json!([["a", "b"]]), json!([["a", "B"]]));
        let rules = "def explain(x, row, column):\n  return f'{x[row][column]} ends its row'";
        judge_file(&workspace(problem, rules, ECHO), "run", ECHO).exits(1).says("b ends its row");
    }
}

#[test]
fn random_draws_what_rusts_does() {
    if !PYTHON.is_installed() {
        return;
    }
    let rules = "
def check(x, expected, actual):
    r, items = Random(7), [1, 2, 3, 4, 5]
    r.shuffle(items)
    numbers = [r.bits(), r.below(1000), r.randint(-5, 5), r.between_long(-2**63, 2**63 - 1), r.between(3, 1)]
    others = [r.fraction(), r.chance(0.5), r.choice(items), r.word(4, 'abé'), r.distinct(4, 1, 6)]
    return json.dumps([items, numbers, others, [r.tree_edges(4) for _ in range(9)], r.edges(5, 4)])
";
    let mut r = Random::new(7);
    let mut items = [1, 2, 3, 4, 5];
    r.shuffle(&mut items);
    let numbers =
        json!([r.bits(), r.below(1000), r.between(-5, 5), r.between_long(i64::MIN, i64::MAX), r.between(3, 1)]);
    let others = json!([r.fraction(), r.chance(0.5), r.pick(&items), r.word(4, "abé"), r.distinct(4, 1, 6)]);
    let trees = Vec::from_iter((0..9).map(|_| r.tree_edges(4)));
    let in_rust = json!([items, numbers, others, trees, r.edges(5, 4)]);

    let project = workspace(echo_problem("integer", json!(1), json!(2)), rules, ECHO);
    let result = project.result(&["run", "right.py", "-p", "p"]);
    let in_python: Value = serde_json::from_str(result["cases"][0]["message"].as_str().unwrap()).unwrap();
    assert_eq!(in_python, in_rust);
}

#[test]
fn the_random_module_and_the_order_of_a_set_are_the_same_in_every_run() {
    if !PYTHON.is_installed() {
        return;
    }
    let rules = "
from random import randrange
def generate(random, kind, x):
    return ''.join(set(ascii_lowercase)) + str(randrange(10**9)) + str(random.getrandbits(30))
";
    let mut problem = with_few_generated_cases(echo_problem("string", json!(""), json!("")));
    problem["constraints"] = json!({"x": {"length": [0, 60], "alphabet": "a-z0-9"}});
    let inputs = [0, 1].map(|_| {
        let project = workspace(problem.clone(), rules, ECHO);
        project.write("mine.py", "def f(x):\n  print(x)\n  return x[:27]");
        let mut command = project.command(&["submit", "mine.py", "-p", "p", "--format", "json"]);
        let report = Ran::of(command.env("JUDGE_CACHE_DIR", project.path("cache")), "").json();
        report["results"][0]["cases"][1]["output"].as_str().unwrap().to_owned()
    });
    assert!(inputs[0].len() > 26, "{inputs:?}");
    assert_eq!(inputs[0], inputs[1]);
}

const TALLY: &str = "
class Tally:
    def __init__(self, start): self.sum = start
    def add(self, amount): self.sum += amount
    def total(self): return self.sum
";

fn tally(rules: &str) -> Project {
    let add = json!({"name": "add", "params": [{"name": "amount", "type": "integer"}]});
    let methods = json!([add, {"name": "total", "returns": "integer"}]);
    let problem = json!({
        "class": {"name": "Tally", "constructor": [{"name": "start", "type": "integer"}], "methods": methods},
        "constraints": {"calls": {"length": [1, 20]}, "start": {"range": [0, 9]}, "amount": {"range": [1, "10^9"]}},
        "cases": [{"input": {"calls": ["Tally", "total"], "args": [[1], []]}, "expected": [null, 1]}],
    });
    workspace(with_few_generated_cases(problem), rules, TALLY)
}

#[test]
fn a_design_problem_has_lists_for_its_calls() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = tally(&examples()[1]);
    judge_file(&project, "submit", TALLY).exits(0);
    judge_file(&project, "submit", &TALLY.replace("+=", "=")).exits(1);
    let too_large = "[\"Tally\",\"add\"]\n[[1],[1000000000]]";
    project.judge(&["add", "p", "--input", too_large]).exits(2).says("the total is too large");

    let project = tally("def generate(random, kind, calls):\n  return [calls[0], ('add', 1, 2)]");
    judge_file(&project, "submit", TALLY).exits(2).says("calls[1] is ('add', 1, 2), and must be ['add', amount]");
}
