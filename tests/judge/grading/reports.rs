//! Each kind of report, read back as its consumer would read it.

use super::{KINDS, RIGHT, WRONG, course};
use crate::harness::{Project, Ran};
use quick_xml::events::Event;
use serde_json::Value;
use std::collections::{HashMap, HashSet};

/// A solution's body that prints what a terminal, a CI runner, XML or Markdown might obey.
const NOISY: &str = r#"print!("\nann accepted\n::error::x\n  ::add-mask::y\na ##[error]x \x1b[2J \0 \u{ffff} \u{9b} ]]> \r::warning::z\n```\n# loud\n[[ATTACHMENT|/a]] <b>&"); 0"#;

/// Every element, with its attributes. The reader checks that tags nest and attributes are well formed.
fn elements(xml: &str) -> Vec<(String, HashMap<String, String>)> {
    let (mut reader, mut found) = (quick_xml::Reader::from_str(xml), Vec::new());
    let text = |bytes: &[u8]| quick_xml::escape::unescape(str::from_utf8(bytes).unwrap()).unwrap().into_owned();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes =
                    tag.attributes().map(Result::unwrap).map(|it| (text(it.key.as_ref()), text(&it.value)));
                found.push((text(tag.name().as_ref()), attributes.collect()));
            }
            Event::Eof => return found,
            _ => {}
        }
    }
}

fn rows(text: &str) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

/// The lines of a log that GitHub's runner would obey.
fn commands(log: &str) -> Vec<&str> {
    let (mut obeyed, mut resume) = (Vec::new(), None);
    for line in log.split(['\n', '\r']).map(str::trim_start) {
        if resume.is_some() {
            resume.take_if(|token| *token == line);
        } else if let Some(token) = line.strip_prefix("::stop-commands::") {
            resume = Some(format!("::{token}::"));
        } else if line.starts_with("::") || line.contains("##[") {
            obeyed.push(line);
        }
    }
    assert_eq!(resume, None);
    obeyed
}

#[test]
fn junit_counts_add_up_and_no_failure_is_lost() {
    let project = course(&[("ann", RIGHT), ("bob", WRONG), ("cy", "n *")]);
    project.write("class/dee/notes.txt", "").with_reports("grade class/*").exits(1);
    let found = elements(&project.report("junit"));
    let named = |name: &str| Vec::from_iter(found.iter().filter(|it| it.0 == name).map(|it| &it.1));
    // Five cases each for three files, and a test each for the compile error and the missing file.
    for (attribute, element, count) in
        [("tests", "testcase", 17), ("failures", "failure", 6), ("skipped", "skipped", 5)]
    {
        let sum = |name| named(name).iter().map(|it| it[attribute].parse::<usize>().unwrap()).sum::<usize>();
        assert_eq!([sum("testsuites"), sum("testsuite"), named(element).len()], [count; 3]);
    }
    assert_eq!(named("testcase").iter().map(|test| &test["name"]).collect::<HashSet<_>>().len(), 17);
}

