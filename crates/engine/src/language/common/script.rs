//! Builds a worker for an interpreted language: a cache entry that holds the driver, a copy of the solution as
//! `source`, copies of its neighbours in `neighbours/`, and its `CallPlan` as `plan.json`.
//!
//! With the argument `check`, a driver only parses the solution. If that fails, it prints
//! `{"line": …, "message": …}` and exits with 1.

use super::{BuildInputs, BuildJob, Spelling, Toolchain};
use crate::language::{CompileError, Tools};
use crate::process::{Program, Tool, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use judge_model::support::text::shortened;
use serde::Deserialize;
use std::path::Path;

const CHECK_SECONDS: u64 = 10;
const LONGEST_MESSAGE: usize = 4000;

pub struct Script<'a> {
    pub tools: &'a Tools,
    pub signature: &'a Signature,
    pub source: &'a Source,
    pub interpreter: &'a Toolchain,
    /// The name and text of each file. The first is the one to run.
    pub driver: &'a [(&'a str, &'a str)],
    /// How to start the interpreter. The driver's path is added to its arguments.
    pub program: Program,
    pub spelling: Spelling<'a>,
    /// Writes what is shown as expected, if the file lacks the entry.
    pub starter: fn(&Signature) -> String,
}

#[derive(Deserialize)]
struct SyntaxError {
    line: Option<u32>,
    message: String,
}

impl BuildJob for Script<'_> {
    type Libraries = ();

    fn inputs(&self) -> BuildInputs {
        let mut inputs = BuildInputs::new(self.interpreter);
        for argument in &self.program.arguments {
            inputs.add_flags(&argument.to_string_lossy());
        }
        for (name, text) in self.driver {
            inputs.add_file(name, text);
        }
        inputs.add_file("source", &self.source.text);
        inputs.add_neighbours(self.source);
        let plan = serde_json::to_string(&self.spelling.plan(self.signature)).expect("a plan is plain data");
        inputs.add_file("plan.json", &plan);
        inputs
    }

    fn libraries(&self) -> Result<()> {
        Ok(())
    }

    fn compile(&self, folder: &Path, _libraries: &()) -> Result<Result<(), ToolFailure>> {
        let mut worker = self.worker(folder);
        worker.arguments.push("check".into());
        let check = Tool {
            program: &worker.path,
            arguments: worker.arguments,
            readable: worker.readable,
            libraries: &[],
            folder,
            seconds: CHECK_SECONDS,
            reports_kill: |_| false,
        };
        check.run(&self.tools.sandbox, &self.tools.cancel)
    }

    fn diagnose(&self, _folder: &Path, _libraries: &(), output: String) -> Result<CompileError> {
        let last_line = output.lines().last().unwrap_or_default();
        let Ok(error) = serde_json::from_str::<SyntaxError>(last_line) else {
            return Err(self.interpreter.broken(ToolFailure::Refused(output)));
        };
        let message = shortened(&error.message, LONGEST_MESSAGE);
        let message = message.replacen(&self.program.source_alias, &self.source.path, 1);
        Ok(CompileError { message, line: error.line, may_be_machines: false })
    }

    /// There are too many ways to define a function to ask for more than its name, somewhere in the file.
    fn check_entry(&self) -> Result<(), CompileError> {
        let entry = match self.signature.round_trip() {
            Some((encoder, _)) => &encoder.name,
            None => self.signature.entry(),
        };
        let name = self.spelling.of(entry);
        // In LeetCode's JavaScript, `solution` takes an oracle and returns the entry, which has no name.
        let is_wrapped = self.signature.oracle().is_some() && self.spelling.defines("solution");
        if is_wrapped || contains_word(&self.source.text, &name) {
            return Ok(());
        }
        let starter = (self.starter)(self.signature);
        let message =
            format!("error: {} does not define `{name}`\nexpected:\n{}", self.source.path, starter.trim_end());
        Err(CompileError { message, line: None, may_be_machines: false })
    }

    fn worker(&self, folder: &Path) -> Program {
        let (main_file, _) = self.driver[0];
        let script = folder.join(main_file);
        let mut worker = self.program.clone();
        worker.arguments.push(script.clone().into());
        worker.script = Some(script);
        worker.readable.push(folder.into());
        worker.readable.push(worker.path.clone());
        worker
    }
}

fn contains_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + word.len()..];
        !before.ends_with(char::is_alphanumeric) && !super::is_word(after)
    })
}
