//! What LeetCode takes and a plain toolchain would not, and the other way round.

use super::habits::judge_all;
use super::{CPP, JAVASCRIPT, Language, PYTHON, RUST, assert_ruling, function, in_every_language, problem, successor};
use crate::harness::{Project, checkout};
use serde_json::json;

#[test]
fn what_leetcode_would_refuse_is_accepted_with_a_note() {
    for (language, solution, words) in [
        (
            PYTHON,
            "class Solution:\n  def is_anagram(self, s, t): return sorted(s) == sorted(t)",
            "`is_anagram` for `isAnagram`",
        ),
        (
            CPP,
            "bool isAnagram(string s, string t) { return multiset(s.begin(), s.end()) == multiset(t.begin(), t.end()); }",
            "not in `class Solution`",
        ),
        (
            JAVASCRIPT,
            "class Solution { isAnagram(s, t) { return `${[...s].sort()}` === `${[...t].sort()}`; } }",
            "is a method",
        ),
        (
            RUST,
            "fn is_anagram(s: String, t: String) -> bool { let [s, t] = [s, t].map(|text| BinaryHeap::from(text.into_bytes()).into_sorted_vec()); s == t }",
            "not in `impl Solution`",
        ),
    ] {
        if language.is_installed() {
            let result =
                Project::new().write(&language.file(), solution).result(&["run", &language.file(), "-p", "242"]);
            assert!(
                result["verdict"] == "accepted" && result["notes"][0].as_str().unwrap().contains(words),
                "{result}"
            );
        }
    }
}

in_every_language!(carriage_returns_end_lines);
fn carriage_returns_end_lines(language: Language) {
    let problem = problem("function", function("act(string what, string target) integer"), json!([[["stdin", ""], 1]]));
    let project = language.project(problem, &language.sample("acts").replace('\n', "\r"));
    assert_ruling(&language.run(&project, &[]), "accepted", "", "CR");
}

#[test]
fn cpp_that_only_clang_takes_is_accepted_or_said_to_be_so() {
    let lenient = "struct Solution { stack<pair<int, int>> stack; int answer(int n) {\n\
        auto deep = [&](this auto&& deep, int k) { if (k == 0) return 0; return deep(k - 1) + 1; };\n\
        return deep(n) + 1; } };";
    let square =
        "int answer(int n) { bool f[n + 1][n + 1]; auto mark = [&] { return f[n][n] = true; }; return n + mark(); }";
    judge_all(CPP, vec![(successor(), lenient, "accepted", "")]);
    if CPP.is_installed() {
        let result = CPP.run(&CPP.project(successor(), square), &[]);
        // That is with an installed Clang.
        if result["verdict"] != "accepted" {
            assert_ruling(&result, "compile-error", "g++'s alone", square);
        }
    }
}

#[test]
fn rust_may_take_apart_the_tree_that_holds_its_other_arguments() {
    let solution = "type Tree = Option<Rc<RefCell<TreeNode>>>;
        impl Solution { pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
            let [a, b] = [&p, &q].map(|node| node.as_ref().unwrap().borrow().val);
            let node = Rc::try_unwrap(root?).unwrap().into_inner();
            if node.val > a.max(b) { return Self::lowest_common_ancestor(node.left, p, q); }
            if node.val < a.min(b) { return Self::lowest_common_ancestor(node.right, p, q); }
            Some(Rc::new(RefCell::new(node)))
        } }";
    Project::new().write("235.rs", solution).judge(&["run", "235.rs"]).exits(0);
}

#[test]
fn python_names_array_in_either_way() {
    let rows = ["def answer(n): return array('i', [n + 1])[0]", "def answer(n): return array.array('i', [n + 1])[0]"];
    judge_all(PYTHON, rows.map(|solution| (successor(), solution, "accepted", "")).into());
}

#[test]
fn an_encoder_may_give_nothing_for_an_empty_tree() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    for nothing in ["null", "undefined"] {
        let solution = format!(
            "var serialize = root => root ? JSON.stringify(root) : {nothing};\n\
             var deserialize = data => data === {nothing} ? null : JSON.parse(data);"
        );
        let project = Project::new();
        project.write("297.js", solution).judge(&["run", "297.js", "--input", "root = []"]).exits(0);
    }
}

#[test]
fn a_long_array_that_is_shifted_behaves_as_any_other() {
    // Two million shifts would take V8 itself many minutes.
    let breadth_first = "var answer = n => { const queue = Array(2e6).fill(n); while (queue.length > 1) queue.shift(); return queue[0] + 1; };";
    let against_a_model = std::fs::read_to_string(checkout("tests/judge/languages/samples/long_queue.js")).unwrap();
    let mut patient = successor();
    patient["limits"] = json!({"time_ms": 10_000});
    judge_all(
        JAVASCRIPT,
        vec![(patient.clone(), breadth_first, "accepted", ""), (patient, &against_a_model, "accepted", "")],
    );
}

in_every_language!(memory_is_measured);
fn memory_is_measured(language: Language) {
    let cases = json!([[["stdin", ""], 1], [["leak", ""], 1]]);
    let problem = problem("function", function("act(string what, string target) integer"), cases);
    let result = language.run(&language.project(problem, &language.sample("acts")), &[]);
    let [idle, filled] = [0, 1].map(|index| result["cases"][index]["memory_bytes"].as_u64().unwrap());
    assert!(filled >= 30 << 20 && filled < idle + (40 << 20), "{idle} and {filled}");
}
