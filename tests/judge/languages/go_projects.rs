//! Go as it is kept in a repository, and LeetCode's library for it. No test reaches a network.

use super::{GO, assert_ruling, successor};
use crate::harness::{Project, Ran};

/// The path and the verdict of each solution in `mine/`.
fn verdicts(project: &Project) -> Vec<String> {
    let report = project.judge(&["run", "mine", "--format", "json"]).json();
    let results = report["results"].as_array().unwrap().iter();
    let lines = results.map(|result| format!("{} {}", result["solution"], result["verdict"]).replace('"', ""));
    let mut lines = Vec::from_iter(lines);
    lines.sort();
    lines
}

#[test]
fn a_package_of_solutions_is_told_from_its_tests_helpers_and_vendored_modules() {
    if !GO.is_installed() {
        return;
    }
    let project = Project::new();
    let ways = "func climbStairs(n int) int { return ways[n] }";
    let table = "var ways = [46]int{1, 1}\nfunc init() { for n := 2; n < 46; n++ { ways[n] = add(ways[n-2:n]) } }";
    for (name, text) in [
        ("go.mod", "module example.com/mine\n\ngo 1.99"),
        ("go.sum", ""),
        ("doc.go", "// Package mine has my solutions.\npackage mine"),
        // Both define the function, and only the first needs the helpers.
        ("0070_climbing_stairs.go", &format!("package mine\n{ways}")),
        ("0070_climbing_stairs_again.go", &format!("package mine\n{ways}\nvar ways [46]int")),
        ("0070_climbing_stairs_test.go", "package mine\nimport \"testing\"\nfunc TestClimbStairs(t *testing.T) {}"),
        ("helpers.go", &format!("package mine\n{table}\nfunc unused() {{ broken }}")),
        ("add.go", "package other\nfunc add(pair []int) int { return 0 }"),
        ("sum.go", "package mine\nfunc add(pair []int) int { return pair[0] + pair[1] }"),
        ("vendor/modules.txt", ""),
        ("vendor/example.com/theirs/climbing_stairs.go", ways),
    ] {
        project.write(&format!("mine/{name}"), text);
    }
    let expected = ["mine/0070_climbing_stairs.go accepted", "mine/0070_climbing_stairs_again.go wrong-answer"];
    assert_eq!(verdicts(&project), expected);
}

#[test]
fn leetcodes_library_is_imported_if_it_is_there_and_gives_no_verdict_if_not() {
    if !GO.is_installed() {
        return;
    }
    let solution = "func answer(n int) int { return n + treemap.NewWithIntComparator().Size() }";
    let project = GO.project(successor(), solution);
    let judge = || {
        let mut command = project.command(&["run", &GO.file(), "-p", "sample", "--format", "json"]);
        Ran::of(command.env("GOMODCACHE", project.path("modules")), "")
    };
    judge().exits(3).says("needs github.com/emirpasic/gods,").says("judge doctor --install");

    let library = "modules/github.com/emirpasic/gods@v1.18.1";
    let treemap = "package treemap\nimport \"github.com/emirpasic/gods/utils\"\ntype Map struct{}
        func NewWithIntComparator() *Map { return &Map{} }\nfunc (*Map) Size() int { return utils.One }";
    project.write(&format!("{library}/maps/treemap/treemap.go"), treemap);
    project.write(&format!("{library}/utils/utils.go"), "package utils\nconst One = 1");
    assert_ruling(&judge().json()["results"][0], "accepted", "", solution);

    project.write(&GO.file(), solution.replace("NewWithIntComparator()", "New[int, int]()"));
    judge().exits(3).says("needs github.com/emirpasic/gods/v2,");
}

#[test]
fn solutions_that_share_their_helpers_are_all_judged() {
    if !GO.is_installed() {
        return;
    }
    let project = Project::new();
    let first = "func maxDepth(root *TreeNode) int { return root.height() }
        func (node *TreeNode) broken() { absent() }\nfunc larger(a, b int) int { return max(a, b) }";
    let second = "func lastStoneWeight(stones []int) int { pile := Pile{stones}; heap.Init(&pile)
        for pile.Len() > 1 { heap.Push(&pile, heap.Pop(&pile).(int) - heap.Pop(&pile).(int)) }
        return larger(pile.IntSlice[0], (&TreeNode{}).height() - 1) }\ntype Pile struct{ sort.IntSlice }";
    let methods = "func (p *Pile) Less(a, b int) bool { return p.IntSlice[a] > p.IntSlice[b] }
        func (p *Pile) Push(x any) { p.IntSlice = append(p.IntSlice, x.(int)) }
        func (p *Pile) Pop() (x any) { x, p.IntSlice = p.IntSlice[p.Len()-1], p.IntSlice[:p.Len()-1]; return }
        func (node *TreeNode) height() int {
            if node == nil { return 0 }; return 1 + larger(node.Left.height(), node.Right.height()) }";
    project.write("mine/a.go", first).write("mine/b.go", second).write("mine/methods.go", methods);
    // The first is held to its own error, and the second does not need that method.
    assert_eq!(verdicts(&project), ["mine/a.go compile-error", "mine/b.go accepted"]);
}
