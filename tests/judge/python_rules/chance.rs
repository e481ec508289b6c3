//! Random inputs are the same in every run, and random answers are judged as Rust's rules judge them.

use super::{ECHO, echo_problem, example_rules, judge_file, with_few_generated_cases, workspace};
use crate::languages::PYTHON;
use judge_runtime::Random;
use judge_runtime::helpers::check_draws;
use serde_json::{Value, json};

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
    raise LookupError(''.join(set(ascii_lowercase)), randrange(10**9), random.getrandbits(30))
";
    let mut problem = with_few_generated_cases(echo_problem("string", json!(""), json!("")));
    problem["constraints"] = json!({"x": {"length": [0, 60], "alphabet": "a-z0-9"}});
    // The error shows what was drawn for the first input.
    let project = workspace(problem, rules, ECHO);
    let [first, second] = [0, 1].map(|_| judge_file(&project, "submit", ECHO));
    first.exits(2).says("p.py:4: LookupError");
    assert_eq!(first.stderr, second.stderr);
}

#[test]
fn check_draws_rules_as_rusts_does() {
    if !PYTHON.is_installed() {
        return;
    }
    // The weights of 0, 1, 2 and so on, with draws whose bias grows from none to plain.
    let mut random = Random::new(3);
    let mut series: Vec<(Vec<f64>, Vec<usize>)> = Vec::new();
    for count in [2, 300] {
        for step in 0..10 {
            let mut draw =
                |_| if random.chance(f64::from(step) * 0.04) { random.below(count / 2) } else { random.below(count) };
            series.push((vec![1.0; count], (0..1000).map(&mut draw).collect()));
        }
    }
    let uneven = Vec::from_iter((0..300).map(|answer| if answer % 2 == 0 { 1.0 } else { 3.0 }));
    series.push((uneven, (0..1000).map(|_| random.below(300)).collect()));
    series.push((vec![1.0, 1.0], (0..1000).map(|turn| turn % 2).collect()));
    series.extend([(vec![1.0, 0.0], vec![1]), (vec![0.1], vec![0; 100]), (vec![], vec![])]);
    let rule = |(weights, draws): &(Vec<f64>, Vec<usize>)| {
        check_draws(&Vec::from_iter(weights.iter().copied().enumerate()), draws).err()
    };
    let in_rust = json!(Vec::from_iter(series.iter().map(rule)));

    let rules = format!(
        "def check(*_):\n  return json.dumps([helpers.check_draws(enumerate(w), draws) for w, draws in {}])",
        json!(series)
    );
    let result =
        workspace(echo_problem("integer", json!(1), json!(2)), &rules, ECHO).result(&["run", "right.py", "-p", "p"]);
    let in_python: Value = serde_json::from_str(result["cases"][0]["message"].as_str().unwrap()).unwrap();
    assert_eq!(in_python, in_rust);
}

#[test]
fn a_checker_gets_the_results_of_the_random_calls() {
    if !PYTHON.is_installed() {
        return;
    }
    let roll = json!({"name": "roll", "returns": "integer", "random": true});
    let calls = [vec!["Die"], vec!["roll"; 500]].concat();
    let args = [vec![json!([6])], vec![json!([]); 500]].concat();
    let problem = json!({
        "class": {"name": "Die", "constructor": [{"name": "sides", "type": "integer"}], "methods": [roll]},
        "cases": [{"input": {"calls": calls, "args": args}}],
    });
    let fair = "class Die:\n  def __init__(self, sides): self.roll = lambda: randint(1, sides)";
    let project = workspace(problem, &example_rules("die"), fair);
    judge_file(&project, "run", fair).exits(0);
    judge_file(&project, "run", &fair.replace("(1,", "(2,")).exits(1).says("1 came in 0 of 500");

    project.write("problems/rules/p.py", example_rules("die").replace("return ", ""));
    judge_file(&project, "run", fair).exits(2).says("the result of `check_draws` is lost");
}
