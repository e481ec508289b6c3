//! Solutions of several files. A language joins the table with a `Sample` and its name in `in_every_language!`.

use super::habits::list;
use super::{GO, JAVA, JAVASCRIPT, Language, PYTHON, assert_ruling, in_every_language, successor};
use crate::harness::Project;
use serde_json::Value;

/// Each neighbour is a name and a text.
struct Sample {
    /// `answer(n)`, which gets n + 1 from `helpers`.
    solution: &'static str,
    /// Line 2 of the first has `n + 1`.
    helpers: &'static [(&'static str, &'static str)],
    /// In place of that `n + 1`, this crashes.
    crash: &'static str,
    /// `same(x)` for a list. It imports `ListNode` from `nodes`, and makes one as on LeetCode.
    node_user: &'static str,
    /// It defines another `ListNode` than LeetCode's.
    nodes: (&'static str, &'static str),
}

fn sample(language: Language) -> Sample {
    match language.name {
        "python" => Sample {
            solution: "from step import Step\nclass Solution:\n  def answer(self, n): return Step().after(n)",
            helpers: &[
                ("lib/more.py", "def more(n: Optional[int]):\n  return n + 1"),
                ("step.py", "from lib import more\nclass Step:\n  def after(self, n): return more.more(n)"),
            ],
            crash: "[][n]",
            node_user: "from nodes import ListNode\ndef same(x): return ListNode(x.val, x.next)",
            nodes: ("nodes.py", "class ListNode:\n  def __init__(self, data): self.data = data"),
        },
        "cpp" => Sample {
            solution: "#include \"step.h\"\nstruct Solution { int answer(int n) { return after(n); } };",
            helpers: &[
                ("lib/more.cpp", "#include \"more.h\"\nint more(int n) { return n + 1; }\nint main() {}"),
                ("lib/more.h", "int more(int n);"),
                ("step.h", "#include \"lib/more.h\"\ninline int after(int n) { return more(n); }"),
            ],
            crash: "vector<int>()[n]",
            node_user: "#include \"nodes.h\"\nListNode* same(ListNode* x) { return new ListNode(x->val, x->next); }",
            nodes: ("nodes.h", "struct ListNode { int data; };"),
        },
        "rust" => Sample {
            solution: "mod step;\nuse super::count::One;\nimpl Solution { fn answer(n: i32) -> i32 { step::after(n, One) } }",
            helpers: &[
                ("step/more.rs", "use crate::util::ListNode;\npub fn more(n: i32) -> i32 { ListNode::new(n + 1).val }"),
                (
                    "step.rs",
                    "mod more;\nmod tests;\npub fn after(n: i32, _: super::count::One) -> i32 { more::more(n) }",
                ),
                ("count/mod.rs", "pub struct One;"),
            ],
            crash: "[0; 0][n as usize]",
            node_user: "use crate::nodes::ListNode;\ntype List = Option<Box<ListNode>>;\n\
                impl Solution { fn same(x: List) -> List { x.map(|x| Box::new(ListNode { val: x.val, next: x.next })) } }",
            nodes: ("nodes.rs", "pub struct ListNode { pub data: i32 }"),
        },
        "javascript" => Sample {
            solution: "const { Step } = require('./step');\nvar answer = n => new Step().after(n);",
            helpers: &[
                ("lib/more.mjs", "export default function more(n) {\n  return n + 1;\n}"),
                ("step.js", "import more from './lib/more.mjs';\nexport class Step { after(n) { return more(n); } }"),
            ],
            crash: "[][n].missing",
            node_user: "const { ListNode } = require('./nodes');\nvar same = x => new ListNode(x.val, x.next);",
            nodes: ("nodes.js", "exports.ListNode = class { constructor(data) { this.data = data; } };"),
        },
        "typescript" => Sample {
            solution: "import { Step } from './step.js';\nconst answer = (n: number) => new Step().after(n);",
            helpers: &[
                ("lib/index.ts", "export default function more(n: number): number {\n  return n + 1;\n}"),
                ("step.ts", "import more from './lib';\nexport class Step { after(n: number) { return more(n); } }"),
            ],
            crash: "(n as any).missing.field",
            node_user: "import { ListNode } from './nodes';\nconst same = (x: ListNode) => new ListNode(x.val, x.next);",
            nodes: ("nodes.ts", "export class ListNode { constructor(public data: number) {} }"),
        },
        "go" => Sample {
            solution: "package steps\ntype Step struct{}\nfunc answer(n int) int { return Step{}.after(n) }",
            helpers: &[
                ("more.go", "package steps\nfunc more(n int) int { return n + 1 }\nfunc main() { absent() }"),
                ("step.go", "package steps\nfunc (Step) after(n int) int { return more(n) * bits.Len(1) }"),
            ],
            crash: "[]int{}[n]",
            node_user: "func same(x *ListNode) *ListNode { return &ListNode{x.Val, x.Next} }",
            nodes: ("nodes.go", "type ListNode struct{ data int }"),
        },
        "java" => Sample {
            solution: "package steps;\nclass Solution { int answer(int n) { return new Step().after(n); } }",
            helpers: &[
                ("More.java", "package steps;\nclass More { static int than(int n) { return n + 1; } }"),
                (
                    "Step.java",
                    "class Step { int after(int n) { return More.than(n); } void show() { Absent.show(); } }",
                ),
            ],
            crash: "(new int[0])[n]",
            node_user: "class Solution { ListNode same(ListNode x) { return new ListNode(x.val, x.next); } }",
            nodes: ("ListNode.java", "class ListNode { int data; }"),
        },
        other => panic!("{other} has no sample"),
    }
}

