//! What is particular to each layout, and rosters.

use super::{DOUBLE, SUM, UNSIGNED_DOUBLE, add_up, course, twice, zip_of};
use crate::languages::on_path;

#[test]
fn in_canvas_the_latest_upload_counts_for_better_or_worse() {
    let project = course();
    let (right, wrong) = (twice(DOUBLE), twice(UNSIGNED_DOUBLE));
    project.write("canvas/ann_1_10_twice.rs", &wrong).write("canvas/ann_1_11_twice-2.rs", &wrong);
    project.write("canvas/ann_LATE_1_12_twice-10.rs", &right);
    project.write("canvas/bob_2_20_hw.zip", zip_of(&[("a.rs", &right)]));
    project.write("canvas/bob_2_21_hw-1.zip", zip_of(&[("a.rs", &wrong)]));
    project.write("canvas/cy_3_9_twice.rs", &wrong).write("canvas/cy_3_31_twice.rs", &right);
    project.write("canvas/dee_4_text.html", "").write("canvas/twice.rs", &right);
    project.write("canvas/eve_5_50_twice-1.rs", &wrong).write("canvas/eve_5_51_final.rs", &right);
    project.write("canvas/eve_5_52_run_twice.rs", "fn main() {}");
    project.grade("--assignment twice.json canvas").exits(1);
    assert_eq!(project.columns("id late total"), ["1|late|30", "2||1.5", "3||30", "4||0", "5||30", "||"]);
    project.notes("2", "bob (2)/hw.zip/a.rs is passed over: a later upload counts instead");
    project.notes("", "canvas/twice.rs is passed over: its name does not tell whose it is");
}

#[test]
fn two_uploads_that_differ_only_in_their_number_may_answer_two_problems() {
    let project = course();
    project.write("canvas/ann_1_1_solution.rs", twice(DOUBLE)).write("canvas/ann_1_2_solution-1.rs", add_up(SUM));
    project.grade("--assignment hw1.json canvas").exits(0);
    project.grade("--assignment hw1.json canvas/ann_1_1_solution.rs canvas/ann_1_2_solution-1.rs").exits(0);
}

#[test]
fn without_an_assignment_a_folder_stays_one_submission_and_a_zip_is_opened() {
    let project = course();
    let files = [("ann_1_1_twice.rs", twice(DOUBLE)), ("bob_2_2_twice.rs", twice(UNSIGNED_DOUBLE))];
    files.iter().for_each(|(name, text)| _ = project.write(&format!("canvas/{name}"), text));
    project.grade("canvas").says("this looks like a Canvas export");
    assert_eq!(project.read("grades.csv").lines().next(), Some("submission,twice,total,max_total,note"));
    assert_eq!(project.columns("submission total"), ["canvas|75"]);
    project.write("canvas.zip", zip_of(&files)).grade("canvas.zip");
    assert_eq!(project.columns("id total"), ["1|100", "2|75"]);
}

#[test]
fn gradescope_has_groups_resubmissions_and_gaps() {
    let project = course();
    let entry = |folder: u8, day: u8, ids: &[&str]| {
        let people: String =
            ids.iter().map(|id| format!("  - {{':name': {id}, ':email': {id}@example.org}}\n")).collect();
        format!("submission_{folder}:\n  :submitters:\n{people}  :created_at: 2027-01-0{day} 10:00:00.5 -08:00\n")
    };
    let metadata = [entry(1, 2, &["ann", "bob"]), entry(2, 1, &["ann"]), entry(3, 1, &["cy"])];
    project.write("export/submission_metadata.yml", metadata.concat());
    for (folder, body) in [(1, DOUBLE), (2, UNSIGNED_DOUBLE), (4, DOUBLE)] {
        project.write(&format!("export/submission_{folder}/twice.rs"), twice(body));
    }
    project.grade("--assignment twice.json export").says("no work is marked late");
    assert_eq!(project.columns("name total"), ["ann|30", "bob|30", "cy|0", "submission_4|30"]);
    project.notes("cy@example.org", "the export lacks it");

    project.write("export/submission_metadata.yml", "a:\n  - [");
    project.grade("--assignment twice.json export").exits(2).says("submission_metadata.yml:");
}

