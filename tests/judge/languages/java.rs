//! What people write in Java, and how it must be judged. Each row costs a run of the compiler, so rows do much.

use super::habits::{identity, judge_all, list, tree};
use super::{JAVA, function, problem, successor};
use crate::harness::{Project, Ran};
use serde_json::json;
use std::os::unix::fs::PermissionsExt;

#[test]
#[rustfmt::skip]
fn pasted_files_and_those_of_repositories_are_accepted() {
    let pasted = "public class Solution { int calls; public int answer(int n) { new PrintWriter(System.out).close();\n\
        var pairs = new HashSet<>(List.of(new Pair<>(n, BigInteger.ONE), new Pair<>(n, BigInteger.ONE)));\n\
        return n + pairs.size() * ++calls * new Stack().one; } int answer(long n) { return 0; } }\n\
        public class Stack { int one = 1; }";
    let bare = "package 0001-two-sum;\nimport java.util.*;\nint answer(int n) { return new ListNode(n + 1).val; }";
    judge_all(JAVA, vec![
        (successor(), pasted, "accepted", ""),
        (successor(), bare, "accepted", ""),
        (list(), &JAVA.sample("repository"), "accepted", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_compile_error_is_not_excused_where_the_solution_has_it() {
    let helper = "package mine;\nimport mine.tools.Maths;\nclass Solution { int answer(int n) { return next(n); }\n\
        int next(int n) { return Maths.next(n); } }";
    let unused = "class Solution { int answer(int n) { return n + 1; }\nint unused() { return typo; } }";
    let overriding = "package mine; class Solution { int answer(int n) { return n + 1; }\n\
        public int hashCode() { return typo; } }";
    judge_all(JAVA, vec![
        (successor(), helper, "compile-error", "mine.java:4: error: cannot find symbol\nint next(int n) { return Maths"),
        (successor(), unused, "compile-error", "mine.java:2: error: cannot find symbol"),
        (successor(), overriding, "compile-error", "mine.java:2: error: cannot find symbol"),
        (successor(), "class Solution {\nlong answer(int n) { return n + 1; } }", "compile-error",
            "mine.java:2: error: `answer` does not have the problem's signature\nexpected:\nclass Solution {\n    public int answer(int n)"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_answer_that_is_not_of_its_type_is_described() {
    let solution = "class Solution {
        ListNode same(ListNode x) { x.next.next.next = x.next; return x; }
        TreeNode same(TreeNode x) { return x.right.left = x; }
        List same(int[] x) { return List.of(\"one\"); } }";
    judge_all(JAVA, vec![
        (list(), solution, "wrong-answer", "node 2 (value 3) points back to node 1 (value 2)"),
        (tree(), solution, "wrong-answer", "points back to its ancestor with value 1"),
        (identity("integer[]", json!([1])), solution, "wrong-answer", "it returned a String at [0], and an int was due"),
    ]);
}

#[test]
fn the_jvm_costs_a_solution_no_time_and_its_collector_hides_no_memory_limit() {
    let solution = "class Solution { int answer(int n) { var all = new LinkedList<Integer>();\n\
        while (n > 2) all.add(n); return n + 1; } }";
    let mut brief = successor();
    brief["limits"] = json!({"time_ms": 10});
    let mut hoarding = problem("function", function("answer(integer n) integer"), json!([[[3], 4]]));
    hoarding["limits"] = json!({"time_ms": 500, "memory_mb": 64});
    judge_all(JAVA, vec![(brief, solution, "accepted", ""), (hoarding, solution, "memory-limit", "64 MB")]);
}

#[test]
fn only_the_solution_of_a_maven_project_is_judged() {
    if !JAVA.is_installed() {
        return;
    }
    let project = Project::new();
    let solution = "package easy; public class ClimbingStairs { static int climbStairs(int n) {\n\
        return (int) Math.round(Math.pow((1 + Math.sqrt(5)) / 2, n + 1) / Math.sqrt(5)); } }";
    project
        .write("src/main/java/easy/ClimbingStairs.java", solution)
        .write("src/main/java/easy/package-info.java", "package easy;")
        .write("src/test/java/easy/ClimbingStairsTest.java", "class ClimbingStairsTest { @Test void climbStairs() {} }")
        .write("target/classes/easy/ClimbingStairs.class", "");
    project.judge(&["run", ".", "--strict"]).exits(0).says("1 of 1 accepted").says("not in `class Solution`");
}

#[test]
fn a_file_is_matched_by_its_class_or_its_method() {
    let project = Project::new();
    project
        .write("RandomizedSet.java", "class RandomizedSet { boolean insert(int n) { return true; } }")
        .write("Pow.java", "class Solution { double myPow(double x, int n) { return x; } }");
    for file in ["RandomizedSet.java", "Pow.java"] {
        // Only a file that has its problem gets as far as the missing compiler.
        Ran::of(project.command(&["run", file]).env("PATH", project.path("bin")), "")
            .exits(3)
            .says("A JRE is not enough");
    }
}

#[test]
fn an_old_jdk_is_the_machines_fault() {
    let project = JAVA.project(successor(), "");
    project.write("bin/javac", "#!/bin/sh\necho javac 11.0.2\n");
    std::fs::set_permissions(project.path("bin/javac"), PermissionsExt::from_mode(0o755)).unwrap();
    let ran = Ran::of(project.command(&["run", &JAVA.file(), "-p", "sample"]).env("PATH", project.path("bin")), "");
    ran.exits(3).says("javac 11.0.2").says("too old").says("17 or later");
}

#[test]
fn profile_counts_the_work_that_the_library_hides() {
    if !JAVA.is_installed() {
        return;
    }
    // The problem's only `way` chooses the work, so that one build serves every row.
    for (way, time) in [(0, "1"), (1, "n"), (2, "n^2"), (3, "n^2"), (4, "n log n")] {
        let cases = json!([[[[3, 1, 2], way], 3]]);
        let mut sample = problem("function", function("size(integer[] a, integer way) integer"), cases);
        sample["constraints"] =
            json!({"a": {"length": [1, 2000], "range": [0, 1_000_000]}, "way": {"range": [way, way]}});
        sample["generated"] = json!([]);
        let project = JAVA.project(sample, &JAVA.sample("costs"));
        let result = project.result(&["profile", &JAVA.file(), "--problem", "sample"]);
        assert_eq!(result["growth"]["time"], time, "way {way}: {result}");
        assert!(!result["notes"].to_string().contains("timed"), "way {way}: {result}");
    }
}
