//! The only place that writes to standard output and standard error.

mod progress_bar;

pub use progress_bar::ProgressBar;

use colored::{ColoredString, Colorize};
use judge_model::support::text::printable;
use judge_model::support::{Exit, JudgeError};
use progress_bar::without_bar;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const USUAL_WIDTH: usize = 100;

static OUTPUT_LOST: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// The flag wins, then NO_COLOR, then CLICOLOR_FORCE. Else only a terminal has colour, if it wants it.
pub fn choose_color(choice: Color) {
    let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_unwanted =
        variable("CLICOLOR").is_some_and(|value| value == "0") || variable("TERM").is_some_and(|term| term == "dumb");
    let has_color = match choice {
        Color::Always => true,
        Color::Never => false,
        Color::Auto => variable("NO_COLOR").is_none() && (is_forced || (io::stdout().is_terminal() && !is_unwanted)),
    };
    colored::control::set_override(has_color);
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

pub fn width() -> usize {
    let chosen = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    match chosen.or_else(|| terminal_width(io::stdout())) {
        None | Some(0) => USUAL_WIDTH,
        Some(columns) => columns.clamp(20, 1000),
    }
}

/// The rows of the terminal, if standard output is one.
pub fn height() -> Option<usize> {
    let rows = rustix::termios::tcgetwinsize(io::stdout()).ok()?.ws_row;
    (rows > 0).then_some(rows.into())
}

fn terminal_width(stream: impl std::os::fd::AsFd) -> Option<usize> {
    rustix::termios::tcgetwinsize(stream).ok().map(|size| size.ws_col.into())
}

/// Takes text that a reporter has made safe. A closed pipe only means that the reader has seen enough.
pub fn print(text: &str) {
    let written = without_bar(|| {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    });
    if let Err(failure) = written
        && failure.kind() != io::ErrorKind::BrokenPipe
        && !OUTPUT_LOST.swap(true, Relaxed)
    {
        error(&JudgeError { exit: Exit::MachineError, message: format!("cannot write to standard output: {failure}") });
    }
}

/// Whether the reader of a pipe has gone, as after `judge watch | head`.
pub fn is_abandoned() -> bool {
    let output = io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::OUT)];
    _ = poll(&mut watched, Some(&Timespec::default()));
    // Not any news: macOS calls a terminal invalid here.
    watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// The exit code that printing itself has earned.
pub fn exit() -> Exit {
    if OUTPUT_LOST.load(Relaxed) { Exit::MachineError } else { Exit::Accepted }
}

fn labelled(label: ColoredString, message: &str) {
    let label = if io::stderr().is_terminal() { label } else { label.clear() };
    _ = without_bar(|| writeln!(io::stderr(), "{label} {}", printable(message)));
}

pub fn error(error: &JudgeError) -> Exit {
    labelled("error:".red().bold(), &error.message);
    error.exit
}

pub fn warn(message: &str) {
    labelled("warning:".yellow().bold(), message);
}

pub fn note(message: &str) {
    labelled("note:".cyan(), message);
}
