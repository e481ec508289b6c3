//! `watch`, through pipes and on a terminal of the test's own.

use super::session::{Watch, save_atomically};
use super::{MINE, RIGHT, WRONG, add_drill, drill, listed};
use crate::children::wait_for_death;
use crate::terminal::terminal;
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

const PASSED: &str = "Press s to submit";
const FAILED: &str = "0 of 1 accepted";
/// Its `f64` rules out a draft, so that only one worker is started.
const STUCK: &str = "impl Solution { pub fn twice(n: i32) -> i32 { n as f64; loop { std::thread::park() } } }";

#[test]
fn three_atomic_saves_give_three_reruns_without_a_terminal() {
    let project = drill();
    let mut watch = Watch::start(project.write(MINE, RIGHT), &[], Stdio::null());
    watch.expect(PASSED);
    for (text, verdict) in [(WRONG, FAILED), (RIGHT, PASSED), (RIGHT, PASSED)] {
        save_atomically(&project, MINE, text);
        watch.expect(verdict);
    }
    assert_eq!(watch.text().matches("judge run ").count(), 4, "{}", watch.text());
    assert!(!watch.text().contains('\x1b'));
}

#[test]
fn it_follows_new_folders_and_changed_cases() {
    for options in [&[][..], &["--poll"]] {
        let project = drill();
        let mut watch = Watch::start(&project, options, Stdio::null());
        watch.expect("no solution here yet");
        project.write(MINE, RIGHT);
        watch.expect(PASSED);
        let cases = r#"{"extends": "twice", "cases": [{"name": "added", "input": [1], "expected": 3}]}"#;
        project.write("problems/twice.cases.json", cases);
        watch.expect(FAILED);
        project.write("problems/twice.cases.json", "{");
        watch.expect("twice.cases.json:1");
        fs::remove_file(project.path("problems/twice.cases.json")).unwrap();
        watch.expect(PASSED);
    }
}

#[test]
fn prints_on_passing_cases_are_mentioned_and_one_key_away() {
    let project = drill();
    project.write(MINE, RIGHT.replace("n * 2", "println!(\"got {n}\"); n * 2"));
    let mut watch = Watch::start(&project, &[], Stdio::piped());
    watch.expect("3 passing cases printed something").expect(PASSED).press("v").expect("got 617");
}

#[test]
fn a_save_cancels_a_stuck_run() {
    let project = drill();
    let mut watch = Watch::start(project.write("any.rs", STUCK), &["any.rs", "-p", "twice"], Stdio::null());
    let stuck = watch.stuck_worker();
    save_atomically(&project, "any.rs", RIGHT);
    watch.expect(PASSED);
    wait_for_death(stuck);
}

#[test]
fn keys_hint_submit_move_on_and_quit() {
    let project = drill();
    let mut watch = Watch::start(&project, &["twice"], Stdio::piped());
    watch.expect("Double `n`.").expect(&format!("Edit {MINE}"));
    watch
        .press("h")
        .expect("Think of pairs.")
        .press("h")
        .expect("Add it to itself.")
        .press("h")
        .expect("no more hints");
    save_atomically(&project, MINE, RIGHT);
    watch.expect(PASSED).press("s").expect("Solved.");
    assert_eq!(watch.text().matches("judge run ").count(), 1, "writing the starter is no save");
    watch.press("t").expect("judge stress").expect("Edit").press("p").expect("judge profile");
    watch.press("n").expect("Example 1").expect("Edit solutions/").press("n").expect("Example 1").press("q");
    assert_eq!(watch.process.wait().unwrap().code(), Some(0));
    assert_eq!(listed(&project, &["--status", "started"]).len(), 1, "the problem that was passed over is still new");
    assert_eq!(project.read(MINE), RIGHT);
    assert_eq!(project.read(".judge/history.jsonl").lines().count(), 1);
}

