//! The README and the docs are true: their commands run, their examples load, and their links lead somewhere.
//! Every block marked `sh` is run. One that installs something is marked `shell`.

mod architecture;
mod picture;
mod problems;
mod structures;

use crate::harness::{JUDGE, Project, Ran, checkout};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::Command;

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(checkout("").join(path)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let docs = checkout("docs").read_dir().unwrap().map(|file| file.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    ["README.md", "ARCHITECTURE.md"].map(checkout).into_iter().chain(docs).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The README's failing run, in a folder that has its `life.rs`.
fn readme_run(colour: &str) -> String {
    let project = Project::new();
    project.write("life.rs", read("solutions/game_of_life/wrong/survives_crowding.rs"));
    project.judge(&["run", "life.rs", "--problem", "game-of-life", "--color", colour]).stdout
}

/// Everything that the pages' commands take for granted.
fn readers_folder() -> Project {
    let (project, life) = (Project::new(), read("solutions/game_of_life/on_a_copy.rs"));
    let meta = json!({"name": "twice", "params": [{"name": "n", "type": "integer"}], "return": {"type": "integer"}});
    project
        .write(
            "question.json",
            json!({"data": {"question": {"titleSlug": "twice", "metaData": meta.to_string()}}}).to_string(),
        )
        .write("starter.rs", "impl MinStack { fn new() -> Self {} fn top(&self) -> i32 {} }")
        .write("input.txt", "[[1,0,1,1,0,1,1]]")
        .write("problems/pair-sum.json", blocks(&read("docs/problems.md"), "json")[0])
        .write("solutions/game_of_life/mine.rs", format!("{life}\n"));
    let regions = read("solutions/surrounded_regions/depth_first.rs");
    let export = [("leeann_1001_1_life.rs", &life), ("leeann_1001_2_regions.rs", &regions)];
    project
        .write("hw1.json", blocks(&read("README.md"), "json")[1])
        .write("submissions.zip", crate::course::zip_of(&export))
        .write("from-ann.rs", &life)
        .write("roster.csv", "name,id\nAnn Lee,1001\n");
    for student in ["alice", "bob"] {
        project.write(&format!("students/{student}/game_of_life.rs"), &life);
        project.write(&format!("students/{student}/130.rs"), &regions);
    }
    project
}

#[test]
fn every_command_in_a_page_does_its_work() {
    // The reader's solutions are right, so every command must exit with 0. Under `debug`, the debugger may be absent.
    // `serve` never ends, so only its arguments are read here. The tests in `web/` run it.
    let wrapper = r#"judge() {
        [ "$1" != debug ] || set -- "$@" --print
        [ "$1" != serve ] || set -- "$@" --help
        "$JUDGE" "$@"
    }"#;
    let mut scripts = 0;
    for page in pages() {
        let project = readers_folder();
        for script in blocks(&read(&page), "sh") {
            let mut shell = Command::new("sh");
            shell.arg("-exc").arg(format!("{wrapper}\n{script}")).current_dir(project.path("")).env("JUDGE", JUDGE);
            shell.envs(project.command(&[]).get_envs().filter_map(|(name, value)| Some((name, value?))));
            Ran::of(&mut shell, "q").exits(0);
            scripts += 1;
        }
    }
    assert!(scripts > 10, "only {scripts} scripts were found");
}

#[test]
fn the_readme_shows_a_real_diff_and_a_case_that_loads() {
    let readme = read("README.md");
    // The first paragraph and the last hold timings.
    let middle = |text: &str| Vec::from_iter(text.split("\n\n").skip(1).take(3).map(String::from));
    assert_eq!(middle(blocks(&readme, "console")[0]), middle(&readme_run("never")));

    let project = Project::new();
    project.write("problems/game-of-life.cases.json", blocks(&readme, "json")[0]);
    project.judge(&["run", "game-of-life", "--reference", "--case", "corner"]).exits(0);
    assert!(read("solutions/mod.rs").contains(&blocks(&readme, "rust")[0].replace(", mine", "")));
}

#[test]
fn the_assignments_in_the_pages_load() {
    for page in ["docs/grading.md", "docs/assignments.md"] {
        let project = Project::new();
        project.write("hw.json", blocks(&read(page), "json")[0]);
        project.judge(&["init", "handout", "--assignment", "hw.json"]).exits(0);
    }
}

#[test]
fn the_reference_shows_a_real_report_and_names_every_command() {
    let (project, page) = (Project::new(), read("docs/reference.md"));
    project.write("life.rs", "impl Solution { fn game_of_life(_: &mut [Vec<i32>]) {} }");
    let mut shown: Value = serde_json::from_str(blocks(&page, "json")[0]).unwrap();
    let mut real = project.judge(&["run", "life.rs", "--input", "[[1]]", "--format", "json"]).json();
    for report in [&mut shown, &mut real] {
        report["results"][0]["cases"][0]["time_us"].take();
        report["results"][0]["notes"].take();
    }
    assert_eq!(shown, real);

    let help = project.judge(&["--help"]).stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.starts_with("  help"));
    for command in listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        assert!(page.contains(&format!("`{command}")), "docs/reference.md lacks {command}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let prose = String::from_iter(read(&page).split('`').step_by(2));
        for link in prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            let is_heading =
                |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor;
            assert!(anchor.is_empty() || read(&target).lines().any(is_heading), "{}: {link}", page.display());
        }
    }
}