fn write_beside(project: &Project, neighbours: &[(&str, &str)]) {
    for (name, text) in neighbours {
        project.write(&format!("my work/{name}"), text);
    }
}

fn run_with(language: Language, problem: Value, solution: &str, neighbours: &[(&str, &str)]) -> Value {
    let project = language.project(problem, solution);
    write_beside(&project, neighbours);
    language.run(&project, &[])
}

in_every_language!(a_solution_uses_its_neighbours: python PYTHON, cpp CPP, rust RUST, javascript JAVASCRIPT, typescript TYPESCRIPT, go GO, java JAVA);
fn a_solution_uses_its_neighbours(language: Language) {
    let Sample { solution, helpers, crash, .. } = sample(language);
    let project = language.project(successor(), solution);
    write_beside(&project, helpers);
    let report = project.judge(&["run", "my work", "--problem", "sample", "--strict", "--format", "json"]);
    assert_eq!(report.exits(0).json()["results"].as_array().unwrap().len(), 1, "a helper is no solution");

    let (name, text) = helpers[0];
    write_beside(&project, &[(name, &text.replace("n + 1", crash))]);
    assert_ruling(&language.run(&project, &[]), "runtime-error", &format!("my work/{name}:2"), crash);

    write_beside(&project, &[(name, &text.replace("n + 1", "n + * 1"))]);
    let broken = language.run(&project, &[]);
    assert!(broken["verdict"] != "accepted" && broken.to_string().contains(&format!("my work/{name}:2")), "{broken}");
}

in_every_language!(a_file_that_needs_only_nodes_gets_the_judges: python PYTHON, cpp CPP, rust RUST, javascript JAVASCRIPT, typescript TYPESCRIPT, go GO, java JAVA);
fn a_file_that_needs_only_nodes_gets_the_judges(language: Language) {
    let Sample { node_user, nodes: (name, other_nodes), .. } = sample(language);
    for text in [other_nodes, "not ( code"] {
        assert_ruling(&run_with(language, list(), node_user, &[(name, text)]), "accepted", "", text);
    }
}

