//! Which of a student's files count.

use super::{DOUBLE, SUM, UNSIGNED_DOUBLE, add_up, course, twice};
use crate::languages::{CPP, JAVASCRIPT, PYTHON};

#[test]
fn a_draft_that_fails_the_examples_is_no_second_solution_and_a_guess_that_passes_them_is() {
    let project = course();
    for (name, body) in [("ann", "n + 2"), ("bob", UNSIGNED_DOUBLE)] {
        project.write(&format!("class/{name}/a.rs"), twice(DOUBLE)).write(&format!("class/{name}/b.rs"), twice(body));
    }
    project.grade("--assignment twice.json class");
    assert_eq!(project.columns("id total"), ["ann|30", "bob|1.5"]);
    project.notes("ann", "so this does not count: class/ann/b.rs");
    project.notes("bob", "the lowest score counts");
}

#[test]
fn a_demo_or_a_starter_costs_nothing_without_an_assignment_too() {
    let project = course();
    project.judge(&["new", "twice", "--lang", "rust"]).exits(0);
    project.write("ann/twice_1.rs", project.read("solutions/twice/mine.rs")).write("ann/twice_2.rs", twice(DOUBLE));
    project.write("ann/run_twice.rs", "fn main() {}").write("ann/tests/twice.rs", twice(UNSIGNED_DOUBLE));
    project.grade("ann --require twice").exits(0).says("twice_1.rs is passed over: it is an untouched starter");
}

#[test]
fn a_file_that_is_named_for_one_problem_answers_another_beside_its_starter() {
    let project = course();
    project.judge(&["new", "add-up", "--lang", "rust"]).exits(0);
    project.write("ann/add_up.rs", project.read("solutions/add_up/mine.rs"));
    project.write("ann/twice.rs", twice(DOUBLE) + &add_up(SUM));
    project.grade("--assignment hw1.json ann").exits(0).never_says("matched no problem");
}

#[test]
fn a_language_that_is_not_allowed_is_not_judged() {
    let project = course();
    project.write("twice.json", project.read("twice.json").replacen('{', r#"{"languages": ["py", "java"], "#, 1));
    project.write("ann/twice.rs", twice(DOUBLE)).grade("--assignment twice.json ann").exits(1);
    assert_eq!(project.columns("total"), ["0"]);
    project.notes("ann", "its language is not allowed; the assignment takes python, java");
}

#[test]
fn what_a_demo_imports_is_the_solution() {
    if JAVASCRIPT.is_installed() {
        let project = course();
        project.write("ann/answer.js", "function twice(n) { return n * 2; }\nmodule.exports = twice;");
        project.write("ann/twice_demo.js", "console.log(require('./answer')(4));");
        project.grade("--assignment twice.json ann").exits(0);
    }
}

#[test]
fn a_resubmitted_helper_is_found_under_its_first_name() {
    if PYTHON.is_installed() {
        let project = course();
        project.write("canvas/ann_1_1_twice.py", "from k import K\nclass Solution:\n def twice(self, n): return n * K");
        project.write("canvas/ann_1_2_k.py", "K = 3").write("canvas/ann_1_3_k-1.py", "K = 2");
        project.grade("--assignment twice.json canvas").exits(0);
    }
}

#[test]
fn a_helper_in_another_problems_file_does_not_displace_a_solution() {
    let project = course();
    project.write("ann/twice_test.rs", twice(DOUBLE)).write("ann/add_up.rs", add_up(SUM) + "fn twice() {}");
    project.grade("ann --require twice,add-up").exits(0);
}

#[test]
fn only_ten_files_are_judged_for_one_problem() {
    let project = course();
    for number in 10..21 {
        project.write(&format!("ann/try{number}.rs"), twice(if number < 20 { DOUBLE } else { UNSIGNED_DOUBLE }));
    }
    project.grade("--assignment twice.json ann").exits(0).says("try20.rs is passed over: only 10 files are judged");
}

#[test]
fn a_file_for_both_problems_beats_a_foreign_starter_and_an_earlier_upload_but_a_helper_does_not() {
    let (project, both) = (course(), twice(DOUBLE) + &add_up(SUM));
    project.write("canvas/ann_1_1_hw.rs", &both).write("canvas/ann_1_2_twice.rs", twice(""));
    project.write("canvas/bob_2_1_hw.rs", twice(UNSIGNED_DOUBLE)).write("canvas/bob_2_2_hw-1.rs", &both);
    project.write("canvas/cy_3_1_twice.rs", twice(DOUBLE));
    project.write("canvas/cy_3_2_add_up-1.rs", add_up(SUM) + "fn twice() {}");
    project.grade("--assignment hw1.json canvas").exits(0);
    project.notes("2", "A later upload counts, and this does not: bob (2)/hw.rs");
}

#[test]
fn a_python_file_may_have_a_class_for_each_problem() {
    if PYTHON.is_installed() {
        let first = "class Solution:\n def f(self): return 2\n def twice(self, n): return n * Solution().f()\n";
        let second = "class Solution:\n def f(self): return 0\n def addUp(self, a): return sum(a) + self.f()\n";
        course().write("ann/hw.py", [first, second].concat()).grade("--assignment hw1.json ann").exits(0);
    }
}

#[test]
fn a_solution_in_a_header_is_reached_through_the_file_that_includes_it() {
    if CPP.is_installed() {
        let project = course();
        project.write("ann/twice.hpp", "class Solution { public: int twice(int n) { return 2 * n; } };");
        project.write("ann/main.cpp", "#include \"twice.hpp\"\nint main() { return Solution().twice(0); }");
        project.grade("--assignment twice.json ann").exits(0);
    }
}
