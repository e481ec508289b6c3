//! What people write in Go, and how it must be judged.

use super::commands::{growing, profile};
use super::habits::{identity, judge_all, list, tree};
use super::{GO, function, problem, successor};
use crate::harness::Project;
use serde_json::{Value, json};

fn counter() -> Value {
    let methods = [function("add(integer step) integer")];
    let class = json!({"name": "Counter", "constructor": [{"name": "start", "type": "integer"}], "methods": methods});
    problem("class", class, json!([[[["Counter", "add", "add"], [[5], [1], [0]]], [null, 6, 6]]]))
}

#[test]
#[rustfmt::skip]
fn it_has_leetcodes_surroundings() {
    let rows = [
        "func answer(n int) int { a := []int{n + 1, -1}; sort.Ints(a); slices.Reverse(a); _ = maps.Clone(map[int]int{})
            _, _, _ = strconv.Itoa(bits.Len(1)) + strings.ToLower(fmt.Sprint(math.Pi)), heap.Init, list.New()
            _, _, _ = bytes.Equal, unicode.IsDigit('1'), cmp.Less(rand.Intn(2), 1)
            return max(a[0], 1 << 40 >> 41) }",
        // Variables and types with the names of packages.
        "type heap struct{ Len int }\nfunc answer(n int) int { list, hashmap := &ListNode{Val: n}, heap{1}
            bits := func() int { heap := hashmap; return heap.Len }; return list.Val + hashmap.Len*bits() }",
        "import \"sort\"\nimport (\"os\"; s \"strings\")\nfunc min(a ...int) int { return a[0] }\nfunc append() {}
            func answer(n int) int { sort := TreeNode{Val: s.Count(\"a\", \"a\")}; return min(n + sort.Val, 0) }",
        // Each turn has its own variable, and the initialisers run.
        "var calls []func() int\nfunc init() { for i := 0; i < 2; i++ { calls = append(calls, func() int { return i }) } }
            func answer(n int) int { sums := make(chan int); go func() { sums <- n + calls[1]() }(); return <-sums }",
        "var kept []byte\nfunc answer(n int) int { for i := 0; i < 8; i++ { kept = bytes.Repeat([]byte{1}, 100 << 20) }; return n + 1 }",
    ];
    judge_all(GO, rows.map(|solution| (successor(), solution, "accepted", "")).into());
    judge_all(GO, vec![
        (identity("integer", json!(7)), "func same(x uint32) uint32 { return x }", "accepted", ""),
        (identity("character[]", json!(["é"])), "func same(x []rune) []rune { return x }", "accepted", ""),
        (identity("character", json!("é")), "func same(x byte) byte { return x }", "runtime-error", "outside ASCII"),
        (identity("integer", json!(7)), "func same(x int) int { return x + 1<<32 }", "wrong-answer", "4294967303"),
        (identity("double", json!(1.5)), "func same(x float64) float64 { return math.NaN() }", "wrong-answer", "NaN"),
        (list(), "func same(x *ListNode) *ListNode { x.Next.Next.Next = x.Next; return x }", "wrong-answer", "node 2 (value 3) points back"),
        (tree(), "func same(x *TreeNode) *TreeNode { x.Right.Left = x; return x }", "wrong-answer", "back to its ancestor"),
    ]);
}

#[test]
#[rustfmt::skip]
fn it_takes_files_from_repositories() {
    let with_helpers = "//go:build ignore\n\npackage leetcode\n
        import (\n\"testing\"\n\"github.com/me/leetcode/structures\"\n_ \"example.com/plugin\"\n\"example.com/assert\"\n)
        type ListNode = structures.ListNode
        func (node *ListNode) String() string { return structures.Show(node) }
        func Same(x *structures.ListNode) *ListNode { return x }
        var sample = structures.Ints2List([]int{1})
        func check(t *testing.T) { assert.Equal(t, Same(sample), sample) }
        func TestSame(t *testing.T) { check(t) }
        func main() { panic(check) }";
    let own_node = "package p100\ntype Tree struct { depth int8; right, left *Tree; val int }
        type Solution struct{}\nfunc (Solution) same(x *Tree) *Tree { x.depth++; return x }";
    let renamed = "type Counter9 struct{ sum int }\nfunc Constructor9(start int) *Counter9 { return &Counter9{start} }
        func (c *Counter9) add(step int) int { c.sum += step; return c.sum }";
    judge_all(GO, vec![
        (list(), with_helpers, "accepted", ""),
        (list(), &with_helpers.replace("{ return x }", "{ return sample }"), "compile-error", "no package \"github.com/me/leetcode/structures\""),
        (tree(), "package main\nimport . \"kit\"\nfunc same(x *TreeNode) *TreeNode { return x }\nfunc show() { Print(1) }", "accepted", ""),
        (tree(), own_node, "accepted", ""),
        (counter(), renamed, "accepted", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn compile_errors_show_the_users_code_and_no_other() {
    let outside = Project::new();
    outside.write("secret", "1");
    let secret = outside.path("secret").display().to_string();
    let embeds = format!("import _ \"embed\"\n//go:embed {secret}\nvar text string\nfunc answer(n int) int {{ return n + len(text) }}");
    let includes = format!("// #include \"{secret}\"\nimport \"C\"\nfunc answer(n int) int {{ return int(C.one) }}");
    judge_all(GO, vec![
        (successor(), "package p\nimport \"sort\"\n//line other.go:90\nfunc answer(n int) int { /* é */ return m }", "compile-error", "mine.go:4:42: undefined: m\n    4 | func answer(n int) int { /* é */ return m }"),
        (successor(), "func main() {\nfunc answer(n int) int { return 1 }", "compile-error", "mine.go:2:"),
        (successor(), "/* unclosed\nfunc answer(n int) int { return 1 }", "compile-error", "mine.go:1:1: comment not terminated"),
        (successor(), "func answer(n string) int { return 1 }", "compile-error", "expected:\nfunc answer(n int) int"),
        (successor(), "func answer(n int) float64 { return 1 }", "compile-error", "expected:\nfunc answer(n int) int"),
        (counter(), "type Counter int\nfunc Constructor(start int) Counter { return 0 }", "compile-error", "func (this *Counter) Add(step int) int"),
        (successor(), &embeds, "wrong-answer", "expected 1, got 0"),
        (successor(), &includes, "compile-error", "undefined: C"),
    ]);
}

#[test]
fn each_fault_has_a_line() {
    let faults = [
        ("var node *ListNode; return node.Val", "nil pointer dereference"),
        ("var counts map[int]int; counts[n]++", "assignment to entry in nil map"),
        ("return len(strings.Repeat(\"a\", -n))", "negative Repeat count"),
        ("panic(errors.New(\"mine\"))", "panic: mine"),
        ("var dive func() int; dive = func() int { return dive() + 1 }; return dive()", "stack overflow"),
        ("println(\"panic: not yet\"); return <-make(chan int)", "deadlock"),
        ("go func() { panic(\"elsewhere\") }(); select {}", "panic: elsewhere"),
        ("runtime.Goexit()", "without an answer"),
    ];
    if !GO.is_installed() {
        return;
    }
    // Case n fails on line n.
    let arms: String = faults.iter().zip(2..).map(|((code, _), n)| format!("if n == {n} {{ {code} }}\n")).collect();
    let solution = format!("func answer(n int) int {{\n{arms}return 0 }}");
    let cases = (2..faults.len() + 2).map(|n| json!([[n], 0])).collect();
    let result = GO.run(&GO.project(problem("function", function("answer(integer n) integer"), cases), &solution), &[]);
    for (index, (_, words)) in faults.iter().enumerate() {
        let case = &result["cases"][index];
        let message = case["message"].as_str().unwrap_or_default();
        assert!(message.contains(&format!("mine.go:{}: ", index + 2)) && message.contains(words), "{words}: {result}");
        assert!(!case["output"].to_string().contains("goroutine"), "{case}");
    }
    assert_eq!(result["cases"][5]["output"], "panic: not yet\n");

    let divides = "type Counter struct{}\nfunc Constructor(int) (c Counter) { return }\nfunc (Counter) Add(step int) int { return 6 / step }";
    judge_all(
        GO,
        vec![
            (counter(), divides, "runtime-error", "mine.go:3: panic: runtime error: integer divide by zero"),
            (successor(), "func answer(n int) int { return len(make([]int, 1<<44+n)) }", "memory-limit", "256 MB"),
        ],
    );
}

#[test]
#[rustfmt::skip]
fn it_is_profiled_by_its_steps_and_memory() {
    let rows = [
        ("for _, item := range x[1:] { out = append(out, item) }; for range []int{1} { }", "n", "1"),
        ("var dive func(int); dive = func(n int) { if n > 0 { dive(n / 2) } }; dive(len(x))", "log n", "log n"),
        ("sort.Ints(slices.Clone(x))", "n log n", "n"),
        ("for rest := []int{}; len(rest) < len(x); { rest = append([]int{0}, rest...) }", "n^2", "n"),
        ("text := \"\"; for range x { text += \"ab\" }", "n^2", "n"),
        ("clear(x); for range x { _ = slices.Contains(x, 1) }", "n^2", "1"),
    ];
    for (body, time, space) in rows.into_iter().filter(|_| GO.is_installed()) {
        let solution = format!("func walk(x []int) (out []int) {{ {body}; return }}");
        let result = profile(GO, growing("integer[]", json!([1])), &solution);
        assert_eq!([&result["growth"]["time"], &result["growth"]["space"]], [time, space], "{body}: {result}");
    }
}
