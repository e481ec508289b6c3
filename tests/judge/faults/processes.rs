//! No process runs on while the judge is stopped, or once it is gone.

use crate::languages::CPP;
use crate::running::{child_of, echo, echo_with, send_signal, wait_for_death, wait_until};
use std::process::Stdio;
use std::time::Duration;

fn is_stopped(process: &str) -> bool {
    std::fs::read_to_string(format!("{process}/status")).unwrap().contains("(stopped)")
}

#[test]
fn a_worker_stops_with_the_judge_and_the_pause_changes_no_verdict() {
    // The pause outlasts the limit of 2 s on the wall clock.
    let project = echo(500, &[1]);
    let dozer = "for _ in 0..100 { std::thread::sleep(std::time::Duration::from_millis(6)) } n";
    let mut command = project.write("mine.rs", echo_with(dozer)).command(&["run", "mine.rs"]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    let worker = wait_until(|| child_of(judge.id(), "/worker"));
    let judges_folder = format!("/proc/{}", judge.id());
    // No handler hears of this one, so what holds for it holds for Ctrl-Z.
    send_signal(&judges_folder, libc::SIGSTOP);
    wait_until(|| is_stopped(&worker).then_some(()));
    std::thread::sleep(Duration::from_millis(2100));
    send_signal(&judges_folder, libc::SIGCONT);
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_compilers_own_children_die_with_the_judge() {
    if !CPP.is_installed() || crate::languages::on_path("g++").is_none() {
        return;
    }
    let project = echo(2000, &[1]);
    let spin =
        "template <int N> constexpr long spin() { long s = N; for (int i = 0; i < 200000; i++) s += i; return s; }";
    let uses: String = (0..3000).map(|n| format!("static_assert(spin<{n}>());\n")).collect();
    project.write("echo.cpp", format!("{spin}\n{uses}int echo(int n) {{ return n; }}"));
    let mut judge = project.command(&["run", "echo.cpp"]).spawn().unwrap();
    let compiler = wait_until(|| {
        let driver = crate::running::child_where(judge.id(), |words| words.contains(&"unit.cpp"))?;
        child_of(driver.trim_start_matches("/proc/").parse().ok()?, "cc1plus")
    });
    // Stopped, it would never end by itself.
    send_signal(&compiler, libc::SIGSTOP);
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_for_death(&compiler);
}
