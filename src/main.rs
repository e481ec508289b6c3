//! The `judge` command: it gathers the bundled content, and hands it to the command line in `crates/cli`.
//! ARCHITECTURE.md is the map.

// Drivers say `::judge::runtime` and `::judge::solutions`, whether they are linked in here or compiled on demand.
extern crate self as judge;
use judge_runtime as runtime;

mod bundle;
#[path = "../solutions/mod.rs"]
mod solutions;
mod wheel;

use judge_engine::language::LINKED_WORKER_FLAG;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LINKED_WORKER_FLAG) {
        let path = arguments.next().unwrap_or_default();
        return bundle::serve_linked(&path.to_string_lossy());
    }
    if let Some(path) = wheel::path_with_its_python() {
        // SAFETY: no other thread has started, so none can be reading the environment.
        unsafe { std::env::set_var("PATH", path) };
    }
    ExitCode::from(judge_cli::main(bundle::content()) as u8)
}
