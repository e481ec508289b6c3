//! Go as it is kept in a repository, and LeetCode's library for it. No test reaches a network.

use super::{GO, assert_ruling, successor};
use crate::harness::{Project, Ran};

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
    let report = project.judge(&["run", "mine", "--format", "json"]).json();
    let results = report["results"].as_array().unwrap().iter();
    let verdicts = Vec::from_iter(results.map(|result| format!("{} {}", result["solution"], result["verdict"])));
    let expected =
        [r#""mine/0070_climbing_stairs.go" "accepted""#, r#""mine/0070_climbing_stairs_again.go" "wrong-answer""#];
    assert_eq!(verdicts, expected, "{report}");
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
