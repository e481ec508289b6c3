//! `debug`. A script stands in for the debugger, so that none need be installed.

use super::{RIGHT, WRONG, drill};
use crate::harness::{Project, Ran};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const AWKWARD: &str = "solutions/twice/it's $(mine).rs";

/// Prints its arguments, and starts the worker as gdb's `run` does.
const DEBUGGER: &str = r#"#!/bin/sh
for word; do
    printf '%s\n' "$word"
    case $word in 'set args '*) arguments=${word#set args } ;; esac
done
eval "\"\$word\" $arguments"
"#;

fn debugged(project: &Project, arguments: &[&str]) -> Ran {
    let mut judge = project.command(&[&["debug", "--print"], arguments].concat());
    let command = Ran::of(&mut judge, "").exits(0).stdout.clone();
    for name in ["bin/gdb", "bin/rust-gdb"] {
        project.write(name, DEBUGGER);
        std::fs::set_permissions(project.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    Ran::of(Command::new("/bin/sh").args(["-c", &command]).env("PATH", project.path("bin")), "")
}

#[test]
fn the_printed_command_runs_the_chosen_case() {
    let project = drill();
    project.write(AWKWARD, format!("// fn twice(n) is below.\n{WRONG}"));
    let table: [(&[&str], &str); 4] = [
        (&[], " 619\n"),
        (&["--case", "two"], " 4\n"),
        (&["--case", "secret"], " 4323\n"),
        (&["--input", "[7]"], " 9\n"),
    ];
    for (choice, answer) in table {
        let ran = debugged(&project, &[&["twice"], choice].concat());
        ran.exits(0).says(&format!("{AWKWARD}:3\n"));
        assert!(ran.stdout.ends_with(answer), "{ran:?}");
    }
}

#[test]
fn it_needs_one_solution_that_compiles_and_a_known_case() {
    let project = drill();
    project.write("solutions/twice/a.rs", RIGHT).write("solutions/twice/b.rs", RIGHT.replace("n * 2", "m"));
    project.judge(&["debug", "twice", "--print"]).exits(2).says("name one of");
    project.judge(&["debug", "solutions/twice/b.rs", "--print"]).exits(1).says("b.rs:3");
    project.judge(&["debug", "solutions/twice/a.rs", "--case", "mamy", "--print"]).exits(2).says("`many`");
}
