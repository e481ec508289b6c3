//! The `judge` command: the command line, the reporters and the bundled content. ARCHITECTURE.md is the map.

// Drivers say `::judge::runtime` and `::judge::solutions`, whether they are linked in here or compiled on demand.
extern crate self as judge;
use judge_runtime as runtime;

mod catalogue;
mod commands;
mod report;
#[path = "../solutions/mod.rs"]
mod solutions;

use judge_engine::language::LINKED_WORKER_FLAG;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LINKED_WORKER_FLAG) {
        let path = arguments.next().unwrap_or_default();
        return catalogue::serve_linked(&path.to_string_lossy());
    }
    ExitCode::from(commands::main() as u8)
}
