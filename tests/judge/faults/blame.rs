//! What the machine does to a right solution earns it no verdict.

use crate::children::{child_of, send_signal};
use crate::harness::{JUDGE, Project, Ran, shared_cache};
use crate::languages::{CPP, JAVASCRIPT, PYTHON};
use crate::running::{echo, echo_with};
use std::process::{Command, Stdio};

/// A text that no cache has a build of.
fn unique(project: &Project, code: &str) -> String {
    format!("{code}\n// {}\n", project.path("").display())
}

fn grade_under(ulimit: &str, project: &Project, file: &str) -> Ran {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("ulimit {ulimit} && exec \"$@\""), "bash", JUDGE, "grade", file, "--format", "json"]);
    Ran::of(shell.current_dir(project.path("")).env("JUDGE_CACHE_DIR", shared_cache()), "")
}

#[track_caller]
fn assert_no_score(ran: &Ran, words: &str) {
    assert_eq!(ran.exits(3).says(words).json()["results"], serde_json::json!([]));
}

#[test]
fn a_ulimit_gives_no_score() {
    if !CPP.is_installed() {
        return;
    }
    let project = echo(2000, &[1]);
    project.write(
        "echo.cpp",
        unique(&project, "struct Solution { int echo(int n) { return map<int, int>{{n, n}}[n]; } };"),
    );
    for ulimit in ["-f 10", "-f 100", "-v 8000000", "-d 4000000"] {
        assert_no_score(&grade_under(ulimit, &project, "echo.cpp"), &format!("`ulimit {ulimit}`"));
    }
    grade_under("-S -v 8000000", &project, "echo.cpp").exits(0);
}

#[test]
fn a_ulimit_that_a_tiny_program_survives_is_blamed_all_the_same() {
    let project = echo(2000, &[1]);
    project.write("problems/echo.json", project.read("problems/echo.json").replace(":32", ":256"));
    if PYTHON.is_installed() {
        project.write("echo.py", "def echo(n): return n + bytearray(200 << 20)[0]");
        assert_no_score(&grade_under("-d 450000", &project, "echo.py"), "`ulimit -d 450000`");
    }
    if JAVASCRIPT.is_installed() {
        project.write("echo.js", "const dive = k => k && dive(k - 1) + 1;\nvar echo = n => dive(200000 + n) - 200000;");
        assert_no_score(&grade_under("-s 4096", &project, "echo.js"), "`ulimit -s 4096`");
    }
}

#[test]
fn javascript_recurses_within_the_stack_that_macos_allows() {
    if !JAVASCRIPT.is_installed() {
        return;
    }
    let project = echo(2000, &[1]);
    project.write("problems/echo.json", project.read("problems/echo.json").replace(":32", ":256"));
    project.write("echo.js", "const dive = k => k && dive(k - 1) + 1;\nvar echo = n => dive(100000 + n) - 100000;");
    grade_under("-s 65520", &project, "echo.js").exits(0);
    project.write("echo.js", "var echo = n => echo(n + 1) + 1;");
    grade_under("-s 65520", &project, "echo.js").exits(1).says("stack overflow");
}

#[test]
fn a_true_mistake_keeps_its_verdict_under_a_ulimit() {
    let project = echo(2000, &[1]);
    project.write("echo.rs", echo_with("m"));
    grade_under("-t 50", &project, "echo.rs").exits(1).says("compile-error");
}

/// Runs the judge, and kills up to `most` of its children that run `program`.
fn killing(project: &Project, program: &str, most: usize) -> Ran {
    let mut command = project.command(&["grade", "echo.rs", "--format", "json"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut killed = Vec::new();
    while killed.len() < most && judge.try_wait().unwrap().is_none() {
        if let Some(child) = child_of(judge.id(), program).filter(|child| !killed.contains(child)) {
            send_signal(child, libc::SIGKILL);
            killed.push(child);
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    judge.wait_with_output().unwrap().into()
}

#[test]
fn what_is_killed_is_tried_again_and_then_gets_no_score() {
    let project = echo(60_000, &[1]);
    let sleeper = echo_with("std::thread::sleep(std::time::Duration::from_millis(300)); n");
    project.write("echo.rs", &sleeper);
    killing(&project, "/worker", 1).exits(0);
    project.write("echo.rs", unique(&project, &sleeper));
    killing(&project, "/rustc", 1).exits(0);

    project.write("echo.rs", echo_with("loop { std::hint::black_box(n); }"));
    assert_no_score(&killing(&project, "/worker", 2), "killed twice");
    project.write("echo.rs", echo_with("const FOREVER: i32 = loop {}; FOREVER"));
    assert_no_score(&killing(&project, "/rustc", 2), "killed twice");
}

#[test]
fn a_solution_cannot_pass_its_own_death_off_as_the_machines() {
    let project = echo(2000, &[1]);
    project.write("echo.rs", echo_with("unsafe extern \"C\" { fn raise(signal: i32) -> i32; } unsafe { raise(9) }"));
    project.judge(&["grade", "echo.rs"]).exits(1).says("0 wrong-answer");
}
