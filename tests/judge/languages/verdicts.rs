//! Every verdict and sandbox rule, against one file in each language that does what its input says.

use super::{Language, assert_ruling, function, in_every_language, leave_out, problem, successor};
use crate::harness::Project;
use serde_json::{Value, json};
use std::net::TcpListener;

/// `act(what, target)` must return 1.
fn acting(language: Language, acts: &[(&str, &str)], limits: Value) -> Project {
    let cases = acts.iter().map(|(what, target)| json!([[what, target], 1])).collect();
    let mut problem = problem("function", function("act(string what, string target) integer"), cases);
    problem["limits"] = limits;
    language.project(problem, &language.sample("acts"))
}

in_every_language!(each_verdict_is_reached);
fn each_verdict_is_reached(language: Language) {
    let crash_line = language.sample("acts").lines().position(|line| line.ends_with("the crash")).unwrap() + 1;
    let has_lines = cfg!(target_os = "linux") || language.name != "cpp";
    let crash_place = if has_lines { format!("{}:{crash_line}:", language.file()) } else { String::new() };
    for (what, verdict, words) in [
        ("stdin", "accepted", ""),
        ("wrong", "wrong-answer", "expected 1, got 7"),
        ("crash", "runtime-error", &*crash_place),
        ("recurse", "runtime-error", "stack overflow"),
        ("exit", "runtime-error", "without an answer"),
        ("spin", "time-limit", "CPU time limit"),
        ("hoard", "memory-limit", "memory limit of 256 MB"),
        ("flood", "output-limit", "output limit"),
    ] {
        let limits = json!({"time_ms": if what == "spin" { 100 } else { 5000 }});
        assert_ruling(&language.run(&acting(language, &[(what, "")], limits), &[]), verdict, words, what);
    }
}

in_every_language!(each_case_keeps_its_own_prints);
fn each_case_keeps_its_own_prints(language: Language) {
    let project = acting(language, &[("print", "é"), ("crash", ""), ("wrong", "")], json!({}));
    let result = language.run(&project, &[]);
    let outputs = Vec::from_iter(result["cases"].as_array().unwrap().iter().map(|case| &case["output"]));
    assert_eq!(outputs, ["said é", "last words\n", "1\n"]);
}

in_every_language!(a_leak_is_not_held_against_a_later_case);
fn a_leak_is_not_held_against_a_later_case(language: Language) {
    let project = acting(language, &[("leak", ""); 8], json!({"memory_mb": 64}));
    assert_ruling(&language.run(&project, &[]), "accepted", "", "leak");
}

in_every_language!(compile_errors_name_the_file);
fn compile_errors_name_the_file(language: Language) {
    let sample = language.sample("acts");
    let broken = format!("\u{feff}\r\n\r\n)\r\n{sample}");
    for (solution, words) in [(&broken, &*format!("{}:3", language.file())), (&sample, "answer")] {
        let result = language.run(&language.project(successor(), solution), &[]);
        assert_ruling(&result, "compile-error", words, words);
    }
}

in_every_language!(the_sandbox_holds);
fn the_sandbox_holds(language: Language) {
    if !cfg!(target_os = "linux") {
        return leave_out("there is no sandbox on this system");
    }
    let (outside, listener) = (Project::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    outside.write("secret", "42");
    let [secret, planted] = ["secret", "planted"].map(|name| outside.path(name).to_string_lossy().into_owned());
    let port = listener.local_addr().unwrap().port().to_string();
    let acts = [("read", &*secret), ("write", &planted), ("connect", &port), ("spawn", "")];
    let project = acting(language, &[&acts[..], &[("environment", "JUDGE_CACHE_DIR")]].concat(), json!({}));

    let confined = language.run(&project, &[]);
    for case in confined["cases"].as_array().unwrap() {
        assert_eq!(case["actual"], 0, "{case}");
    }
    listener.set_nonblocking(true).unwrap();
    assert!(!outside.path("planted").exists() && listener.accept().is_err());
    // The same acts succeed without it, so it is the sandbox that stops them.
    let free = language.run(&project, &["--no-sandbox"]);
    assert_eq!(free["passed"], acts.len(), "{free}");
}
