//! Rust: a solution is either linked into the judge already, or compiled on demand.

mod adapt;
mod compile;
mod crates;
mod diagnostics;
mod driver;
mod items;
mod mutants;
mod rules_driver;
mod starter;
mod toolchain;

pub use driver::PRELUDE as RUST_PRELUDE;
pub use rules_driver::defined_rules;

use super::{Built, Language, Mode, Mutant, Tools};
use crate::problem::{Content, Document, Signature, Source, bundled_file, folder_name};
use crate::process::{Ending, Program};
use crate::solutions::Registered;
use crate::support::unable;
use anyhow::Result;

pub struct Rust;
pub static RUST: Rust = Rust;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.rs";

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
        match linked(signature, source).filter(|_| mode == Mode::Judged) {
            Some(path) => linked_program(path),
            None => compile::solution(tools, signature, source, mode),
        }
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
    match linked(signature, source) {
        Some(path) => linked_program(path),
        None => compile::rules(tools, signature, source),
    }
}

fn registered(path: &str) -> Option<&'static Registered> {
    inventory::iter::<Registered>().find(|registered| registered.path == path)
}

/// Makes this process the worker of a linked file. It returns only if there is none.
pub fn serve_linked(path: &str) {
    if let Some(registered) = registered(path) {
        crate::runtime::serve(registered.answer)
    }
}

/// The linked file that has this very text, and was built for this very signature.
fn linked(signature: &Signature, source: &Source) -> Option<&'static str> {
    let path = registered(source.bundled_path()?)?.path;
    let folder = path.strip_prefix("problems/rules/").or(path.strip_prefix("solutions/"))?.split(['/', '.']).next()?;
    let heading = crate::problem::BUNDLED_PROBLEMS.iter().find(|heading| folder_name(heading.id) == folder)?;
    let Content::Problem(file) = Document::parse(heading.path.into(), Ok(bundled_file(heading.path)?)).content else {
        return None;
    };
    let built_for = file.function.map(Signature::Function).or(file.class.map(Signature::Class))?;
    (built_for == *signature).then_some(path)
}

fn linked_program(path: &str) -> Result<Built> {
    let judge =
        std::env::current_exe().map_err(|error| unable(format!("cannot find the judge's own file: {error}")))?;
    let arguments = vec!["__worker".into(), path.into()];
    Ok(Built::Ready(Program { arguments, ..Program::new(judge, path, cause_of_death) }))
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
