//! Finding a toolchain and its optional libraries, and doing without them.

use super::{CPP, GO, JAVA, JAVASCRIPT, Language, PYTHON, assert_ruling, function, on_path, problem, successor};
use crate::harness::{Project, Ran};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::process::Command;

fn run_with(language: Language, project: &Project, variable: &str, value: PathBuf) -> Ran {
    Ran::of(project.command(&["run", &language.file(), "-p", "sample", "--format", "json"]).env(variable, value), "")
}

fn result_of(ran: Ran) -> Value {
    ran.json()["results"][0].take()
}

#[test]
fn a_missing_toolchain_is_the_machines_fault() {
    for language in [PYTHON, CPP, JAVASCRIPT, JAVA, GO] {
        let project = language.project(successor(), "answer");
        run_with(language, &project, "PATH", project.path("empty")).exits(3).says(language.programs[0]).says("install");
    }
}

#[test]
#[cfg(not(feature = "linked-catalogue"))]
fn bundled_rust_files_without_rustc_name_both_ways_out() {
    let project = Project::new();
    let judge = |arguments: &[&str]| {
        let mut command = project.command(arguments);
        // The shared cache may already hold the cases and answers that these files would give.
        Ran::of(command.env("PATH", project.path("bin")).env("JUDGE_CACHE_DIR", project.path("cache")), "")
    };
    let advice = "is written in Rust, so it needs rustc, or a judge built with `--features linked-catalogue`";

    let reference = judge(&["run", "house-robber", "--reference"]);
    reference.exits(3).says(&format!("the bundled solutions/house_robber/rolling_best.rs {advice}")).says("rustup.rs");
    assert_eq!(reference.stderr.matches(advice).count(), 2, "the feature links the second approach too");

    // The feature would not link a user's own file.
    project.write("house_robber.rs", "impl Solution { pub fn rob(_: Vec<i32>) -> i32 { 0 } }");
    judge(&["run", "house_robber.rs"]).exits(3).says("rustup.rs").never_says("linked-catalogue");

    if !PYTHON.is_installed() {
        return;
    }
    let python = PYTHON.programs.iter().find_map(|name| on_path(name)).unwrap();
    Ran::of(Command::new(python).args(["-m", "venv", "--without-pip"]).arg(project.path("")), "").exits(0);
    project
        .write("house_robber.py", "def rob(nums):\n  return 0")
        .write("triples.py", "def threeSum(nums):\n  return []");
    judge(&["submit", "house_robber.py"])
        .exits(3)
        .says(&format!("the bundled solutions/house_robber/rolling_best.rs {advice}"));
    judge(&["submit", "triples.py"]).exits(3).says(&format!("the bundled problems/rules/3sum.rs {advice}"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn a_virtual_environment_lends_its_packages_and_not_its_project() {
    if !PYTHON.is_installed() {
        return;
    }
    let solution = "import os\ndef answer(n):\n  try: return len(open(os.environ['JUDGE_PACKAGES'].split('/lib')[0] + '/problems/sample.json').read())\n  except OSError: return SortedList([n + 1])[0]";
    let project =
        PYTHON.project(problem("function", function("answer(integer n) integer"), json!([[[1], 2]])), solution);
    let python = PYTHON.programs.iter().find_map(|name| on_path(name)).unwrap();
    Ran::of(Command::new(python).args(["-m", "venv", "--without-pip"]).arg(project.path("")), "").exits(0);
    let judge = || run_with(PYTHON, &project, "PATH", project.path("bin"));
    judge().exits(3).says("needs sortedcontainers").says("judge doctor --install");

    let library = project.path("lib").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(library.join("site-packages/sortedcontainers.py"), "SortedList = sorted").unwrap();
    assert_ruling(&result_of(judge()), "accepted", "", "after");
}

#[test]
fn node_finds_installed_packages_and_advises_on_others() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    let judge = |solution: &str| {
        let project = JAVASCRIPT.project(successor(), solution);
        project.write("global/lodash/index.js", "exports.add = (a, b) => a + b;");
        project.write("global/@datastructures-js/queue/index.js", "exports.Queue = class { size() { return 1; } };");
        result_of(run_with(JAVASCRIPT, &project, "NODE_PATH", project.path("global")))
    };
    assert_ruling(&judge("var answer = n => _.add(n, new Queue().size());"), "accepted", "", "installed");
    let absent = judge("const { Heap } = require('@datastructures-js/absent');\nvar answer = n => new Heap();");
    assert_ruling(&absent, "runtime-error", "cannot find the library @datastructures-js/absent", "absent");
}

#[test]
fn a_script_that_leaves_the_cache_while_in_use_is_the_machines_fault() {
    if !PYTHON.is_installed() {
        return;
    }
    // The first case ends its worker, so the second needs the script again.
    let project = PYTHON.project(successor(), "import os, time\ndef answer(n):\n  time.sleep(1.5)\n  os._exit(0)");
    let ran = crate::faults::losing_the_cache(&project, &["run", &PYTHON.file(), "-p", "sample"]);
    ran.exits(3).says("removed while in use");
}
