//! One bundled problem of each kind that asks more of a driver: a table of nodes, a supplied class or an oracle.

use super::{Language, RUST, assert_ruling, in_every_language};
use crate::harness::Project;

const PROBLEMS: [&str; 7] = [
    "intersection-of-two-linked-lists",
    "clone-graph",
    "construct-quad-tree",
    "flatten-nested-list-iterator",
    "employee-free-time",
    "first-bad-version",
    "find-in-mountain-array",
];

in_every_language!(
    right_solutions_are_accepted:
    rust RUST,
    python PYTHON,
    cpp CPP,
    java JAVA,
    javascript JAVASCRIPT,
    typescript TYPESCRIPT,
    go GO
);
fn right_solutions_are_accepted(language: Language) {
    for problem in PROBLEMS {
        let project = Project::new();
        let result = if language == RUST {
            project.result(&["run", problem, "--reference"])
        } else {
            project.write(&language.file(), language.sample(&format!("structures/{problem}")));
            project.result(&["run", &language.file(), "--problem", problem])
        };
        assert_ruling(&result, "accepted", "", problem);
    }
}