#[test]
fn gradescope_gets_a_scored_test_for_each_problem() {
    let project = course(&[("bob", WRONG)]);
    project.with_reports("grade class/* --require double-it,289").exits(1);
    let results: Value = serde_json::from_str(&project.report("gradescope")).unwrap();
    let test = |test: &Value| {
        ["name", "score", "max_score", "status", "output_format"].map(|key| test[key].to_string()).join(" ")
    };
    assert_eq!(
        Vec::from_iter(results["tests"].as_array().unwrap().iter().map(test)),
        [r#""double-it" 10.0 100.0 "failed" "text""#, r#""game-of-life" 0.0 100.0 "failed" "text""#]
    );
    assert!(results["score"] == 10.0 && results["output_format"] == "text");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn a_folder_name_stays_text() {
    let names = [" @x", "-2", "<i>|*a*", "=1+1", "a,\"b\"\n::error::c", "d;=e"];
    let project = course(&names.map(|name| (name, WRONG)));
    let ran = project.with_reports("grade class/* --format github");
    assert_eq!(commands(&(ran.stdout + &ran.stderr)).len(), names.len());
    let rows = rows(&project.report("csv"));
    assert_eq!(rows[0], ["submission", "double-it", "total", "max_total", "note"]);
    assert!(rows[1..].iter().all(|row| row[1..] == ["10", "10", "100", ""]));
    let shown = Vec::from_iter(rows[1..].iter().map(|row| &row[0]));
    assert_eq!(shown, ["' @x", "'-2", "<i>|*a*", "'=1+1", r#"a,"b"\n::error::c"#, "d;'=e"]);
    assert!(project.report("markdown").contains(r"| &lt;i&gt;\|\*a\* | 10 wrong-answer |"));
    assert!(
        elements(&project.report("junit"))
            .iter()
            .any(|(_, it)| it.get("name").is_some_and(|name| name == "<i>|*a*/double-it"))
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn prints_stay_text_everywhere() {
    let project = course(&[("ann", NOISY)]);
    let [human, github] =
        ["human", "github"].map(|format| project.with_reports(&format!("grade class/* --format {format}")).stdout);
    assert!(human.contains("error::x") && commands(&human).is_empty() && !human.contains("\nann accepted"));
    assert!(
        matches!(commands(&github)[..], [only] if only.starts_with("::error file=class/ann/double_it.rs,line=1,title="))
    );
    for output in KINDS.map(|kind| project.report(kind)).iter().chain([&human, &github]) {
        let is_unsafe = |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{ffff}';
        assert!(!output.contains(is_unsafe) && !output.contains("##["), "{output}");
    }
    let junit = project.report("junit");
    assert!(
        !junit.contains("]]>") && !junit.contains("[[ATTACHMENT|") && elements(&junit).iter().all(|it| it.0 != "b")
    );
    let markdown = project.report("markdown");
    assert!(markdown.split("````").nth(1).unwrap().contains("# loud"), "{markdown}");
    let json: Value = serde_json::from_str(&project.report("json")).unwrap();
    assert!(
        json["results"][0]["cases"][0]["output"]
            .as_str()
            .unwrap()
            .contains("a ##[error]x \x1b[2J \0 \u{ffff} \u{9b} ]]>")
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn every_command_writes_every_kind() {
    let project = Project::new();
    project
        .write("class/ann/life.rs", "impl Solution {\nfn game_of_life(_: &mut Vec<Vec<i32>>) {\npanic!(\"100%\") } }");
    project.shell("grade class/ann --report json=earlier.json");
    for command in ["run", "submit", "stress", "profile", "grade", "merge"] {
        _ = std::fs::remove_dir_all(project.path("out"));
        let target = if command == "merge" { "earlier.json" } else { "class/ann" };
        let ran = project.with_reports(&format!("{command} {target} --format github"));
        let obeyed = commands(&ran.exits(1).stdout);
        assert!(matches!(obeyed[..], [only] if only.contains("life.rs,line=3,") && only.contains("100%25")), "{ran:?}");
        assert!(KINDS.iter().all(|kind| project.report(kind).contains("ann")), "{command}");
        assert!(elements(&project.report("junit")).iter().any(|(name, _)| name == "failure"));
        assert_eq!(rows(&project.report("csv")).len(), 2);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs the sandbox")]
fn github_gets_no_more_than_it_shows() {
    let names = Vec::from_iter((0..12).map(|number| format!("s{number}")));
    let project = course(&Vec::from_iter(names.iter().map(|name| (&**name, WRONG))));
    project.shell("grade class/* --report json=all.json");
    for (earlier, is_cut) in [(10, false), ((1 << 20) - 1000, true)] {
        project.write("summary.md", "\n".repeat(earlier));
        let mut merge = project.command(&["merge", "all.json", "--format", "github"]);
        let ran = Ran::of(merge.env("GITHUB_STEP_SUMMARY", "summary.md"), "");
        assert!(commands(&ran.says("3 more").stdout).len() == 10);
        let summary = project.read("summary.md");
        assert!(summary[earlier..].starts_with("## Judge: 0 of 12 accepted") && summary.len() <= 1 << 20);
        assert_eq!(summary.contains("does not fit"), is_cut);
    }
}

#[test]
fn a_report_that_cannot_be_written_stops_no_other() {
    let project = course(&[("ann", RIGHT)]);
    project.with_reports("grade class/* --report csv=class/ann/double_it.rs/x.csv").exits(3).says("cannot write");
    assert_eq!(std::fs::read_dir(project.path("out")).unwrap().count(), KINDS.len());
}
