//! The ways in which a JavaScript file imports its neighbours, and those in which a neighbour must do no harm.

use super::habits::list;
use super::{JAVASCRIPT, assert_ruling, successor};
use crate::harness::Project;

#[test]
#[rustfmt::skip]
fn javascript_imports_in_every_way() {
    let tested = "const { show } = require('./a');\nvar answer = n => n + 1;\ntest('it', () => show());";
    let with_method = "module.exports = class { constructor(val) { this.val = val; } me() { return this; } };";
    let rows = [
        (successor(), "const more = require('./a.js');\nvar answer = n => more(n);", "const module_ = module;\nmodule_.exports = n => n + 1;", "accepted", ""),
        (successor(), "import more, {\n  one as unit,\n  zero,\n} from './a';\nexport const answer = n => more(n) * unit + zero;", "export const zero = 0,\n  one = 1;\nexport default n => n + 1;", "accepted", ""),
        (successor(), "import * as a from './a.js';\nvar answer = n => a.more(n);", "import { one } from './mine.js';\nconst add = n => n + 1;\nexport { add as more };", "accepted", ""),
        (successor(), "import './a.js';\nvar answer = n => n.more();", "Number.prototype.more = function () { return this + 1; };", "accepted", ""),
        (successor(), "export { answer } from './a.js';", "export function answer(n) { return n + 1; }", "accepted", ""),
        (list(), "const ListNode = require('./a');\nvar same = x => x instanceof ListNode && x.me();", with_method, "accepted", ""),
        (list(), "const { ListNode } = require('./a');\nvar same = x => new ListNode(x.val, x.next);", "exports.ListNode = function (val) { this.val = val; };", "accepted", ""),
        (successor(), "const spare = require('./a');\nvar answer = n => n + 1;", "for (;;);", "accepted", ""),
        (successor(), tested, "process.exit(3);", "accepted", ""),
        (successor(), "const { more } = require('./a');\nvar answer = n => more(n);", "\nnull.field;", "runtime-error", "my work/a.js:2: TypeError"),
        (successor(), "const { more } = require('./a');\nvar answer = n => more(n);", "exports.more = n =>\n  n.a.b;", "runtime-error", "called from my work/mine.js:2"),
        (successor(), "const { cases } = require('../problems/sample.json');\nvar answer = n => cases.at(n);", "", "runtime-error", "only the source files of its own folder"),
    ];
    if !JAVASCRIPT.is_installed() {
        return;
    }
    for (problem, solution, neighbour, verdict, words) in rows {
        let project = JAVASCRIPT.project(problem, solution);
        project.write("my work/a.js", neighbour);
        assert_ruling(&JAVASCRIPT.run(&project, &[]), verdict, words, solution);
    }
}

#[test]
fn what_a_neighbour_remembers_makes_no_input_cheaper() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    let project = Project::new();
    let ways = "const known = {};\nexport const ways = n => n < 3 ? n : known[n] ??= ways(n - 1) + ways(n - 2);";
    project.write("ways.js", ways).write("70.js", "import { ways } from './ways.js';\nvar climbStairs = n => ways(n);");
    assert_eq!(project.result(&["profile", "70.js"])["growth"]["time"], "n");
}
