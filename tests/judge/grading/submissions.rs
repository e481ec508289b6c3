//! What is taken from a submission's folder, and what never is.

use super::{DOUBLE_IT, KINDS, RIGHT, WITHHELD, WRONG, course, grades, solution};
use crate::harness::{Project, Ran};
use std::os::unix::fs::symlink;

#[test]
fn a_submission_brings_no_problems() {
    let project = course(&[("ann", WRONG), ("bob", RIGHT)]);
    let easier = DOUBLE_IT.replace("\"expected\": 2", "\"expected\": 3");
    project.write("class/ann/problems/double-it.json", &easier);
    project.write("class/bob/problems/rules/double_it.rs", "pub fn validate() {}");
    assert_eq!(
        grades(&project.shell("grade class/* --format json").json()),
        ["ann wrong-answer 10", "bob accepted 100"]
    );

    let from =
        |folder: &str, arguments: &[&str]| Ran::of(project.command(arguments).current_dir(project.path(folder)), "");
    from("class/ann", &["grade", "."]).exits(2).says("only bundled problems");
    from("class/ann", &["grade", "..", "--require", "double-it"]).exits(2).says("only bundled problems");
    from("class/ann", &["grade", ".", "-C", "../.."]).exits(1).says("10/100");
    // It never searches upward, and a student's folder may be called `problems`.
    from("class", &["grade", "ann"]).exits(2).says("nothing to judge");
    project.write("class/problems/double-it.json", &easier);
    from("class", &["grade", "ann", "problems"]).exits(2).says("only bundled problems");
}

#[test]
fn links_and_unfit_files_cost_only_their_owner() {
    let project = course(&[("ann", RIGHT)]);
    for name in ["file-link", "folder-link", "dangling", "pipe"] {
        project.write(&format!("class/{name}/notes.txt"), "");
    }
    for (target, link) in [
        ("class/ann/double_it.rs", "class/file-link/double_it.rs"),
        ("class/ann", "class/folder-link/double_it"),
        ("nowhere.rs", "class/dangling/double_it.rs"),
        ("class/ann", "class/link"),
    ] {
        symlink(project.path(target), project.path(link)).unwrap();
    }
    assert!(
        std::process::Command::new("mkfifo").arg(project.path("class/pipe/double_it.rs")).status().unwrap().success()
    );
    project.write("class/huge/double_it.rs", solution(RIGHT) + &" ".repeat(2 << 20));
    project.write("class/binary/double_it.rs", Vec::from_iter((0..=255).cycle().take(4000)));
    project.write("class/deep/double_it.rs", solution(&format!("{}n{}", "(".repeat(100_000), ")".repeat(100_000))));
    project.write("class/README.md", "");
    let ran = project.shell("grade class/* --format json");
    ran.exits(1).says("over the limit of 1 MB").says("file-link/double_it.rs is a link").says("README.md is neither");
    assert_eq!(
        grades(&ran.json()).join(", "),
        "ann accepted 100, binary compile-error 0, dangling missing 0, deep compile-error 0, file-link missing 0, \
         folder-link missing 0, huge compile-error 0, link missing 0, pipe missing 0"
    );
    project.shell("grade class/link/").exits(0);
}

#[test]
fn submissions_of_one_name_stay_apart() {
    let project = course(&[("a/src", RIGHT), ("b/src", WRONG)]);
    project.write("solo.rs", solution(RIGHT));
    let ran = project.shell("grade class/b/src solo.rs class/a/src ./class/a/src/ --format json");
    assert_eq!(grades(&ran.json()), ["a/src accepted 100", "b/src wrong-answer 10", "solo.rs accepted 100"]);
}

#[test]
fn the_assignment_settles_a_shared_entry_name() {
    let project = Project::new();
    project.write("problems/a.json", DOUBLE_IT).write("problems/b.json", DOUBLE_IT.replace("double-it", "twice"));
    project.write("class/ann/answer.rs", solution(RIGHT));
    project.shell("grade class/* --require twice").exits(0);
    project.shell("grade class/* --require twice,double-it").exits(1).says("1 file matched no problem");
}

#[test]
fn a_flood_of_prints_or_of_answer_leaves_a_small_report() {
    let project = Project::new();
    let flood = "println!(\"{:50000}\", 1); if board.len() == 1 { *board = vec![vec![0; 1000]; 1000] }";
    project.write(
        "class/ann/life.rs",
        format!("impl Solution {{ fn game_of_life(board: &mut Vec<Vec<i32>>) {{ {flood} }} }}"),
    );
    let ran = project.shell("grade class/* --format json");
    assert!(ran.exits(1).says("far longer than the right one").stdout.len() < 60_000);
}

