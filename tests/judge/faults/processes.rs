//! No process runs on while the judge is stopped, or once it is gone.

use crate::children::{child_of, child_where, send_signal, wait_for_death, wait_for_stop, wait_until};
use crate::languages::CPP;
use crate::running::{ENDLESS, echo, echo_with};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn no_worker_outlives_the_judge() {
    let project = echo(600_000, &[1]);
    project.write("mine.rs", echo_with(ENDLESS));
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let mut command = project.command(&["run", "mine.rs"]);
        // SAFETY: `signal` is safe after a fork. A test that runs in the background inherits an ignored SIGINT.
        unsafe { command.pre_exec(|| Ok(_ = libc::signal(libc::SIGINT, libc::SIG_DFL))) };
        let mut judge = command.spawn().unwrap();
        let worker = wait_until(|| child_of(judge.id(), "/worker"));
        send_signal(judge.id(), signal);
        judge.wait().unwrap();
        wait_for_death(worker);
    }
}

#[test]
fn a_worker_stops_with_the_judge_and_the_pause_changes_no_verdict() {
    // The pause outlasts the limit of 2 s on the wall clock.
    let project = echo(500, &[1]);
    let dozer = "for _ in 0..100 { std::thread::sleep(std::time::Duration::from_millis(6)) } n";
    let mut command = project.write("mine.rs", echo_with(dozer)).command(&["run", "mine.rs"]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    let worker = wait_until(|| child_of(judge.id(), "/worker"));
    // No handler hears of this one, so what holds for it holds for Ctrl-Z.
    send_signal(judge.id(), libc::SIGSTOP);
    wait_for_stop(worker);
    std::thread::sleep(Duration::from_millis(2100));
    send_signal(judge.id(), libc::SIGCONT);
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_compilers_own_children_die_with_the_judge() {
    // On macOS `g++` is Clang, which has no such child.
    if cfg!(target_os = "macos") || !CPP.is_installed() || crate::languages::on_path("g++").is_none() {
        return;
    }
    let project = echo(2000, &[1]);
    let spin =
        "template <int N> constexpr long spin() { long s = N; for (int i = 0; i < 200000; i++) s += i; return s; }";
    let uses: String = (0..3000).map(|n| format!("static_assert(spin<{n}>());\n")).collect();
    project.write("echo.cpp", format!("{spin}\n{uses}int echo(int n) {{ return n; }}"));
    let mut judge = project.command(&["run", "echo.cpp"]).spawn().unwrap();
    let compiler = wait_until(|| {
        let driver = child_where(judge.id(), |words| words.iter().any(|word| word == "unit.cpp"))?;
        child_of(driver, "cc1plus")
    });
    // Stopped, it would never end by itself.
    send_signal(compiler, libc::SIGSTOP);
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_for_death(compiler);
}
