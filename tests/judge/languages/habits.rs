//! What people write in one language, and how it must be judged.

use super::{CPP, JAVASCRIPT, Language, PYTHON, assert_ruling, function, problem, successor};
use crate::harness::Project;
use serde_json::{Value, json};

/// The problem, the solution, its verdict and words in the message.
pub type Row<'a> = (Value, &'a str, &'a str, &'a str);

pub fn judge_all(language: Language, rows: Vec<Row>) {
    if !language.is_installed() {
        return;
    }
    for (problem, solution, verdict, words) in rows {
        assert_ruling(&language.run(&language.project(problem, solution), &[]), verdict, words, solution);
    }
}

/// `same(x)`, which must return its argument.
pub fn identity(kind: &str, value: Value) -> Value {
    problem("function", function(&format!("same({kind} x) {kind}")), json!([[[value], value]]))
}

pub fn list() -> Value {
    identity("ListNode", json!([1, 2, 3]))
}

pub fn tree() -> Value {
    identity("TreeNode", json!([1, null, 3]))
}

#[test]
#[rustfmt::skip]
fn python_has_leetcodes_surroundings() {
    let rows = [
        "def answer(n: Optional[int]): return pow(n + 1, 1, 7) if Counter and defaultdict and deque and inf else 0",
        "from math import *\ndef answer(n): return pow(n + 1, 1, 7) + bisect.bisect_left([], heapq.heappop([0]))",
        "def answer(n): return n + (time.time() > 0)",
        "class Solution:\n  calls = 0\n  def answer(self, n):\n    self.calls += 1\n    return n + self.calls",
        "from helpers.nodes import ListNode\nimport absent\n@absent.mark\ndef test_it(): pass\ndef answer(n): return ListNode(n + 1).val",
        "def answer(n): return n + 1\nif __name__ == '__main__':\n  answer(int(input()))",
        "from __future__ import annotations\ndef answer(n: Unknown): return n + 1",
        "from helpers import Count\ndef answer(n: Count | None): return n + 1",
        "import unittest\ndef answer(n): return n + 1\ndef main(): print(answer(int(input())))\nmain()\nunittest.main()",
        "@cache\ndef deep(k): return k and deep(k - 1) + 1\ndef answer(n): return deep(50_000 + n) - 49_999",
    ];
    judge_all(PYTHON, rows.map(|solution| (successor(), solution, "accepted", "")).into());
}

#[test]
fn python_frees_the_cycles_of_a_long_case_before_the_next() {
    let solution = "import gc, time, weakref
gc.disable()
earlier = weakref.WeakSet()
def answer(n):
  def nested(): return nested
  left_over = len(earlier)
  earlier.add(nested)
  end = time.process_time() + 0.05
  while time.process_time() < end: pass
  return n + 1 + left_over";
    let two_cases = problem("function", function("answer(integer n) integer"), json!([[[1], 2], [[5], 6]]));
    judge_all(PYTHON, vec![(two_cases, solution, "accepted", "")]);
}

#[test]
#[rustfmt::skip]
fn python_answers_keep_to_their_type() {
    let text = || identity("string", json!("a"));
    judge_all(PYTHON, vec![
        (successor(), "def answer(n): return n + 1 if n else True", "wrong-answer", "it returned True, and an int was due"),
        (successor(), "def answer(n): return n + 1.0", "wrong-answer", "it returned 1.0, and an int was due"),
        (successor(), "def answer(n): pass", "wrong-answer", "it returned nothing (None), and an int was due"),
        (text(), "class Any:\n  def __eq__(self, other): return True\ndef same(x): return Any()", "wrong-answer", ""),
        (identity("double", json!(1.5)), "def same(x): return nan", "wrong-answer", ""),
        (identity("integer[][]", json!([[1]])), "def same(x): return deque([(1,)])", "accepted", ""),
        (list(), "def same(x): return [1, 2, 3]", "wrong-answer", "it returned a list, and a ListNode or None was due"),
        (tree(), "def same(x):\n  x.left = TreeNode(None)\n  return x", "wrong-answer", ""),
        (list(), "class ListNode:\n  def __init__(self, x): self.val = x\n  def me(self): return self\ndef same(x): return x.me()", "accepted", ""),
        (successor(), "import absent\ndef answer(n): return absent.f(n)", "runtime-error", "the import on line 1 failed"),
        (successor(), "def answer(n):\n  return 1\nreturn 2", "compile-error", "mine.py:3"),
        (successor(), "def answer(n): return len([0] * 10**15)", "memory-limit", "256 MB"),
    ]);
}