#[test]
fn a_clone_is_late_by_its_last_commit() {
    let Some(git) = on_path("git") else { return };
    let project = course();
    project.write("twice.json", project.read("twice.json").replacen('{', r#"{"due": "2027-01-01T12:00:00Z", "#, 1));
    for (login, time) in [("a-one", "2027-01-01T13:00:00+01:00"), ("a-two", "2027-01-01T12:00:01Z")] {
        let clone = format!("hw-submissions/hw-{login}");
        project.write(&format!("{clone}/twice.rs"), twice(DOUBLE));
        for line in ["init -q", "-c user.name=a -c user.email=a@example.org commit -q --allow-empty -m a"] {
            let mut command = std::process::Command::new(&git);
            command.args(line.split(' ')).current_dir(project.path(&clone)).env("GIT_COMMITTER_DATE", time);
            assert!(command.env("GIT_CONFIG_GLOBAL", "/dev/null").status().unwrap().success());
        }
    }
    project.grade("--assignment twice.json hw-submissions").exits(0);
    assert_eq!(project.columns("id late"), ["a-one|", "a-two|late"]);
}

#[test]
fn one_students_folders_are_no_class() {
    let project = course();
    project.write("ann/part-a/a.rs", twice(DOUBLE)).write("ann/part-b/b.rs", add_up(SUM));
    project.grade("--assignment hw1.json ann").exits(0).says("one student's work");
    project.write("bob/x_1_1_a.rs", twice(DOUBLE)).write("bob/x_2_2_b.rs", add_up(SUM));
    project.grade("--assignment hw1.json bob --layout single").exits(0);
}

#[test]
fn a_roster_is_matched_by_its_ids_and_by_names_only_if_it_has_other_ids() {
    let project = course();
    project.write("canvas/leeann_7_1_twice.rs", twice(DOUBLE)).write("canvas/raybob_8_2_twice.rs", twice(DOUBLE));
    let rows = |roster: &str| {
        project.write("roster.csv", roster).grade("--assignment twice.json canvas --roster roster.csv");
        project.columns("name id total")
    };
    assert_eq!(rows("name,id\nAnn Lee,007\nBob Ray,9\n"), ["Ann Lee|7|30", "Bob Ray|9|0", "raybob|8|30"]);
    project.notes("8", "not on the roster");
    assert_eq!(rows("name,id\nAnn Lee,s1\n\"Ray, Bob\",s2\nCy,s3\n"), ["Ann Lee|7|30", "Cy||0", "Ray, Bob|8|30"]);
}

#[test]
fn numbers_that_overlap_by_chance_give_nobody_anothers_mark() {
    let project = course();
    let export = [
        ("Ann Lee_2_assignsubmission_file/twice.rs", twice(DOUBLE)),
        ("Bob Ray_3_assignsubmission_file/target/twice.rs", twice(DOUBLE)),
    ];
    project.write("moodle.zip", zip_of(&export)).write("roster.csv", "name,id\nAnn Lee,1\nBob Ray,2\n");
    project.grade("--assignment twice.json moodle.zip --roster roster.csv");
    assert_eq!(project.columns("name id total"), ["Ann Lee|2|30", "Bob Ray|3|0"]);
}

#[test]
fn neither_the_exports_name_nor_a_students_file_names_change_its_layout() {
    let project = course();
    let mut files = Vec::from_iter((1..9).map(|file| (format!("bob_2_{file}_assignsubmission_x.json"), String::new())));
    files.push(("ann_1_9_twice.rs".into(), twice(DOUBLE)));
    project.write("CS101_2027_01_hw1.zip", zip_of(&files)).grade("--assignment twice.json CS101_2027_01_hw1.zip");
    assert_eq!(project.columns("id total"), ["1|30", "2|0"]);
}
