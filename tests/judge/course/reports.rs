//! The gradebooks, the feedback and the teacher's page.

use super::{DOUBLE, UNSIGNED_DOUBLE, course, twice};
use crate::harness::{Project, checkout};

#[test]
fn a_canvas_gradebook_keeps_the_ids_and_the_assignments_column() {
    let project = course();
    project.write("canvas/leeann_7_1_twice.rs", twice(UNSIGNED_DOUBLE));
    project.write(
        "roster.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Exam (4),Twice (51)
    Points Possible,,,,,10.00,30.00\n\"Lee, Ann\",7,s7,ann,A,9.87,\n=Bob,8,s8,bob,B,1.00,\n",
    );
    project.grade("--assignment twice.json canvas --roster roster.csv --report canvas=out.csv --report json=out.json");
    assert_eq!(
        project.read("out.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Twice (51)
    Points Possible,,,,,30\n'=Bob,8,s8,bob,B,0\n\"Lee, Ann\",7,s7,ann,A,1.5\n"
    );
    assert!(!project.read("out.json").contains("9.87"));
    project.grade("--assignment twice.json canvas --report moodle=m.csv").exits(2).says("give its grading worksheet");
    let ran = project.grade("--assignment twice.json canvas --roster roster.csv --report canvas=./roster.csv");
    ran.exits(2).says("a report would replace ./roster.csv");
}

#[test]
fn a_moodle_worksheet_is_filled_in() {
    let project = course();
    project.write("moodle/Ann Lee_7_assignsubmission_file_/<b>.rs", twice(DOUBLE));
    project.write("moodle/Ann Lee_7_assignsubmission_file_/test.rs", twice(DOUBLE));
    project.write("moodle/Bob Ray_8_assignsubmission_onlinetext_/onlinetext.html", "");
    project.write("moodle/Bob Ray_8_assignsubmission_file_/<i>.kt", "");
    let heading = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments";
    project.write("sheet.csv", format!("{heading}\nParticipant 7,Ann Lee,,100.00,-,\nParticipant 9,Cy,,100.00,-,\n"));
    let ran = project.grade("--assignment twice.json moodle --roster sheet.csv --report moodle=out.csv");
    ran.says("Moodle's maximum grade is 100.00, and the assignment has 30 points");

    let text = project.read("out.csv");
    assert!(text.starts_with(&format!("{heading}\nParticipant 7,Ann Lee,30,100.00,-,")), "{text}");
    assert!(text.ends_with("Participant 9,Cy,0,100.00,-,Nothing was handed in.\n"), "{text}");
    let bob = &project.rows("out.csv")[1];
    assert_eq!([&bob["Identifier"], &bob["Grade"]], ["Participant 8", "0"]);
    assert!(bob["Feedback comments"].contains("/&lt;i&gt;.kt"), "{bob:?}");
    project.notes("8", "onlinetext.html is passed over");
}

#[test]
fn feedback_is_ones_own_and_shows_nothing_hidden_even_where_the_report_does() {
    let project = course();
    project.write("class/ann/twice.rs", twice("println!(\"saw {n}\"); if n > 0 && n < 9 { n * 2 } else { 0 }"));
    project.write("class/bob/twice.rs", twice("if n > 9 { panic!(\"saw {n}\") } else { n * 2 }"));
    for marking in ["groups", "by-case"] {
        project
            .write("hw.json", format!(r#"{{"marking": "{marking}", "problems": [{{"id": "twice", "points": 30}}]}}"#));
        project.grade("--assignment hw.json class --reveal-hidden --report feedback=out").says("7654321");
        let [ann, bob] = ["out/ann.txt", "out/bob.txt"].map(|path| project.read(path));
        assert!(
            ann.contains("case minus-one: wrong-answer") && ann.contains("saw -1") && !ann.contains("bob"),
            "{ann}"
        );
        assert!(bob.contains("withheld") && bob.contains("runtime-error"), "{bob}");
        assert!(![ann, bob, project.read("grades.csv")].concat().contains("7654321"));
    }
}

#[test]
fn the_page_and_the_feedback_draw_a_wrong_board_and_text_stays_text() {
    let project = Project::new();
    project.write("hw.json", r#"{"title": "<i>Life", "problems": [{"id": "game-of-life", "points": 40}]}"#);
    let wrong = std::fs::read(checkout("solutions/game_of_life/wrong/survives_crowding.rs")).unwrap();
    project.write("class/<script>ann/life.rs", &wrong).write("class/bob/life.rs", &wrong);
    project.grade("--assignment hw.json class --report json=all.json").exits(1);
    let reports = ["--report", "html=class.html", "--report", "feedback=out", "--color", "always"];
    project.judge(&[&["merge", "all.json"], &reports[..]].concat()).exits(1);

    let page = project.read("class.html");
    assert!(page.contains("<code>dies-of-crowding</code>") && page.contains("<td class=\"marked wrong\">1</td>"));
    assert!(page.contains("&lt;script&gt;ann</bdi>, and 1 like it"));
    assert!(!["<script", "<i>", "http:", "https:"].iter().any(|markup| page.contains(markup)));
    let feedback = project.read("out/script_ann.txt");
    assert!(feedback.contains("1  0 [1] 0    1  1 [0] 1    1  1 [1] 1") && !feedback.contains("u{1b}"), "{feedback}");
}

#[test]
fn only_grade_has_a_class_to_report_on() {
    let ran = Project::new().judge(&["run", "game-of-life", "--reference", "--report", "html=class.html"]);
    ran.exits(2).says("class.html is not written: only `judge grade`");
}

#[test]
fn a_saved_report_of_an_assignment_still_opens_and_can_be_updated() {
    let project = course();
    project.write("old.json", include_str!("report-format-1.json"));
    project.write("canvas/raybob_8_2_twice.rs", twice(DOUBLE));
    project.grade("--assignment twice.json canvas --update old.json --report canvas=out.csv").exits(1);
    assert_eq!(project.columns("name id late total"), ["Lee, Ann|7|late|1.5", "Ray, Bob|8||30"]);
    assert!(project.read("out.csv").contains("\"Ray, Bob\",8,,,B,30"));
    project.notes("7", "twice lost edge (wrong-answer on minus-one)");
}
