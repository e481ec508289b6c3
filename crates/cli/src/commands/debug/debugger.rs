//! The command line that starts gdb or lldb, with breakpoints where the solution begins.

use anyhow::{Result, ensure};
use judge_engine::process::Program;
use judge_engine::workspace::Solution;
use judge_model::problem::{Signature, name_key};
use judge_model::support::files::find_on_path;
use judge_model::support::text::{printable, shell_word};
use judge_runtime::{REPLY_FD, REQUEST_FD};
use std::path::Path;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Debugger {
    Gdb,
    Lldb,
}

impl Debugger {
    /// The debugger's name, and then its arguments.
    pub fn command(self, solution: &Solution, worker: &Program, request_file: &Path) -> Result<Vec<String>> {
        let target = Target {
            source: plain_path(&std::path::absolute(&solution.source.path)?)?,
            breakpoints: entry_lines(solution),
            worker: plain_path(&worker.path)?,
            shell_arguments: shell_arguments(worker, request_file),
        };
        let mut command = vec![self.program(solution)];
        command.extend(match self {
            Self::Gdb => target.gdb_arguments(),
            Self::Lldb => target.lldb_arguments(),
        });
        Ok(command)
    }

    /// Rust's wrapper teaches the debugger to print a `Vec` or a `String`.
    fn program(self, solution: &Solution) -> String {
        let plain = match self {
            Self::Gdb => "gdb",
            Self::Lldb => "lldb",
        };
        let wrapper = format!("{}-{plain}", solution.language.name());
        let wrapper_can_run = find_on_path(&wrapper).is_some() && find_on_path(plain).is_some();
        if wrapper_can_run { wrapper } else { plain.into() }
    }
}

/// What either debugger must be told.
struct Target {
    source: String,
    /// Lines of the source.
    breakpoints: Vec<usize>,
    worker: String,
    /// What follows the worker's path in a shell's command.
    shell_arguments: String,
}

impl Target {
    fn gdb_arguments(&self) -> Vec<String> {
        // gdb takes an apostrophe in a bare path, but not between quotes.
        let source = if self.source.contains('\'') { self.source.clone() } else { format!("\"{}\"", self.source) };
        let mut steps: Vec<String> = self.breakpoints.iter().map(|line| format!("break {source}:{line}")).collect();
        steps.push(format!("set args {}", self.shell_arguments));
        steps.push("run".into());

        let mut arguments = each_after("-ex", steps);
        arguments.extend(["-q".into(), self.worker.clone()]);
        arguments
    }

    /// lldb cannot redirect the worker's descriptors, so it starts a shell that does.
    fn lldb_arguments(&self) -> Vec<String> {
        let mut steps = Vec::new();
        for line in &self.breakpoints {
            steps.push(format!("breakpoint set --file \"{}\" --line {line}", self.source));
        }
        steps.push("settings set target.process.stop-on-exec false".into());
        steps.push("run".into());

        let script = format!("exec {} {}", shell_word(&self.worker), self.shell_arguments);
        let mut arguments = each_after("-o", steps);
        arguments.extend(["--".into(), "/bin/sh".into(), "-c".into(), script]);
        arguments
    }
}

fn each_after(flag: &str, values: Vec<String>) -> Vec<String> {
    values.into_iter().flat_map(|value| [flag.into(), value]).collect()
}

fn plain_path(path: &Path) -> Result<String> {
    let path = path.to_string_lossy().into_owned();
    let is_plain = printable(&path) == path && !path.contains(['"', '\\', '`', '\n', '\t']);
    ensure!(is_plain, "a debugger's commands cannot name {path:?}; use a plainer path");
    Ok(path)
}

/// The shell opens the request anew for each `run`, so the case can be started again.
fn shell_arguments(worker: &Program, request_file: &Path) -> String {
    let mut words: Vec<String> = worker.arguments.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
    words.push(format!("{REQUEST_FD}<{}", shell_word(&request_file.to_string_lossy())));
    words.push(format!("{REPLY_FD}>&1"));
    words.join(" ")
}

/// The line on which the function, or each method of a class, is defined. Lines are counted from 1.
fn entry_lines(solution: &Solution) -> Vec<usize> {
    let names = match &solution.problem.signature {
        Signature::Function(function) => vec![&function.name],
        Signature::Class(class) => class.methods.iter().map(|method| &method.name).collect(),
    };
    let mut numbers = Vec::new();
    for name in names {
        if let Some(index) = solution.source.text.lines().position(|line| defines(line, name)) {
            numbers.push(index + 1);
        }
    }
    numbers
}

/// A definition has a keyword or a type, then the name, then `(`. A comment or a call has `/`, `.` or `=` before that.
fn defines(line: &str, function: &str) -> bool {
    let Some((before_bracket, _)) = line.split_once('(') else { return false };
    if before_bracket.contains(['/', '.', '=']) {
        return false;
    }
    let words: Vec<&str> = before_bracket.split_whitespace().collect();
    matches!(words[..], [_, .., name] if name_key(name) == name_key(function))
}
