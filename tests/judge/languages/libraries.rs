//! LeetCode's libraries. The tests make stand-ins for them and for the package managers, and reach no network.

use super::{JAVASCRIPT, PYTHON, on_path, successor};
use crate::harness::Ran;
use std::os::unix::fs::{PermissionsExt, symlink};

/// Version 6's interface, on a sorted array.
const PRIORITY_QUEUE: &str = "
    class PriorityQueue {
      constructor(compare) { this.compare = compare; this.items = []; }
      enqueue(item) { this.items.push(item); this.items.sort(this.compare); return this; }
      push(item) { return this.enqueue(item); }
      dequeue() { return this.items.shift(); }
    }
    const by = (order) => class extends PriorityQueue {
      constructor(key = (item) => item) { super((a, b) => order * (key(a) - key(b))); }
    };
    module.exports = { PriorityQueue, MinPriorityQueue: by(1), MaxPriorityQueue: by(-1) };";

#[test]
fn javascript_has_the_libraries_globals_and_the_older_queues() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    for body in [
        "return new MaxPriorityQueue().enqueue(-5).enqueue(n + 1).dequeue() + { element: 0 }.element;",
        "return MinPriorityQueue.from([[0, 9], [n + 1, 2]]).dequeue().element;",
        "return new MinPriorityQueue().enqueue(9, 9).enqueue(n + 1, n + 1).dequeue();",
        "return new MinPriorityQueue(job => job.priority).enqueue({ priority: n + 1 }).dequeue().priority;",
        "return new MaxPriorityQueue().enqueue(-5).enqueue(n + 1).dequeue().element;",
        "const { element } = new MinPriorityQueue().enqueue(0, 9).enqueue(n + 1, 2).dequeue(); return element;",
        "return new MinPriorityQueue({ priority: x => -x }).enqueue(-5).enqueue(n + 1).dequeue().element;",
        "return new PriorityQueue({ compare: (a, b) => b - a }).enqueue(-5).enqueue(n + 1).dequeue();",
        "return n + Heap * MinHeap * MaxHeap * Stack * LinkedList * EnhancedSet;",
    ] {
        let project = JAVASCRIPT.project(successor(), &format!("var answer = n => {{\n{body}\n}};"));
        project.write("global/@datastructures-js/priority-queue/index.js", PRIORITY_QUEUE);
        for package in ["heap", "stack", "linked-list", "set"] {
            let ones = "module.exports = new Proxy({}, { get: () => 1 });";
            project.write(&format!("global/@datastructures-js/{package}/index.js"), ones);
        }
        let mut judge = project.command(&["run", &JAVASCRIPT.file(), "-p", "sample"]);
        Ran::of(judge.env("NODE_PATH", project.path("global")), "").exits(0);
    }
}

#[test]
fn a_missing_library_gives_no_score_until_doctor_installs_it() {
    let (Some(node), Some(python)) = (on_path("node"), on_path("python3")) else { return };
    let project = PYTHON.project(successor(), "def answer(n): return SortedList([n + 1])[0]");
    project.write(&JAVASCRIPT.file(), "var answer = n => n + new Deque().size();");

    // A virtual environment has no packages, and lets this stand in for pip.
    Ran::of(std::process::Command::new(python).args(["-m", "venv", "--without-pip"]).arg(project.path("env")), "")
        .exits(0);
    let pip = "import pathlib, sys\npackage = pathlib.Path(sys.argv[-2], 'sortedcontainers')\npackage.mkdir()\n\
        (package / '__init__.py').write_text('SortedList = sorted')";
    let npm = "#!/usr/bin/env node\nconst fs = require('fs'), [folder, ...packages] = process.argv.slice(process.argv.indexOf('--prefix') + 1);
        for (const name of packages) {
          const place = `${folder}/node_modules/${name.replace(/@\\d+$/, '')}`;
          fs.mkdirSync(place, { recursive: true });
          fs.writeFileSync(`${place}/index.js`, 'exports.Deque = class { size() { return 1; } };');
        }";
    project.write("modules/pip.py", pip).write("env/bin/npm", npm);
    std::fs::set_permissions(project.path("env/bin/npm"), PermissionsExt::from_mode(0o755)).unwrap();
    symlink(node, project.path("env/bin/node")).unwrap();

    let judge = |arguments: &[&str]| {
        let mut command = project.command(arguments);
        command.env("PATH", project.path("env/bin")).env("PYTHONPATH", project.path("modules"));
        Ran::of(command.env("JUDGE_CACHE_DIR", project.path("cache")), "")
    };
    let grade = |file: &str| judge(&["grade", file, "--format", "json"]);
    let ran = grade(&PYTHON.file());
    ran.exits(3).says("needs sortedcontainers").says("judge doctor --install");
    assert_eq!(ran.json()["results"], serde_json::json!([]));
    // This machine may have the package installed globally.
    assert_ne!(grade(&JAVASCRIPT.file()).never_says("runtime-error").code, 2);

    judge(&["doctor", "--install"]).says("ok    python").says("ok    javascript").never_says("--install");
    grade(&PYTHON.file()).exits(0);
    grade(&JAVASCRIPT.file()).exits(0);
}
