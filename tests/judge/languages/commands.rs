//! The commands that do more with a solution than run its cases.

use super::{CPP, JAVASCRIPT, Language, PYTHON, assert_ruling, function, in_every_language, leave_out, problem};
use crate::harness::{Project, checkout};
use serde_json::{Value, json};

in_every_language!(a_starter_is_graded_and_stressed);
fn a_starter_is_graded_and_stressed(language: Language) {
    let project = Project::new();
    project.write("solutions/.keep", "").judge(&["new", "contains-duplicate", "--lang", language.name]).exits(0);
    let stressed = project.result(&["stress", "contains-duplicate", "--seed", "1"]);
    assert_ruling(&stressed, "runtime-error", "mplemented", "stress");
    assert_eq!(stressed["cases"][0]["input"], json!({"nums": [0]}));
    if cfg!(target_os = "linux") {
        // Each crash costs a new worker, so the problem is graded on fewer cases than it comes with.
        let bundled = std::fs::read_to_string(checkout("problems/contains-duplicate.json")).unwrap();
        let mut problem: Value = serde_json::from_str(&bundled).unwrap();
        problem["generated"] = json!([]);
        problem.as_object_mut().unwrap().remove("reference");
        project.write("problems/contains-duplicate.json", problem.to_string());
        let graded = project.result(&["grade", "solutions"]);
        assert!(graded["verdict"] == "runtime-error" && graded["score"] == 0.0, "{graded}");
    }
}

/// `walk(x)` returns nothing for an `x` of length 1.
pub fn growing(kind: &str, example: Value) -> Value {
    let mut problem = problem("function", function(&format!("walk({kind} x) integer[]")), json!([[[example], []]]));
    problem["constraints"] = json!({"x": {"length": [1, 20_000]}});
    problem["generated"] = json!([]);
    problem
}

pub fn profile(language: Language, problem: Value, solution: &str) -> Value {
    language.project(problem, solution).result(&["profile", &language.file(), "--problem", "sample"])
}

#[test]
#[rustfmt::skip]
fn cpp_is_profiled_by_its_steps_and_memory() {
    if !cfg!(target_os = "linux") {
        return leave_out("steps are counted only on Linux");
    }
    let (array, text) = (("integer[]", "vector<int>&", json!([1])), ("string", "string", json!("a")));
    let rows = [
        (&array, "vector<int> out; for (size_t i = 1; i < x.size(); ++i) out.push_back(x[i]); return out;", "n", "1"),
        (&array, "vector<int> copy = x; x = vector<int>(); while (copy.size()) copy.erase(copy.begin()); return {};", "n^2", "n"),
        (&text, "return vector<int>(count(x.begin() + 1, x.end(), 'a') > 0);", "n", "1"),
    ];
    for ((kind, declared, example), body, time, space) in rows.into_iter().filter(|_| CPP.is_installed()) {
        let result = profile(CPP, growing(kind, example.clone()), &format!("vector<int> walk({declared} x) {{ {body} }}"));
        assert_eq!([&result["growth"]["time"], &result["growth"]["space"]], [time, space], "{body}: {result}");
    }
}

#[test]
fn profile_says_what_it_cannot_count() {
    for (language, solution) in [(PYTHON, "def walk(x): return x[1:]"), (JAVASCRIPT, "var walk = x => x.slice(1);")] {
        if language.is_installed() {
            let result = profile(language, growing("integer[]", json!([1])), solution);
            assert_eq!(result["growth"]["space"], "unclear", "{result}");
            assert!(result["notes"].to_string().contains("space is not measured"), "{result}");
        }
    }
}
