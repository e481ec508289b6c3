//! Every language meets the same tables of shapes, verdicts and sandbox rules. Then each has its own habits.

mod commands;
mod counting;
mod go;
mod go_projects;
mod habits;
mod java;
mod javascript_modules;
mod leetcode;
mod libraries;
mod neighbours;
mod shapes;
mod structures;
mod toolchains;
mod typescript;
mod verdicts;
mod wrong_types;

use crate::harness::{Project, checkout};
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    name: &'static str,
    extension: &'static str,
    /// Any one of these will do.
    programs: &'static [&'static str],
}

const RUST: Language = Language { name: "rust", extension: "rs", programs: &["rustc"] };
pub const PYTHON: Language = Language { name: "python", extension: "py", programs: &["python3", "python"] };
pub const CPP: Language = Language { name: "cpp", extension: "cpp", programs: &["g++", "clang++"] };
pub const JAVASCRIPT: Language = Language { name: "javascript", extension: "js", programs: &["node", "nodejs"] };
pub const TYPESCRIPT: Language = Language { name: "typescript", extension: "ts", programs: &["tsc"] };
pub const JAVA: Language = Language { name: "java", extension: "java", programs: &["javac"] };
pub const GO: Language = Language { name: "go", extension: "go", programs: &["go"] };

/// Makes a test for each language out of `fn table(language)`.
macro_rules! in_every_language {
    ($table:ident) => {
        in_every_language!($table: rust RUST, python PYTHON, cpp CPP, javascript JAVASCRIPT, typescript TYPESCRIPT, java JAVA, go GO);
    };
    ($table:ident: $($name:ident $language:ident),+) => {
        mod $table {$(
            #[test]
            fn $name() {
                if crate::languages::$language.is_installed() {
                    super::$table(crate::languages::$language);
                }
            }
        )+}
    };
}
use in_every_language;

pub fn on_path(program: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(program)).find(|path| path.is_file())
}

/// Straight to the stream, because the test runner hides what `eprintln!` says in a passing test.
///
/// `.ci/run` installs every toolchain and makes this a failure, except on a system that lacks the sandbox.
fn leave_out(reason: &str) {
    let must_run = cfg!(target_os = "linux") && std::env::var_os("JUDGE_TESTS_LEAVE_NOTHING_OUT").is_some();
    assert!(!must_run, "this test may not be left out: {reason}");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    _ = std::io::stderr().write_all(format!("left out {test}: {reason}\n").as_bytes());
}

pub fn has_program(program: &str) -> bool {
    let found = on_path(program).is_some();
    if !found {
        leave_out(&format!("{program} is not installed"));
    }
    found
}

impl Language {
    pub fn is_installed(self) -> bool {
        let found = self.programs.iter().any(|program| on_path(program).is_some());
        if !found {
            leave_out(&format!("{} is not installed", self.programs.join(" or ")));
        }
        found
    }

    fn sample(self, name: &str) -> String {
        std::fs::read_to_string(checkout(&format!("tests/judge/languages/samples/{name}.{}", self.extension))).unwrap()
    }

    fn file(self) -> String {
        format!("my work/mine.{}", self.extension)
    }

    /// A workspace with the problem `sample`, and `solution` in `self.file()`.
    fn project(self, mut problem: Value, solution: &str) -> Project {
        let project = Project::new();
        problem["id"] = "sample".into();
        project.write("problems/sample.json", problem.to_string()).write(&self.file(), solution);
        project
    }

    fn run(self, project: &Project, flags: &[&str]) -> Value {
        project.result(&[&["run", &self.file(), "--problem", "sample"], flags].concat())
    }
}

/// From `name(type a, type b) type`.
fn function(outline: &str) -> Value {
    let [name, params, returns] = Vec::from_iter(outline.split(['(', ')']))[..] else { panic!("{outline}") };
    let params = params.split(", ").filter_map(|param| param.split_once(' '));
    let params = Vec::from_iter(params.map(|(kind, name)| json!({"name": name, "type": kind})));
    json!({"name": name, "params": params, "returns": returns.trim()})
}

/// `cases` is a list of `[input, expected]`.
fn problem(kind: &str, signature: Value, cases: Value) -> Value {
    let cases = cases.as_array().unwrap().iter().map(|case| json!({"input": case[0], "expected": case[1]}));
    json!({kind: signature, "cases": Vec::from_iter(cases)})
}

/// `answer(n)`, which must return n + 1.
fn successor() -> Value {
    problem("function", function("answer(integer n) integer"), json!([[[0], 1], [[2], 3]]))
}

fn first_failure(result: &Value) -> &Value {
    let mut cases = result["cases"].as_array().into_iter().flatten();
    cases.find(|case| case["verdict"] != "accepted" && case["verdict"] != "skipped").unwrap_or(result)
}

/// The verdict, and words in its message or its prints.
#[track_caller]
fn assert_ruling(result: &Value, verdict: &str, words: &str, context: &str) {
    let failure = first_failure(result);
    let said = ["message", "output"].map(|part| failure[part].as_str().unwrap_or_default()).join("\n");
    let brief: String = said.chars().take(3000).collect();
    assert_eq!(result["verdict"], verdict, "{context}\n{brief}");
    assert!(said.contains(words), "{context}\nno {words:?} in {brief}");
    let shows_driver = ["judge_", "unit.cpp", "offlinejudge"].iter().any(|sign| said.contains(sign));
    assert!(!shows_driver, "{context}\nthe driver shows in {brief}");
}
