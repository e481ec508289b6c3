//! `watch`, through pipes and on a terminal of the test's own.

use super::{MINE, RIGHT, WRONG, drill, listed};
use crate::harness::Project;
use crate::running::{child_of, wait_for_death, wait_until};
use crate::terminal::terminal;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// Only a broken `watch` is ever waited for this long.
const PATIENCE: Duration = Duration::from_secs(120);
const PASSED: &str = "Press s to submit";
const FAILED: &str = "0 of 1 accepted";
const STUCK: &str = "impl Solution { pub fn twice(n: i32) -> i32 { loop { std::thread::park() } } }";

struct Watch {
    process: Child,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
    /// How much of `seen` has been expected.
    used: usize,
}

impl Watch {
    fn start(project: &Project, arguments: &[&str], keys: impl Into<Stdio>) -> Self {
        let ((mut reader, writer), (sender, output)) = (io::pipe().unwrap(), channel());
        let mut command = project.command(&[&["watch"], arguments].concat());
        let process = command.stdin(keys).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { process, output, seen: Vec::new(), used: 0 }
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = memchr::memmem::find(&self.seen[self.used..], text.as_bytes()) {
                self.used += at + text.len();
                return self;
            }
            let Ok(more) = self.output.recv_timeout(PATIENCE) else { panic!("no {text:?} in\n{}", self.text()) };
            self.seen.extend(more);
        }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.seen).into_owned()
    }

    fn press(&mut self, key: &str) -> &mut Self {
        self.process.stdin.as_ref().unwrap().write_all(key.as_bytes()).unwrap();
        self
    }

    /// The worker's folder in /proc, once it is running.
    fn stuck_worker(&self) -> String {
        wait_until(|| child_of(self.process.id(), "/worker"))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn save_atomically(project: &Project, path: &str, text: &str) {
    let aside = format!("{path}.tmp");
    fs::rename(project.write(&aside, text).path(&aside), project.path(path)).unwrap();
}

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
    wait_for_death(&stuck);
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
        wait_for_death(&stuck);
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
