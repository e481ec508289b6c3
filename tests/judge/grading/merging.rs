//! `merge` joins what belongs together, and nothing else.

use super::{KINDS, RIGHT, WITHHELD, WRONG, course, grades};
use crate::harness::Project;

#[test]
fn merged_shards_give_the_gradebook_of_one_run() {
    let project = course(&[("ann", RIGHT), ("bob", WRONG)]);
    // Only one submission attempts this problem, and every shard must require it all the same.
    project.write("class/cy/life.rs", include_str!("../../../solutions/game_of_life/in_place.rs"));
    project.with_reports("grade class/*").exits(1);
    let whole = ["csv", "markdown", "gradescope"].map(|kind| project.report(kind));
    for (shard, class) in [(1, "class/cy class/bob class/ann"), (2, "class/*")] {
        project.shell(&format!("grade {class} --shard {shard}/2 --report json={shard}.json")).says("in shard");
    }
    project.with_reports("merge 2.json 1.json").exits(1);
    assert_eq!(["csv", "markdown", "gradescope"].map(|kind| project.report(kind)), whole);
}

#[test]
fn reports_that_do_not_belong_together_are_refused() {
    let project = course(&[("ann", RIGHT), ("bob", RIGHT), ("cy", RIGHT)]);
    let make = |name: &str, line: &str| _ = project.shell(&format!("{line} --report json={name}"));
    make("first", "grade class/* --shard 1/2");
    make("second", "grade class/* --shard 2/2");
    make("thirds", "grade class/* --shard 2/3");
    make("seeded", "grade class/* --shard 2/2 --seed 5");
    make("fewer", "grade class/ann class/bob --shard 2/2");
    make("more", "grade class/* --shard 2/2 --require double-it,289");
    make("whole", "grade class/*");
    make("ann", "grade class/ann");
    make("bob", "grade class/bob --no-sandbox");
    make("run", "run class/ann");
    project.write("problems/double-it.hidden.json", WITHHELD.replace("\"weight\": 4", "\"weight\": 5"));
    make("edited", "grade class/* --shard 2/2");
    project.write("cut", &project.read("whole")[..200]).write("later", r#"{"format": 2, "results": 5}"#);
    for (names, says) in [
        ("first", "missing shard 2/2"),
        ("first second first", "both shard 1/2"),
        ("first thirds", "different numbers of shards"),
        ("first seeded", "--seed"),
        ("first fewer", "submissions differ"),
        ("first more", "different problems"),
        ("first edited", "different cases of double-it"),
        ("first whole", "only one is a shard"),
        ("whole ann", "both hold a result of ann for double-it"),
        ("ann run", "only one is a report of `grade`"),
        ("cut", "cut is not a JSON report"),
        ("later", "later has format 2"),
        ("absent", "cannot read absent"),
    ] {
        project.shell(&format!("merge {names} --report csv=never.csv")).exits(2).says(says);
    }
    assert!(!project.path("never.csv").exists());
    project.shell("merge first second").exits(0);
    project.shell("merge ann bob").exits(0).says("2 of 2 accepted").says("without the sandbox");
}

#[test]
fn a_report_of_format_1_stays_readable() {
    let (project, sample) = (Project::new(), include_str!("report-format-1.json"));
    let utf16 = [0xfeff].into_iter().chain(sample.encode_utf16()).flat_map(u16::to_le_bytes);
    project.write("sample.json", sample).write("utf16.json", Vec::from_iter(utf16));
    for name in ["sample.json", "utf16.json"] {
        let report = project.with_reports(&format!("merge {name} --format json")).exits(1).json();
        assert_eq!(
            grades(&report),
            ["ann accepted 100", "bob runtime-error 25", "cy missing 0", "dee compile-error 0"]
        );
        assert_eq!(report["results"], serde_json::from_str::<serde_json::Value>(sample).unwrap()["results"]);
        assert!(KINDS.iter().all(|kind| project.report(kind).contains("bob")));
    }
}
