//! `--update` and `--only`.

use super::{ASSIGNMENT, DOUBLE, SUM, TWICE, UNSIGNED_DOUBLE, UNSIGNED_SUM, add_up, course, twice};
use crate::harness::Project;

const UPDATE: &str = "--assignment hw1.json --update all.json";

/// Ann and Bob pass only the examples, and Cy has sent nothing. Then both mend all their files.
fn graded() -> Project {
    let project = course();
    project.write("roster.csv", "name,id\nAnn Lee,1\nBob Ray,2\nCy Diaz,3\n");
    let hand_in = |double, sum| {
        for student in ["ann_1", "bob_2"] {
            project.write(&format!("canvas/{student}_1_twice.rs"), twice(double));
            project.write(&format!("canvas/{student}_2_add_up.rs"), add_up(sum));
        }
    };
    hand_in(UNSIGNED_DOUBLE, UNSIGNED_SUM);
    project.grade("--assignment hw1.json canvas --roster roster.csv --report json=all.json").exits(1);
    hand_in(DOUBLE, SUM);
    project
}

#[test]
fn only_what_is_named_changes() {
    let project = graded();
    project.grade(&format!("{UPDATE} canvas --only 2")).says("grading 1 submission on 2 problems");
    assert_eq!(project.columns("name total"), ["Ann Lee|6.5", "Bob Ray|130", "Cy Diaz|0"]);
    project.grade(&format!("{UPDATE} canvas --only twice"));
    assert_eq!(project.columns("name total"), ["Ann Lee|35", "Bob Ray|130", "Cy Diaz|0"]);
    project.grade(&format!("{UPDATE} canvas --only add-upp")).exits(2).says("did you mean `add-up`?");

    project.grade("--assignment hw1.json canvas --only twice --only 1").exits(0);
    assert_eq!(project.columns("id total max_total"), ["1|30|30"]);
    let ran = project.grade("--assignment hw1.json canvas --only twice --report canvas=out.csv");
    ran.exits(2).says("a gradebook needs the marks of every problem");
}

#[test]
fn an_export_of_the_late_work_takes_nobodys_marks_away() {
    let project = graded();
    project.write("late/cy_LATE_3_1_twice.rs", twice(DOUBLE)).write("late/dee_LATE_4_1_twice.rs", twice(DOUBLE));
    project.grade(&format!("{UPDATE} late --roster roster.csv"));
    assert_eq!(project.columns("name late total"), ["Ann Lee||6.5", "Bob Ray||6.5", "Cy Diaz|late|30", "dee|late|30"]);
}

#[test]
fn late_work_on_one_problem_keeps_the_mark_for_another_and_adds_no_row() {
    let project = graded();
    // Only names tie this roster to the export.
    project.write("names.csv", "name\nAnn Lee\nBob Ray\nCy Diaz\n").write("late/raybob_2_3_twice-1.rs", twice(DOUBLE));
    project.grade(&format!("{UPDATE} late --roster names.csv"));
    assert_eq!(project.columns("name total"), ["Ann Lee|6.5", "Bob Ray|35", "Cy Diaz|0"]);
    project.notes("2", "the earlier mark stands");

    project.write("canvas/cy_3_1_hw.rs", twice(DOUBLE) + &add_up(SUM)).grade(&format!("{UPDATE} canvas --only twice"));
    assert_eq!(project.columns("total"), ["35", "35", "130"]);
}

#[test]
fn a_file_that_came_by_email_is_that_of_the_student_who_is_named() {
    let project = graded();
    project.write("fixed.rs", twice(DOUBLE)).grade(&format!("{UPDATE} fixed.rs --only ray,bob"));
    assert_eq!(project.columns("name total"), ["Ann Lee|6.5", "Bob Ray|35", "Cy Diaz|0"]);
}

#[test]
fn one_clone_is_regraded_as_its_owners() {
    let project = course();
    for login in ["ann-lee", "bob", "lee"] {
        project.write(&format!("clones/hw1-{login}/twice.rs"), twice(UNSIGNED_DOUBLE));
    }
    project.grade("--assignment twice.json clones --report json=all.json");
    project.write("late/hw1-ann-lee/twice.rs", twice(DOUBLE)).write("clones/hw1-bob/twice.rs", twice(DOUBLE));
    for (export, marks) in [("late", ["30", "1.5", "1.5"]), ("clones/hw1-bob", ["30", "30", "1.5"])] {
        project.grade(&format!("--assignment twice.json --update all.json {export}"));
        assert_eq!(project.columns("total"), marks);
    }
}

#[test]
fn the_report_is_left_alone_where_an_update_would_spoil_it() {
    let project = graded();
    let before = project.read("all.json");
    project.grade("--assignment twice.json --update all.json canvas").exits(2).says("holds marks for add-up");
    project.write("hw1.json", ASSIGNMENT.replace("30", "60"));
    project.grade(&format!("{UPDATE} canvas --only 1")).exits(2).says("twice is not marked as it was in all.json");
    project.write("problems/twice.json", TWICE.replace(r#", "expected": 4"#, ""));
    project.grade(&format!("{UPDATE} canvas --only twice")).exits(2);
    assert_eq!(project.read("all.json"), before);

    project.write("problems/twice.json", TWICE).grade(&format!("{UPDATE} canvas --only twice")).exits(1);
    assert_eq!(project.columns("total max_total"), ["65|160", "65|160", "0|160"]);
}