#[test]
fn a_list_and_a_language_choose_the_problems_and_their_files() {
    let project = drill();
    add_drill(&project, "again", "hard");
    project.write("solutions/two_sum/mine.rs", "// Started, and on no such list.");
    project.judge(&["watch", "--list", "dirlls"]).exits(2).says("no list `dirlls`");
    let mut watch = Watch::start(&project, &["--list", "drills", "--lang", "go"], Stdio::piped());
    watch.expect("Edit solutions/twice/mine.go").press("n").expect("Edit solutions/again/mine.go");
    watch.press("n").expect("No other problem");
}

#[test]
fn an_input_of_ones_own_is_tried_at_each_save_until_r() {
    let project = drill();
    project.write("solutions/twice/editorial.md", "Addition is enough.");
    let mut watch = Watch::start(project.write(MINE, RIGHT), &[], Stdio::piped());
    watch.expect(PASSED).press("i").expect("n = 2").press("n = 4444\n\n").expect("8888").expect("Each save now");
    save_atomically(&project, MINE, WRONG);
    watch.expect("4446").expect("Each save now").press("r").expect("619").expect(FAILED);
    // The letters of an input are no keys.
    watch.press("iquit\n\n").expect("cannot read the input").press("e").expect("Addition is enough.");
}

#[test]
fn on_a_terminal_an_input_is_echoed_and_ctrl_d_ends_it() {
    let project = drill();
    let (mut keyboard, device) = terminal();
    let before = modes(&device);
    let mut watch = Watch::start(project.write(MINE, RIGHT), &[], device.try_clone().unwrap());
    watch.expect(PASSED);
    keyboard.write_all(b"i").unwrap();
    watch.expect("Type or paste");
    assert_eq!(modes(&device), before);
    keyboard.write_all(b"n = 4444\n\x04").unwrap();
    watch.expect("8888").expect("Each save now");
    assert_ne!(modes(&device), before);
    keyboard.write_all(b"q").unwrap();
    assert_eq!(watch.process.wait().unwrap().code(), Some(0));
}

fn modes(device: &File) -> libc::tcflag_t {
    // SAFETY: the settings are plain numbers, which the call fills in.
    unsafe {
        let mut settings: libc::termios = std::mem::zeroed();
        assert_eq!(libc::tcgetattr(device.as_raw_fd(), &mut settings), 0);
        settings.c_lflag
    }
}

#[test]
fn every_exit_restores_the_terminal_and_leaves_no_child() {
    let project = drill();
    project.write(MINE, STUCK);
    for signal in [None, Some(libc::SIGINT), Some(libc::SIGTERM), Some(libc::SIGHUP), Some(libc::SIGKILL)] {
        let (mut keyboard, device) = terminal();
        let before = modes(&device);
        let mut watch = Watch::start(&project, &[], device.try_clone().unwrap());
        let stuck = watch.stuck_worker();
        assert_ne!(modes(&device), before);
        match signal {
            // SAFETY: the process is this test's child, and is not yet reaped.
            Some(signal) => _ = unsafe { libc::kill(watch.process.id() as i32, signal) },
            None => keyboard.write_all(b"q").unwrap(),
        }
        assert_eq!(watch.process.wait().unwrap().signal(), signal);
        wait_for_death(stuck);
        // Nothing can tidy up after SIGKILL.
        assert!(modes(&device) == before || signal == Some(libc::SIGKILL), "{signal:?}");
    }
}

#[test]
fn saving_a_neighbour_judges_the_solution_that_imports_it() {
    if !crate::languages::PYTHON.is_installed() {
        return;
    }
    for (folder, target) in [("solutions/twice", &[][..]), ("elsewhere", &["elsewhere/twice.py"])] {
        let project = drill();
        let helper = format!("{folder}/lib/helper.py");
        project.write(&format!("{folder}/twice.py"), "from lib.helper import double\ndef twice(n): return double(n)");
        let mut watch = Watch::start(project.write(&helper, "def double(n): return 2 * n"), target, Stdio::null());
        watch.expect(PASSED);
        save_atomically(&project, &helper, "def double(n): return -1");
        watch.expect(&format!("judge run {folder}/twice.py\n")).expect(FAILED);
    }
}
