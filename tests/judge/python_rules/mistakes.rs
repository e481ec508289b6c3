//! A mistake in a rules file is the problem's fault. It is named with its line, and never gives a verdict.

use super::{judge_file, with_few_generated_cases, workspace};
use crate::harness::Project;
use crate::languages::PYTHON;
use serde_json::json;

fn nth_item() -> Project {
    let params = json!([{"name": "nums", "type": "integer[]"}, {"name": "k", "type": "integer"}]);
    let problem = json!({
        "function": {"name": "item", "params": params, "returns": "integer"},
        "constraints": {"nums": {"length": [1, 9], "range": [1, 9]}, "k": {"range": [0, "nums.length - 1"]}},
        "cases": [{"input": [[4, 5], 1], "expected": 5}],
    });
    workspace(with_few_generated_cases(problem), "", "def item(nums, k):\n  return nums[k]")
}

fn assert_refused(command: &str, header: &str, bodies: &[(&str, &str)]) {
    if !PYTHON.is_installed() {
        return;
    }
    let project = nth_item();
    for (body, words) in bodies {
        project.write("problems/rules/p.py", format!("{header}{body}\n"));
        let ran = judge_file(&project, command, "def item(nums, k):\n  return 0");
        ran.exits(2).says(words).never_says("judge_").never_says("solution.py");
    }
}

#[test]
fn a_checker_that_gives_no_clear_ruling_accepts_nothing() {
    let bodies = [
        ("return True", "rules/p.py:2: `check` returned True; it must return None for a right answer, or a string"),
        ("return False", "`check` returned False"),
        ("return ''", "`check` returned ''"),
        ("return []", "`check` returned []"),
        ("yield 'no'", "`check` returned <generator"),
        ("return nums[9]", "rules/p.py:3: IndexError"),
        ("assert actual == expected", "rules/p.py:3: AssertionError\n`check` must return None"),
        ("sys.exit(0)", "rules/p.py:3: the rules file ended without an answer"),
        ("return (", "rules/p.py:3: SyntaxError"),
    ];
    assert_refused("run", "\ndef check(nums, k, expected, actual):\n  ", &bodies);
}

#[test]
fn a_file_that_cannot_serve_the_problem_is_told_why() {
    let bodies = [
        (
            "def check(expected, actual): pass",
            "p.py:1: for this problem it must be `def check(nums, k, expected, actual)`",
        ),
        ("def check(nums, k, actual, expected): pass", "it must be `def check(nums, k, expected, actual)`"),
        ("check = 5", "`check` must be a function"),
        ("import common\ndef check(*_): pass", "p.py:1: ModuleNotFoundError: No module named 'common'; a rules file"),
        ("def check(*_): pass\nvalidate, n = print, 1", "`validate` is defined in a way that the judge does not"),
    ];
    assert_refused("run", "", &bodies);
}

#[test]
fn what_generate_makes_is_held_to_the_types() {
    let bodies = [
        ("return [1, 2.5], 0", "p.py:1: `generate` made a bad value: nums[1] is 2.5, and must be an int"),
        ("nums[0] = True", "nums[0] is True"),
        ("return nums, 2**31", "k is 2147483648, and must be an int that fits in 32 bits"),
        ("return {1}, 0", "nums is {1}, and must be a list"),
        ("nums += [1]; k -= 1", "this new value of `k` is lost"),
        ("return nums", "write `return nums, k`"),
        ("nums = sorted(nums)", "p.py:2: this new value of `nums` is lost; end `generate` with `return nums, k`"),
    ];
    assert_refused("submit", "def generate(random, kind, nums, k):\n  ", &bodies);
}
