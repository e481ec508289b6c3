//! Kills, full disks and damaged caches lose nothing and change no verdict.

#[cfg(target_os = "linux")]
mod blame;
mod limits;
mod processes;
mod unused_files;

use crate::children::{child_of, child_where, wait_for_death, wait_until};
use crate::harness::{Project, Ran};
use crate::running::{echo, echo_with};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

fn with_own_cache(project: &Project, arguments: &[&str]) -> Command {
    let mut command = project.command(arguments);
    command.env("JUDGE_CACHE_DIR", project.path("cache"));
    command
}

/// A full disk, as far as a process can tell: every write past `bytes` fails.
fn with_room_for(bytes: u64, mut command: Command) -> Ran {
    // SAFETY: both calls are safe after a fork.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes });
            Ok(())
        })
    };
    Ran::of(&mut command, "")
}

fn right_and_wrong() -> Project {
    let project = echo(2000, &[3]);
    project.write("right.rs", echo_with("n")).write("wrong.rs", echo_with("0"));
    project
}

#[test]
fn the_cache_survives_a_kill_a_crowd_a_full_disk_and_damage() {
    let project = right_and_wrong();
    let run = |file| with_own_cache(&project, &["run", file]);

    let mut killed = run("right.rs").spawn().unwrap();
    let compiler = wait_until(|| child_of(killed.id(), "/rustc"));
    killed.kill().unwrap();
    killed.wait().unwrap();
    wait_for_death(compiler);

    let crowd =
        ["right.rs", "wrong.rs"].repeat(4).into_iter().map(|file| run(file).stdout(Stdio::null()).spawn().unwrap());
    let codes: Vec<_> = Vec::from_iter(crowd).iter_mut().map(|judge| judge.wait().unwrap().code().unwrap()).collect();
    assert_eq!(codes, [0, 1].repeat(4));

    project.write("fresh.rs", echo_with("n + 0"));
    for room in [0, 20_000] {
        with_room_for(room, run("fresh.rs")).exits(3).never_says("compile-error");
    }
    Ran::of(&mut run("fresh.rs"), "").exits(0);

    for file in
        walkdir::WalkDir::new(project.path("cache")).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let mut bytes = std::fs::read(file.path()).unwrap();
        bytes.iter_mut().step_by(50).for_each(|byte| *byte ^= u8::from(file.file_name() != "checksum"));
        std::fs::write(file.path(), bytes).unwrap();
    }
    Ran::of(&mut run("right.rs"), "").exits(0);
}

#[test]
fn a_cache_that_cannot_be_written_is_named_with_the_way_out() {
    let project = right_and_wrong();
    // A file in the folder's place stops root too, which permissions would not.
    project.write("cache", "");
    Ran::of(&mut with_own_cache(&project, &["run", "right.rs"]), "").exits(3).says("JUDGE_CACHE_DIR");
    Ran::of(&mut with_own_cache(&project, &["run", "289", "--reference"]), "").exits(0);
}

