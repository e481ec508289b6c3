//! The only place that writes to standard output and standard error.

use crate::support::text::printable;
use crate::support::{Exit, Trouble};
use colored::Colorize;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static OUTPUT_LOST: AtomicBool = AtomicBool::new(false);
static PROGRESS_SHOWN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// The flag wins, then NO_COLOR, then CLICOLOR_FORCE; else only a terminal has colour.
pub fn choose_color(choice: Color) {
    let set = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let forced = set("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let by_default = set("NO_COLOR").is_none() && (forced || io::stdout().is_terminal());
    colored::control::set_override(choice == Color::Always || (choice == Color::Auto && by_default));
}

pub fn width() -> usize {
    let chosen = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || {
        io::stdout()
            .is_terminal()
            .then(|| crossterm::terminal::window_size().ok())
            .flatten()
            .map(|size| size.columns.into())
    };
    chosen.or_else(measured).filter(|&columns| columns > 0).unwrap_or(100).clamp(20, 1000)
}

/// Takes text that a reporter has made safe. A closed pipe only means that the reader has seen enough.
pub fn print(text: &str) {
    progress("");
    let mut out = io::stdout().lock();
    if let Err(failure) = out.write_all(text.as_bytes()).and_then(|()| out.flush())
        && failure.kind() != io::ErrorKind::BrokenPipe
        && !OUTPUT_LOST.swap(true, Relaxed)
    {
        error(&Trouble { exit: Exit::Unable, message: format!("cannot write to standard output: {failure}") });
    }
}

/// The exit code that printing itself has earned.
pub fn exit() -> Exit {
    if OUTPUT_LOST.load(Relaxed) { Exit::Unable } else { Exit::Accepted }
}

fn labelled(label: colored::ColoredString, message: &str) {
    progress("");
    let label = if io::stderr().is_terminal() { label } else { label.clear() };
    _ = writeln!(io::stderr(), "{label} {}", printable(message));
}

pub fn error(trouble: &Trouble) -> Exit {
    labelled("error:".red().bold(), &trouble.message);
    trouble.exit
}

pub fn warn(message: &str) {
    labelled("warning:".yellow().bold(), message);
}

pub fn note(message: &str) {
    labelled("note:".cyan(), message);
}

/// A line on a terminal that the next one replaces. An empty one clears it.
pub fn progress(line: &str) {
    if (PROGRESS_SHOWN.swap(!line.is_empty(), Relaxed) || !line.is_empty()) && io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r\x1b[K{line}");
    }
}
