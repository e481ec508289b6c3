//! One class, with every oddity, in each layout. `JUDGE_TESTS_CLASS_SIZE` makes it larger, and adds the slower languages.

use super::{DOUBLE, SLOW_SUM, SUM, UNSIGNED_DOUBLE, UNSIGNED_SUM, add_up, course, twice, zip_of};
use crate::harness::Project;
use crate::languages::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT};
use serde_json::Value;

type Files = Vec<(String, Vec<u8>)>;

struct Student {
    id: usize,
    files: Files,
    /// Of 130, worked out from the rules of the groups.
    mark: f64,
    /// Part of the note, which is empty if this is.
    note: &'static str,
    late: bool,
}

fn files(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

/// One file that answers both problems, in each language that is installed.
fn other_languages(all: bool) -> Vec<Files> {
    let script = "function twice(n) { return n * 2; }\nfunction addUp(a) { return a.reduce((x, y) => x + y); }";
    let typed = script.replace("(n)", "(n: number)").replace("(a)", "(a: number[])");
    let samples = [
        (PYTHON, "hw.py", "class Solution:\n def twice(self, n): return n * 2\n def addUp(self, a): return sum(a)"),
        (JAVASCRIPT, "hw.js", script),
        (TYPESCRIPT, "hw.ts", &typed),
        (
            JAVA,
            "Solution.java",
            "class Solution { public int twice(int n) { return n * 2; }
               public int addUp(int[] a) { return Arrays.stream(a).sum(); } }",
        ),
        (
            CPP,
            "hw.cpp",
            "class Solution { public: int twice(int n) { return n * 2; }
               int addUp(vector<int>& a) { return accumulate(a.begin(), a.end(), 0); } };",
        ),
        (
            GO,
            "hw.go",
            "func twice(n int) int { return n * 2 }\nfunc addUp(a []int) (s int) { for _, n := range a { s += n }; return }",
        ),
    ];
    let installed = samples.into_iter().take(if all { 6 } else { 2 }).filter(|(language, ..)| language.is_installed());
    installed.map(|(_, name, text)| files(&[(name, text)])).collect()
}

fn class() -> Vec<Student> {
    let size: Option<usize> = std::env::var("JUDGE_TESTS_CLASS_SIZE").ok().map(|size| size.parse().unwrap());
    let right = files(&[("twice.rs", &twice(DOUBLE)), ("add_up.rs", &add_up(SUM))]);
    let with = |more: Files| [right.clone(), more].concat();
    let archive = |bytes: Vec<u8>| vec![("work.zip".to_string(), bytes)];
    let starter = "class Solution:\r\n    def twice(self, n: int) -> int:\r\n        raise NotImplementedError\r\n";
    let crowd = Vec::from_iter((0..5001).map(|number| (format!("{number}.txt"), "")));

    let mut kinds = vec![
        (right.clone(), 130.0, ""),
        (files(&[("a.rs", &twice(DOUBLE)), ("b.rs", &add_up(SLOW_SUM))]), 95.0, "add-up lost large (time-limit"),
        (files(&[("a.rs", &twice(UNSIGNED_DOUBLE)), ("b.rs", &add_up(UNSIGNED_SUM))]), 6.5, "twice lost edge (wrong-"),
        (files(&[("add_up.rs", &add_up(SUM))]), 100.0, "twice has no solution"),
        (files(&[("add_up.rs", &add_up(SUM)), ("twice.kt", "")]), 100.0, "it is in Kotlin"),
        (with(files(&[("twice_demo.rs", "fn main() {}"), ("twice.py", starter)])), 130.0, ""),
        (with(files(&[("test_twice.rs", &twice(UNSIGNED_DOUBLE))])), 130.0, "named as a demo or a test"),
        (archive(zip_of(&right)), 130.0, ""),
        (archive(zip_of(&right)[..200].to_vec()), 0.0, "work.zip is passed over: it is damaged"),
        (with(archive(zip_of(&crowd))), 130.0, "it holds over 5000 files"),
        (Files::new(), 0.0, "Nothing was handed in."),
    ];
    kinds.extend(other_languages(size.is_some()).into_iter().map(|files| (files, 130.0, "")));
    let student = |(index, (files, mark, note)): (usize, (Files, _, _))| Student {
        id: 1000 + index,
        late: index % 4 == 1 && !files.is_empty(),
        files,
        mark,
        note,
    };
    let count = size.unwrap_or(kinds.len());
    kinds.into_iter().cycle().take(count).enumerate().map(student).collect()
}

/// `path_of` gives a file's path in the export.
fn export(class: &[Student], path_of: impl Fn(&Student, usize, &str) -> String) -> Files {
    let mut entries = Files::new();
    for student in class {
        for (index, (name, bytes)) in student.files.iter().enumerate() {
            entries.push((path_of(student, index, name), bytes.clone()));
        }
    }
    entries
}