#[test]
#[rustfmt::skip]
fn javascript_has_leetcodes_surroundings() {
    let rows = [
        "var answer = function (n) { return 0; };\nvar answer = function (n) { sum = n + 1; return sum; };",
        "class Solution { answer(n) { return n + 1; } }",
        "class Queue { static one = 1 }\nconst _ = 0, answer = n => n + Queue.one + _;",
        "#!/usr/bin/env node\nconst { ListNode } = require('../nodes');\nconst answer = n => new ListNode(n + 1).val;\nmodule.exports = answer;\nif (require.main === module) process.exit(1); // done",
        "import { TreeNode as Tree } from './nodes.js';\nexport default function answer(n) { return new Tree(n + 1).val; }\nexport { Tree };",
        "import { test } from 'vitest';\nvar answer = n => n + 1;\ntest('a', () => expect());\ndescribe('b', () => expect());",
        "var answer = n => BigInt(n + 1);",
    ];
    judge_all(JAVASCRIPT, rows.map(|solution| (successor(), solution, "accepted", "")).into());
}

#[test]
#[rustfmt::skip]
fn javascript_answers_keep_to_their_type() {
    let big = || identity("long", json!(9007199254740995i64));
    judge_all(JAVASCRIPT, vec![
        (big(), "var same = x => Number(x);", "wrong-answer", "9007199254740996 is past 2^53"),
        (big(), "var same = x => x + 0;", "runtime-error", "each long in it is a BigInt"),
        (identity("long", json!(1i64 << 60)), "var same = x => 2 ** 60;", "accepted", ""),
        (successor(), "var answer = n => {};", "wrong-answer", "it returned nothing (undefined), and a whole number was due"),
        (identity("string", json!("undefined")), "var same = x => undefined;", "wrong-answer", ""),
        (tree(), "var same = x => (x.left = new TreeNode(null), x);", "wrong-answer", ""),
        (list(), "class ListNode { constructor(val) { this.val = val; } me() { return this; } }\nvar same = x => x.me();", "accepted", ""),
        (successor(), "var answer = n => { throw 'no'; };", "runtime-error", "threw 'no'"),
        (successor(), "var answer = n => { for (const all = []; ; ) all.push(new Uint8Array(1 << 24).fill(1)); };", "memory-limit", "256 MB"),
        (successor(), "var answer = n => { let last; for (let i = 0; i < 60; i++) last = Array(1 << 20).fill(i); return n + 1; };", "accepted", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn cpp_takes_files_from_repositories() {
    let own_everything = "#include <bits/stdc++.h>\n#include \"../helpers.h\"\nusing namespace std;\nnamespace lc::p1 {\n\
        struct ListNode { int val; ListNode* next; ListNode(int x) : val(x), next(NULL) {} };\n\
        class Solution { public: ListNode* same(ListNode* x) { return x; } };\n}\n#define int long long\nsigned main() { abort(); }";
    let recursive_lambdas = "int answer(int n) { int sum = 0;\n\
        auto deep = [](this auto&& self, int k) -> int { return k ? self(k - 1) + 1 : 0; };\n\
        auto add = [&] ( this const auto& add, int& to, int k) -> void { if (k) add(++to, k - 1); };\n\
        add(sum, deep(n) + 1); return sum; }";
    judge_all(CPP, vec![
        (list(), own_everything, "accepted", ""),
        (list(), "#ifdef LOCAL\nstruct ListNode {};\n#endif\nListNode* same(ListNode* x) { return x; }", "accepted", ""),
        (identity("integer", json!(7)), "struct Solution { uint32_t same(uint32_t x) { return x; } };", "accepted", ""),
        (successor(), recursive_lambdas, "accepted", ""),
        (successor(), "struct Solution { int answer(int n) { return n + complex<int>(1, 0).real() + __gcd(0, 0) + ('\\xff' > 0); } };", "accepted", ""),
        // As on LeetCode, the call reaches `std::norm`, which squares.
        (successor(), "long norm(long x) { return x; }\nstruct Solution { int answer(int n) { return norm(n + 1); } };", "wrong-answer", ""),
        (successor(), &recursive_lambdas.replace("deep(n)", "deep(m)"), "compile-error", "mine.cpp:4"),
        (successor(), "struct Solution { int answer(string n) { return 1; } };", "compile-error", "int answer(int n)"),
        (successor(), "class Solution {\npublic:\n  int answer(int n) { return 1;\n};", "compile-error", "mine.cpp:4"),
    ]);
}

#[test]
fn cpp_faults_have_a_line() {
    let faults = [
        ("return INT_MAX - 1 + n;", "igned integer overflow"),
        ("items.reserve(99); return items[n];", "index out of bounds"),
        ("return items.data()[n];", "heap-buffer-overflow"),
        ("int* gone = &items[0]; items.resize(99); return *gone;", "heap-use-after-free"),
        ("return (n > 99 ? new ListNode() : nullptr)->val;", "null pointer"),
        ("return items.at(n);", "uncaught exception"),
        ("assert(n < 0);", "aborted"),
        ("return stack<int>().top();", "empty"),
    ];
    // On macOS, only undefined behaviour has a line.
    if !CPP.is_installed() || !cfg!(target_os = "linux") {
        return;
    }
    // Case n fails on line n.
    let arms: String = faults.iter().zip(2..).map(|((code, _), n)| format!("if (n == {n}) {{ {code} }}\n")).collect();
    let solution = format!("int answer(int n) {{ vector<int> items(2);\n{arms}return 0; }}");
    let cases = (2..faults.len() + 2).map(|n| json!([[n], 0])).collect();
    let result =
        CPP.run(&CPP.project(problem("function", function("answer(integer n) integer"), cases), &solution), &[]);
    for (index, (_, words)) in faults.iter().enumerate() {
        let message = result["cases"][index]["message"].as_str().unwrap_or_default();
        assert!(message.contains(&format!("mine.cpp:{}: ", index + 2)) && message.contains(words), "{words}: {result}");
    }
}

#[test]
fn cpp_may_delete_a_node_of_its_input() {
    let solution = "ListNode* detectCycle(ListNode* head) { ListNode* found = nullptr; set<ListNode*> seen;\n\
        for (auto node = head; node && !found; node = node->next) if (!seen.insert(node).second) found = node;\n\
        delete head; return found; }";
    if CPP.is_installed() {
        // The judge reads nothing of the node, and so gives its own ruling instead of the sanitizer's.
        let result = Project::new().write("142.cpp", solution).result(&["run", "142.cpp"]);
        assert_ruling(&result, "wrong-answer", "", solution);
        assert!(!result.to_string().contains("Sanitizer"), "{result}");
    }
}

#[test]
fn cpp_cannot_include_other_files() {
    let outside = Project::new();
    outside.write("secret", "1");
    let solution = format!("int answer(int n) {{ return n +\n#include {:?}\n; }}", outside.path("secret"));
    if cfg!(target_os = "linux") {
        judge_all(CPP, vec![(successor(), &solution, "compile-error", "Permission denied")]);
    }
}

#[test]
fn a_file_is_matched_by_what_it_defines() {
    for (language, solution) in [
        (
            PYTHON,
            "# def solve(self): it's not here\nclass Solution:\n  '''def solve(x)'''\n  def game_of_life(self, board): pass",
        ),
        (JAVASCRIPT, "/* function solve() {} */ const quote = /'/;\nconst gameOfLife = board => { `solve() {`; };"),
        (CPP, "// void solve() {}\nstruct Solution { void gameOfLife(vector<vector<int>>& b) const { 1'000; } };"),
    ] {
        if language.is_installed() {
            let result = Project::new().write(&language.file(), solution).result(&["run", &language.file()]);
            assert_eq!([&result["problem"], &result["verdict"]], ["game-of-life", "wrong-answer"], "{solution}");
        }
    }
}

#[test]
fn a_codec_may_be_called_solution() {
    let solution =
        "class Solution:\n  def encode(self, strs): return dumps(strs)\n  def decode(self, s): return loads(s)";
    if PYTHON.is_installed() {
        assert_ruling(&Project::new().write("271.py", solution).result(&["run", "271.py"]), "accepted", "", solution);
    }
}
