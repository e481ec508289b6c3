//! How to start a compiled Go worker, and how to read the report that Go prints when one dies.

use super::{ALIAS, DRIVER_FILE};
use crate::language::Mode;
use crate::process::{Ending, Program, STACK_OVERFLOW};
use std::path::Path;

/// How such a report starts. `runtime/crashes.go` handles a panic, unless it is in an initialiser or a goroutine.
const REPORT_STARTS: &[&str] = &[
    "runtime: goroutine stack exceeds",
    "runtime: out of memory: cannot",
    "unexpected fault address",
    "fatal error: ",
    "panic: ",
];

pub fn program(folder: &Path, mode: Mode) -> Program {
    // With more processors the collector would spend their time too, and the limit is on the sum.
    let mut environment = vec![("GOMAXPROCS".into(), "1".into())];
    if mode == Mode::Counting {
        environment.push(("GODEBUG".into(), "randautoseed=0".into()));
    }
    Program {
        environment,
        time_factor: 2.0,
        // The runtime's own tables, and garbage that it has not yet given back.
        extra_memory: 64 << 20,
        // Endless recursion takes this long to fill the stack, which Go copies each time that it grows.
        extra_seconds: 1,
        reports_memory: mode == Mode::Counting,
        death_report_starts: REPORT_STARTS,
        ..Program::new(folder.join("worker"), ALIAS, cause_of_death)
    }
}

fn cause_of_death(report: &str) -> Option<Ending> {
    let heading = report.lines().find(|line| line.starts_with("fatal error: ") || line.starts_with("panic: "))?;
    let fatal_error = heading.strip_prefix("fatal error: ").unwrap_or_default();
    if fatal_error.contains("out of memory") || fatal_error.contains("cannot allocate memory") {
        return Some(Ending::OverMemory(String::new()));
    }
    let cause = match fatal_error {
        STACK_OVERFLOW => format!("{STACK_OVERFLOW}: the recursion is too deep, or never ends"),
        "fault" => "segmentation fault: the solution used memory that is not its own".into(),
        _ => heading.into(),
    };
    let message = match innermost_place(report) {
        Some(place) => format!("{place}: {cause}"),
        None => cause,
    };
    Some(Ending::Crash { message, call: None })
}

/// Each frame has two lines: `main.fill(0x1)`, and then `\tsolution.go:12 +0x1d`.
fn innermost_place(report: &str) -> Option<&str> {
    let frames = report.lines().zip(report.lines().skip(1));
    let mut places = frames.filter(|(function, _)| function.starts_with("main.")).map(|(_, place)| place.trim());
    let place = places.find(|place| !place.starts_with(DRIVER_FILE) && !place.starts_with('<'))?;
    place.split(" +0x").next()?.split(" fp=0x").next()
}