fn roster(class: &[Student], heading: &str, line: impl Fn(&Student) -> String) -> String {
    class.iter().fold(format!("{heading}\n"), |text, student| text + &line(student) + "\n")
}

fn project(roster: String) -> Project {
    let project = course();
    project.write("roster.csv", roster);
    project.write("hw1.json", super::ASSIGNMENT.replacen('{', r#"{"due": "2027-02-01T12:00:00+01:00", "#, 1));
    project
}

fn check_marks(project: &Project, class: &[Student], export: &str, layout: &str) {
    let options = "--roster roster.csv --report feedback=feedback --report canvas=canvas.csv --report json=all.json";
    project.grade(&format!("--assignment hw1.json {export} {options}")).exits(1).says(layout);
    let rows = project.rows("grades.csv");
    assert_eq!(rows.len(), class.len());
    for ((Student { id, mark, note, late, .. }, row), in_canvas) in
        class.iter().zip(rows).zip(&project.rows("canvas.csv")[1..])
    {
        let cells = ["name", "late", "total"].map(|column| row[column].clone());
        assert_eq!(cells, [format!("Zoë {id}"), if *late { "late" } else { "" }.into(), mark.to_string()], "{row:?}");
        assert!(row["note"].contains(note) && row["note"].is_empty() == note.is_empty(), "{row:?}");
        assert_eq!(in_canvas["Homework 1"], mark.to_string());
        let feedback = project.read(&format!("feedback/Zoë_{id}_{}.txt", row["id"]));
        assert!(feedback.contains(&format!("Mark: {mark} of 130")), "{feedback}");
    }
    assert!(!project.read("all.json").contains("judge-class-"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn canvas_whole_and_in_shards() {
    let class = class();
    let project = project(roster(&class, "Student,ID,Section", |it| format!("Zoë {0},{0},A", it.id)));
    let name = |student: &Student, index, name: &str| {
        format!("zo{}_{}_{}{index}_{name}", if student.late { "_LATE" } else { "" }, student.id, student.id)
    };
    project.write("submissions.zip", zip_of(&export(&class, name)));
    check_marks(&project, &class, "submissions.zip", "a Canvas export");

    for shard in 1..=2 {
        let options = format!("--roster roster.csv --shard {shard}/2 --report json={shard}.json");
        project.grade(&format!("--assignment hw1.json submissions.zip {options}"));
    }
    project.judge(&["merge", "2.json", "1.json", "--report", "json=merged.json"]).exits(1);
    let [whole, merged] = ["all.json", "merged.json"].map(|path| {
        let mut report: Value = serde_json::from_str(&project.read(path)).unwrap();
        // Times differ from run to run.
        report["results"].as_array_mut().unwrap().iter_mut().for_each(|result| _ = result["cases"].take());
        report
    });
    assert_eq!(whole, merged);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn moodle() {
    let class = class();
    let line = |it: &Student| {
        format!("Participant {0},Zoë {0},Submitted{1}", it.id, if it.late { " - 1 min late" } else { "" })
    };
    let project = project(roster(&class, "Identifier,Full name,Status", line));
    let name = |student: &Student, _, name: &str| {
        let separator = ["/", "_/", "_"][student.id % 3];
        format!("Zoë {0}_{0}_assignsubmission_file{separator}{name}", student.id)
    };
    project.write("submissions.zip", zip_of(&export(&class, name)));
    check_marks(&project, &class, "submissions.zip", "a Moodle export");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn gradescope() {
    let class = class();
    let project = project(roster(&class, "First Name,Last Name,SID", |it| format!("Zoë,{0},{0}", it.id)));
    let mut entries = export(&class, |student, _, name| format!("export/submission_9{}/{name}", student.id));
    let mut metadata = String::from("---\n");
    for Student { id, late, .. } in class.iter().filter(|student| !student.files.is_empty()) {
        let second = u8::from(*late);
        metadata += &format!(
            "submission_9{id}:\n  :submitters:\n  - :name: Zoë {id}\n    :sid: '{id}'\n    :email: {id}@example.org
  :created_at: 2027-02-01 11:00:0{second}.000000000 Z\n"
        );
    }
    entries.push(("export/submission_metadata.yml".into(), metadata.into()));
    project.write("submissions.zip", zip_of(&entries));
    check_marks(&project, &class, "submissions.zip", "a Gradescope export");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn classroom() {
    let mut class = class();
    // The late mark comes from git, which has a test of its own.
    class.iter_mut().for_each(|student| student.late = false);
    let project = project(roster(&class, "identifier,github_username,name", |it| format!("Zoë {0},zo-e{0},", it.id)));
    project.write("hw1.json", super::ASSIGNMENT);
    for (path, bytes) in export(&class, |student, _, name| format!("clones/hw-1-zo-e{}/src/{name}", student.id)) {
        project.write(&path, bytes);
    }
    check_marks(&project, &class, "clones", "GitHub Classroom's clones");
}