#[test]
fn solutions_that_are_kept_in_a_problems_folder_are_found() {
    let project = course(&[("bob", RIGHT)]);
    project.write("class/ann/problems/double_it/solution.rs", solution(RIGHT));
    project.write("class/bob/problems/double_it/solution.rs", solution(WRONG));
    let ran = project.shell("grade class/* --format json");
    assert_eq!(grades(&ran.says("a file outside problems/ answers").json()), ["ann accepted 100", "bob accepted 100"]);
}

#[test]
fn a_submission_within_the_problems_folder_adds_no_case() {
    let project = course(&[]);
    project.write("problems/ann/double_it.rs", solution(WRONG));
    let free_marks = r#"{"extends": "double-it", "cases": [{"input": [2], "expected": 4, "weight": 990}]}"#;
    project.write("problems/ann/double-it.cases.json", free_marks);
    assert_eq!(grades(&project.shell("grade problems/ann --format json").json()), ["ann wrong-answer 10"]);
}

#[test]
fn what_may_be_a_solution_and_is_not_judged_is_named_in_every_report() {
    let project = course(&[("ann", RIGHT)]);
    let lost = ["bob/DoubleIt.kt", "cy/homework.zip", "di/double_it.rs.txt", "ed/target/double_it.rs", "flo.tar.gz"];
    for path in lost {
        project.write(&format!("class/{path}"), "");
    }
    let ran = project.with_reports("grade class/*");
    ran.exits(1).says("note: class/bob/DoubleIt.kt is passed over: it is in Kotlin").says("unpack it");
    for kind in KINDS {
        for path in lost.map(|path| path.trim_end_matches("/double_it.rs")) {
            assert!(project.report(kind).contains(&format!("class/{path}")), "{path} in {kind}");
        }
    }
    project.shell("grade class/* --format github").says("::warning title=judge::class/cy/homework.zip");
    project.shell("grade class/ann class/bob --strict").exits(2).says("DoubleIt.kt");
}

#[test]
fn a_case_that_the_reference_contradicts_gives_no_scores() {
    let project = course(&[("ann", RIGHT)]);
    project.write("solutions/double_it/right.rs", solution("n + n"));
    let with_reference = DOUBLE_IT.replacen('{', r#"{"reference": "solutions/double_it/right.rs","#, 1);
    project.write("problems/double-it.json", with_reference).shell("grade class/*").exits(0);

    project.write("problems/double-it.hidden.json", WITHHELD.replace("15308642", "15308643"));
    let ran = project.shell("grade class/* --format json");
    ran.exits(2).says("disagrees with the expected answer of case large").never_says("1530864");
    assert!(grades(&ran.json()).is_empty());
    project.shell("submit class/ann").exits(2).says("expected 15308643, got 15308642");

    project.write(
        "problems/double-it.cases.json",
        r#"{"extends": "double-it", "cases": [{"input": [5], "expected": 11}]}"#,
    );
    project.shell("run class/ann").exits(1).says("The reference fails case case-5 too");
}

#[test]
fn a_file_with_a_projects_name_may_be_the_solution() {
    let project = course(&[]);
    project.write("problems/twice.json", DOUBLE_IT.replace("double-it", "twice"));
    project.write("class/ann/src/lib.rs", solution(RIGHT));
    project.shell("grade class/ann --require twice").exits(0);
    project.shell("run class/ann").exits(2).says("lib.rs is passed over: it defines the function of several problems");
}

#[test]
fn any_file_is_named_where_a_solution_is_missing_and_few_are_where_none_is() {
    let project = course(&[("ann", RIGHT)]);
    for name in ["ann", "bob"] {
        for file in ["Solution.h", "hw1.pdf", "notes.ipynb", "README.md"] {
            project.write(&format!("class/{name}/{file}"), "");
        }
    }
    project.shell("grade class/ann --strict").exits(0).says("notes.ipynb").never_says("hw1.pdf");
    project.shell("grade class/* --strict").exits(2).says("bob/Solution.h").says("bob/hw1.pdf").never_says("README");
}

#[test]
fn a_rules_file_for_no_problem_gives_no_scores() {
    let project = course(&[("ann", RIGHT)]);
    project.write("problems/rules/checker.rs", "pub fn check() {}");
    assert!(grades(&project.shell("grade class/* --format json").exits(2).json()).is_empty());
}
