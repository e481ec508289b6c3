//! Rust: a solution is either linked into the judge already, or compiled on demand.

mod adapt;
mod compile;
mod crates;
mod diagnostics;
mod items;
mod mutants;
mod starter;
mod toolchain;

use super::{Built, CrashCause, Language, Mode, Mutant, Tools};
use crate::process::{Ending, Program};
use anyhow::Result;
use judge_model::problem::{Signature, Source};

pub struct Rust;
pub static RUST: Rust = Rust;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.rs";

/// With this argument and a path, the judge's binary must become the worker of that linked file.
pub const LINKED_WORKER_FLAG: &str = "__worker";

impl Language for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        items::definitions(text)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self) -> &'static str {
        "impl Solution { pub fn answer(n: i32) -> i32 { n + 1 } }\n"
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        match linked_program(tools, signature, source) {
            Some(program) if mode == Mode::Judged => Ok(Built::Ready(program)),
            _ => compile::solution(tools, signature, source, mode),
        }
    }

    fn crash_cause(&self, message: &str) -> CrashCause {
        let last_part = message.rsplit(": ").next().unwrap_or(message);
        if last_part.ends_with("with overflow") {
            return CrashCause::Overflow(last_part.into());
        }
        let evident = ["not yet implemented", "stack overflow", "without an answer"];
        if evident.iter().any(|words| message.contains(words)) { CrashCause::Evident } else { CrashCause::Unknown }
    }

    fn mutants(&self, text: &str) -> Vec<Mutant> {
        mutants::mutants(text)
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        let found = toolchain::Toolchain::find(tools)?;
        Ok(format!("{} in {}", found.version, found.sysroot.display()))
    }
}

pub fn build_rules(tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
    match linked_program(tools, signature, source) {
        Some(program) => Ok(Built::Ready(program)),
        None => compile::rules(tools, signature, source),
    }
}

/// The judge itself, if this very file is linked into it.
fn linked_program(tools: &Tools, signature: &Signature, source: &Source) -> Option<Program> {
    let path = tools.catalogue.linked_copy_of(source, signature)?;
    // A rebuild or an update may have removed the binary while `watch` runs.
    let judge = std::env::current_exe().ok().filter(|judge| judge.is_file())?;
    let arguments = vec![LINKED_WORKER_FLAG.into(), path.into()];
    let built_as = format!("{}/{path}", tools.catalogue.checkout);
    Some(Program { arguments, ..Program::new(judge, &built_as, cause_of_death) })
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    let last_words = prints.lines().rev().take(3);
    last_words.into_iter().find_map(|line| match line {
        _ if line.contains("has overflowed its stack") => Some(Ending::Crash {
            message: "stack overflow: the recursion is too deep, or never ends".into(),
            call: None,
        }),
        _ if line.contains("memory allocation of") => Some(Ending::OverMemory(String::new())),
        _ => None,
    })
}
