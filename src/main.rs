//! The `judge` command. ARCHITECTURE.md is the map.

// Drivers name the runtime `::judge`, whether they are linked in here or compiled on demand.
extern crate self as judge;

mod cache;
mod commands;
mod grading;
mod history;
mod import;
mod inputs;
mod judging;
mod language;
mod problem;
mod process;
mod report;
#[allow(dead_code, reason = "drivers that are compiled on demand use the rest")]
mod runtime;
#[path = "../solutions/mod.rs"]
mod solutions;
mod support;
mod value;
mod workspace;

fn main() -> std::process::ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == "__worker") {
        language::serve_linked(&arguments.next().unwrap_or_default().to_string_lossy());
    }
    (commands::main() as u8).into()
}