#[test]
fn the_cache_drops_what_was_unused_for_longest() {
    let project = Project::new();
    project.write("cache/entries/old/file", vec![0; 2 << 20]);
    std::fs::File::open(project.path("cache/entries/old")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    Ran::of(with_own_cache(&project, &["submit", "130", "--reference"]).env("JUDGE_CACHE_MB", "1"), "").exits(0);
    assert!(!project.path("cache/entries/old").exists());
}

#[test]
fn a_full_disk_loses_no_case_and_no_history() {
    let project = right_and_wrong();
    let add = |n: &str| project.command(&["add", "echo", "--input", n, "--expected", n]);
    Ran::of(&mut add("4"), "").exits(0);
    project.judge(&["submit", "right.rs"]).exits(0);
    let (cases, history) = (project.read("problems/echo.cases.json"), project.read(".judge/history.jsonl"));

    with_room_for(cases.len() as u64, add("5")).exits(3).says("echo.cases.json");
    assert_eq!(project.read("problems/echo.cases.json"), cases);
    with_room_for(history.len() as u64 + 9, project.command(&["submit", "right.rs"])).exits(3).says("history.jsonl");
    project.judge(&["submit", "wrong.rs"]).exits(1);
    let lines = project.read(".judge/history.jsonl");
    let whole: Vec<serde_json::Value> = lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    assert_eq!(Vec::from_iter(whole.iter().map(|line| &line["verdict"])), ["accepted", "wrong-answer"]);
}

#[test]
fn a_kill_at_any_moment_loses_no_case_and_no_history() {
    let project = right_and_wrong();
    let (mut added, mut submitted) = (1, 1);
    project.judge(&["submit", "right.rs"]).exits(0);
    for moment in 0..40 {
        let n = (moment + 10).to_string();
        for (count, arguments) in [
            (&mut added, &["add", "echo", "--input", &n, "--expected", &n][..]),
            (&mut submitted, &["submit", "right.rs"]),
        ] {
            let mut judge = project.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(std::time::Duration::from_micros(moment * moment * 20));
            judge.kill().unwrap();
            *count += u64::from(judge.wait().unwrap().success());
        }
    }
    let result = project.result(&["submit", "right.rs"]);
    assert!(result["verdict"] == "accepted" && result["total"].as_u64().unwrap() >= added, "{result}");
    let history = project.read(".judge/history.jsonl");
    assert!(
        history.lines().filter(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()).count() as u64
            > submitted
    );
}

#[test]
fn a_large_problem_file_is_read_again_whenever_it_or_its_cases_change() {
    let project = echo(2000, &Vec::from_iter(0..5000));
    project.write("mine.rs", echo_with("n"));
    let figures = || {
        let result = project.result(&["run", "mine.rs"]);
        [&result["passed"], &result["total"]].map(|count| count.as_u64().unwrap())
    };
    assert_eq!([figures(), figures()], [[5000, 5000]; 2]);
    project.write("problems/echo.cases.json", r#"{"extends": "echo", "cases": [{"input": [1], "expected": 2}]}"#);
    assert_eq!([figures(), figures()], [[5000, 5001]; 2]);
    project.write(
        "problems/echo.json",
        project.read("problems/echo.json").replace("\"expected\":4999", "\"expected\":4998"),
    );
    assert_eq!([figures(), figures()], [[4999, 5001]; 2]);
    project.write("problems/echo.cases.json", "{");
    project.judge(&["run", "mine.rs"]).exits(2).says("echo.cases.json");
}

#[test]
fn a_report_sent_to_standard_output_erases_no_log() {
    let project = right_and_wrong();
    let log = std::fs::File::options().append(true).open(project.write("log", "earlier\n").path("log")).unwrap();
    assert!(
        project.command(&["run", "right.rs", "--report", "csv=/dev/stdout"]).stdout(log).status().unwrap().success()
    );
    let log = project.read("log");
    assert!(log.starts_with("earlier\n") && log.contains("1 of 1 accepted") && log.contains(",accepted,"), "{log}");
}

/// Removes the cache as soon as a worker has started from it.
pub fn losing_the_cache(project: &Project, arguments: &[&str]) -> Ran {
    let mut command = with_own_cache(project, arguments);
    let judge = command.args(["--jobs", "1"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| child_where(judge.id(), |words| words.last().is_some_and(|last| last.contains("/entries/"))));
    std::fs::remove_dir_all(project.path("cache")).unwrap();
    Ran::from(judge.wait_with_output().unwrap())
}

#[test]
fn a_runtime_that_leaves_the_cache_between_two_builds_is_built_again() {
    let project = right_and_wrong();
    project.write("sleeps.rs", echo_with("std::thread::sleep(std::time::Duration::from_millis(1500)); n"));
    losing_the_cache(&project, &["run", "sleeps.rs", "right.rs"]).exits(0).says("2 of 2 accepted");
}

#[test]
fn a_draft_that_a_killed_judge_left_is_removed_by_the_next_write() {
    let project = right_and_wrong();
    let drafts = ["problems/.tmpAb3dE9", "problems/.judge-draft-Ab3dE9", "out/.judge-draft-Ab3dE9"];
    for draft in drafts {
        project.write(draft, "{");
    }
    project.write("out/.tmpAb3dE9", "another program's");
    project.judge(&["add", "echo", "--input", "4", "--expected", "4"]).exits(0);
    project.judge(&["run", "right.rs", "--report", "csv=out/report.csv"]).exits(0);
    assert!(drafts.iter().all(|draft| !project.path(draft).exists()));
    assert!(project.path("out/.tmpAb3dE9").exists());
}
