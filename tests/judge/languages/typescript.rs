//! What people write in TypeScript, and what its compiler may see.

use super::habits::{identity, judge_all, list};
use super::{TYPESCRIPT, assert_ruling, function, on_path, problem, successor};
use crate::harness::{Project, Ran};
use serde_json::{Value, json};
use std::os::unix::fs::symlink;

const RIGHT: &str = "function answer(n: number): number { return n + 1; }";

fn counter() -> Value {
    let class = json!({"name": "Counter", "methods": [function("delete(integer n) integer")]});
    problem("class", class, json!([[[["Counter", "delete"], [[], [1]]], [null, 2]]]))
}

#[test]
#[rustfmt::skip]
fn files_from_leetcode_and_from_repositories_are_accepted() {
    let pasted = "class Node { next; } class Queue<T> { one = 1; } const name = 0, process = 0; type Record = number;
        interface Array<T> { last(): T; }
        Array.prototype.last = function () { return this[this.length - 1]; };
        function unused(nums: number[]) {
          const heap = new MinPriorityQueue<number[]>(pair => pair[0]).enqueue([1]), older = new MaxPriorityQueue({ priority: x => x });
          return Object.entries(_.countBy(nums)).sort((a, b) => a[1] - b[1]).length + heap.front()[0] + older.dequeue().element;
        }
        function answer(n): Record { let none: number = null; console.log(none); return Object.groupBy([n], () => 'all').all.last() + new Queue().one + name; }";
    let kept = "#!/usr/bin/env ts-node\n/// <reference types=\"node\" />
        import assert from 'node:assert'; import { expect, test } from 'vitest'; import '../setup';
        import { ListNode, type Shown, show } from '../nodes.ts';
        export default function same(x: ListNode | null): ListNode { assert(x); return new ListNode(x.val, x.next); }
        test.each([1])('one', (n: Shown) => expect(show(n)));
        describe('two', () => it('three', () => {}));
        if (require.main === module || import.meta.main) process.exit(1);";
    let in_namespaces = "namespace Leet.Code { namespace One {
        class ListNode<T = number> { next: ListNode<T> = null; constructor(public val: T) {} me() { return this; } }
        const same = (x: ListNode) => x.me(); } }";
    judge_all(TYPESCRIPT, vec![
        (successor(), pasted, "accepted", ""),
        (list(), kept, "accepted", ""),
        (list(), in_namespaces, "accepted", ""),
        (identity("integer[][]", json!([[1, 2]])), "const impl = (x: [number, number][]) => x;\nexport { impl as same };", "accepted", ""),
        (counter(), "export class Counter { delete = (n: number) => n + 1; }", "accepted", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn errors_name_the_line_or_show_the_signature() {
    judge_all(TYPESCRIPT, vec![
        (successor(), "import { x } from './absent';\nfunction answer(n: number): number {\n  return `${n + 1}`;\n}", "compile-error", "mine.ts:3:3: error TS2322"),
        (successor(), "function answer(n: number) {\n  return n + 1;\n\n", "compile-error", "mine.ts:2: error TS1005"),
        (successor(), "function answer(n: string) { return 1; }", "compile-error", "expected:\nfunction answer(n: number): number {"),
        (successor(), "// answer\nfunction answers(n: number) { return 1; }", "compile-error", "does not define `answer`"),
        (counter(), "class Counter { remove(n: number) { return n + 1; } }", "compile-error", "does not define `delete`\nexpected:\nclass Counter {"),
        (successor(), "import { more } from './absent';\ntype N =\n  number;\nconst answer = (n: N) => more(n);", "runtime-error", "mine.ts:4: Error: cannot find ./absent"),
    ]);
}

#[test]
fn the_compiler_reads_no_file_and_no_options_but_the_judges() {
    if !TYPESCRIPT.is_installed() {
        return;
    }
    let outside = Project::new();
    outside
        .write("secret.ts", "export type Secret = 'forty-two';")
        .write("global.d.ts", "declare const known: 'forty-two';");
    let [secret, global] = ["secret", "global.d.ts"].map(|name| outside.path(name));
    let solution = format!(
        "/// <reference path={global:?} />\nimport {{ Secret }} from {secret:?};\n\
         const a: number = 0 as unknown as Secret, b: number = known;\nfunction answer(n) {{ return n + 1; }}"
    );
    let project = TYPESCRIPT.project(successor(), &solution);
    project.write("my work/tsconfig.json", r#"{"compilerOptions": {"strict": true}}"#);
    let result = TYPESCRIPT.run(&project, &[]);
    assert_ruling(&result, "compile-error", "Cannot find name 'known'", &solution);
    let message = result["message"].as_str().unwrap();
    assert!(message.matches("error TS").count() == 1 && !message.contains("forty-two"), "{message}");
}

#[test]
fn the_compiler_is_found_among_global_packages_or_asked_for() {
    let (true, Some(tsc), Some(node)) = (TYPESCRIPT.is_installed(), on_path("tsc"), on_path("node")) else { return };
    let project = TYPESCRIPT.project(successor(), RIGHT);
    project.write("bin/.keep", "").write("global/typescript/bin/.keep", "");
    symlink(node, project.path("bin/node")).unwrap();
    let judge = || {
        let mut command = project.command(&["run", &TYPESCRIPT.file(), "-p", "sample"]);
        Ran::of(command.env("PATH", project.path("bin")).env("NODE_PATH", project.path("global")), "")
    };
    let without = judge();
    // This machine may have it installed globally.
    if without.code != 0 {
        without.exits(3).says("npm install --global typescript");
    }
    symlink(tsc, project.path("global/typescript/bin/tsc")).unwrap();
    judge().exits(0);
}

#[test]
fn only_the_solution_of_a_project_is_judged_and_profiled() {
    if !TYPESCRIPT.is_installed() {
        return;
    }
    let project = Project::new();
    let solution = "import { has } from './has';
        export const containsDuplicate: (nums: number[]) => boolean = nums => nums.some((n, at) => has(nums, n, at));";
    let has = "export function has(nums: number[], n: number, end: number) { return nums.slice(0, end).includes(n); }";
    project.write("contains-duplicate/mine.ts", solution).write("contains-duplicate/has.ts", has);
    for name in ["mine.test.ts", "mine.spec.ts", "vitest.config.ts"] {
        project.write(&format!("contains-duplicate/{name}"), "import { containsDuplicate } from './mine';");
    }
    project.write("contains-duplicate/mine.d.ts", "declare function containsDuplicate(nums: number[]): boolean;");
    project
        .write("contains-duplicate/mine.js", "\"use strict\";\nfunction containsDuplicate(nums) { return 'stale'; }");
    project.write("dist/contains-duplicate/mine.js", project.read("contains-duplicate/mine.js"));

    let report = project.judge(&["run", ".", "--strict", "--format", "json"]).exits(0).json();
    assert_eq!(report["results"].as_array().unwrap().len(), 1, "{report}");
    assert!(report["passed_over"].to_string().contains("compiled from mine.ts"), "{report}");
    assert_eq!(project.result(&["profile", "contains-duplicate/mine.ts"])["growth"]["time"], "n^2");
}

/// JavaScript has the same driver.
#[test]
#[rustfmt::skip]
fn nested_integers_and_an_authors_records_can_be_returned() {
    let nested = || identity("NestedInteger", json!([1, [2, []]]));
    let dates = || {
        let kind = "Date{day: integer, in: string}[]";
        let same = json!({"name": "same", "params": [{"name": "x", "type": kind}], "returns": kind});
        problem("function", same, json!([[[[[7, "May"]]], [[7, "May"]]]]))
    };
    let copying = "function same(x: NestedInteger) { const copy = new NestedInteger();
        if (x.isInteger()) copy.setInteger(x.getInteger()); else x.getList().forEach(item => copy.add(same(item)));
        return copy; }";
    judge_all(TYPESCRIPT, vec![
        (nested(), copying, "accepted", ""),
        (nested(), "const same = (x: NestedInteger) => (x.add(x), x);", "runtime-error", "holds itself"),
        (dates(), "const same = (x: Date[]) => x.map(date => new Date(date.day, date.in));", "accepted", ""),
    ]);
}
