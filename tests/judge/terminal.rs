//! A terminal of the test's own, and the progress bar that only a terminal gets.

use crate::harness::{Project, Ran};
use crate::running::{echo, echo_with};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::process::{Command, Stdio};

const ERASE_LINE: &str = "\r\x1b[K";

/// The keyboard's end and the program's end.
pub fn terminal() -> (File, File) {
    let (mut keyboard, mut device) = (0, 0);
    // SAFETY: the call fills in two new descriptors, which nothing else owns.
    unsafe {
        assert_eq!(
            libc::openpty(&mut keyboard, &mut device, std::ptr::null_mut(), std::ptr::null_mut(), std::ptr::null_mut()),
            0
        );
        (File::from_raw_fd(keyboard), File::from_raw_fd(device))
    }
}

/// What a command shows on a terminal of 80 by 24, with these keys as its standard input.
pub fn shown_on_terminal(command: &mut Command, keys: &str) -> String {
    let (mut screen, device) = terminal();
    let size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the call only reads the size.
    unsafe { libc::ioctl(device.as_raw_fd(), libc::TIOCSWINSZ, &size) };
    let mut judge = command.stdin(Stdio::piped()).stdout(device).spawn().unwrap();
    // The output ends only once the command no longer holds the terminal either.
    command.stdout(Stdio::null());
    judge.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
    let mut shown = Vec::new();
    _ = screen.read_to_end(&mut shown);
    judge.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

/// Two solutions, of which one outlasts the second that a bar waits for.
fn slow_class() -> Project {
    let project = echo(60_000, &[1]);
    let sleeper = echo_with("std::thread::sleep(std::time::Duration::from_millis(1600)); n");
    project.write("solutions/echo/slow.rs", &sleeper).write("solutions/echo/swift.rs", echo_with("n"));
    project.write("alice/echo.rs", sleeper).write("bob/echo.rs", echo_with("n"));
    project
}

/// What a command draws on a terminal that is its standard error, and what it prints.
fn drawn_and_printed(project: &Project, arguments: &[&str]) -> (String, Ran) {
    let (mut screen, device) = terminal();
    let judge = project.command(arguments).env("TERM", "xterm").stdout(Stdio::piped()).stderr(device).spawn().unwrap();
    let mut drawn = Vec::new();
    // Linux ends a terminal's output with an error.
    _ = screen.read_to_end(&mut drawn);
    (String::from_utf8(drawn).unwrap(), judge.wait_with_output().unwrap().into())
}

#[test]
fn slow_work_draws_a_bar_and_erases_it() {
    let project = slow_class();
    let mut commands = vec![(&["run"][..], "] judged "), (&["check"], "] checked 0 of 1")];
    if cfg!(target_os = "linux") {
        commands.push((&["grade", "alice", "bob"], "] graded "));
    }
    for (arguments, words) in commands {
        let (drawn, ran) = drawn_and_printed(&project, arguments);
        assert!(drawn.contains(words) && drawn.ends_with(ERASE_LINE), "{arguments:?} drew {drawn:?}");
        ran.exits(0).never_says(words);
    }
}

#[test]
fn a_log_gets_no_bar() {
    slow_class().judge(&["run"]).exits(0).never_says("] judged").never_says("\r");
}