#[test]
#[rustfmt::skip]
fn a_neighbour_counts_although_the_file_would_build_without_it() {
    let stack = "class Solution { int answer(int n) { Stack<Integer> s = new Stack<>(); s.push(n + 1); return s.pop(); } }";
    let broken_stack = "class Stack<T> { void push(T item) {} Integer pop() { return -1; } }";
    for (language, solution, neighbour, verdict) in [
        (JAVA, stack, ("Stack.java", broken_stack), "wrong-answer"),
        (JAVA, stack, ("Stack.java", "class Stack { /* another exercise */ }"), "accepted"),
        (GO, "package p\nfunc answer(n int) int { return max(n, n+1) }", ("util.go", "package p\nfunc max(a, b int) int { return a }"), "wrong-answer"),
        (GO, "package p\nvar step int\nfunc answer(n int) int { return n + step }", ("setup.go", "package p\nfunc init() { step = 1 }"), "accepted"),
    ] {
        if language.is_installed() {
            assert_ruling(&run_with(language, successor(), solution, &[neighbour]), verdict, "", neighbour.1);
        }
    }
}

#[test]
fn a_demo_that_needs_a_missing_import_does_no_harm() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    let import = "const { show } = require('../print');";
    for (rest, verdict) in [
        ("const answer = n => n + 1;\nshow(answer(1));", "accepted"),
        ("show();\nconst answer = n => n + 1;", "runtime-error"),
        ("const step = show();\nfunction answer(n) { return n + step; }", "runtime-error"),
    ] {
        let result = run_with(JAVASCRIPT, successor(), &format!("{import}\n{rest}"), &[]);
        let words = if verdict == "accepted" { "" } else { "cannot find ../print" };
        assert_ruling(&result, verdict, words, rest);
    }
}

#[test]
#[rustfmt::skip]
fn python_imports_in_every_way() {
    let more = "def more(n): return n + 1";
    let ordered = "class ListNode:\n  def __init__(self, x): self.val = x\n  def __lt__(self, other): return self.val < other.val\n  def __eq__(self, other): return True";
    let rows = [
        (successor(), "from .a import more\ndef answer(n): return more(n)", ("a.py", more), "accepted", ""),
        (successor(), "def answer(n):\n  import a.b\n  return a.b.more(n)", ("a/b/__init__.py", more), "accepted", ""),
        (successor(), "from a import *\ndef answer(n): return merge(n)", ("a.py", "def merge(n): return n + 1"), "accepted", ""),
        (successor(), "from queue import Queue, more\ndef answer(n): return more(Queue().qsize() + n)", ("queue.py", &format!("Queue = 0\n{more}")), "accepted", ""),
        (successor(), "import queue\ndef answer(n): return queue.Queue().qsize() + n + 1", ("queue.py", "while True: pass"), "accepted", ""),
        (successor(), "from a import show\ndef answer(n): return n + 1\nif __name__ == '__main__': show()", ("a.py", "while True: pass"), "accepted", ""),
        (list(), "from a import *\ndef same(x): return x", ("a.py", "exit(3)"), "accepted", ""),
        (list(), "from a import ListNode\ndef same(x): return min({x, ListNode(9, x)})", ("a.py", ordered), "accepted", ""),
        (successor(), "from a import ListNode\ndef answer(n): return ListNode(n).more", ("a.py", "class ListNode:\n  def __init__(self, n): self.more = n + 1"), "accepted", ""),
        (successor(), "from a import more\ndef answer(n): return more(n)", ("a.py", "\n1 / 0"), "runtime-error", "my work/a.py:2: ZeroDivisionError"),
        (successor(), "from ..a import more\ndef answer(n): return more(n)", ("../a.py", more), "runtime-error", "the import on line 1 failed"),
    ];
    if !PYTHON.is_installed() {
        return;
    }
    for (problem, solution, neighbour, verdict, words) in rows {
        assert_ruling(&run_with(PYTHON, problem, solution, &[neighbour]), verdict, words, solution);
    }
}

#[test]
fn the_steps_of_a_neighbour_count() {
    if !PYTHON.is_installed() {
        return;
    }
    let project = Project::new();
    project.write("contains_duplicate.py", "from pairs import has\ndef containsDuplicate(nums): return has(nums)");
    project.write("pairs.py", "def has(nums): return sum(a == b for a in nums for b in nums) > len(nums)");
    let result = project.result(&["profile", "contains_duplicate.py"]);
    assert_eq!(result["growth"]["time"], "n^2", "{result}");
}
