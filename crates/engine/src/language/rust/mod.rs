//! Rust: a solution is either linked into the judge already, or compiled on demand.

mod adapt;
mod compile;
mod crates;
mod diagnostics;
mod items;
mod modules;
mod mutants;
mod runtime;
mod starter;
mod toolchain;

use super::common::build_alone_first;
use super::{Built, CrashCause, Folder, Language, Mode, Mutant, RulesLanguage, Tools};
use crate::process::{Ending, Program, STACK_OVERFLOW};
use anyhow::Result;
use heck::ToSnakeCase;
use judge_model::driver::{Spelling, defined_rules};
use judge_model::problem::{Signature, Source};
use judge_model::support::machine_error;
use toolchain::Rustc;

pub struct Rust;
pub static RUST: Rust = Rust;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.rs";
/// The file beside it that holds the driver.
const DRIVER_FILE: &str = "driver.rs";

/// With this argument and a path, the judge's binary must become the worker of that linked file.
pub const LINKED_WORKER_FLAG: &str = "__worker";

/// Words in a crash's message that already give its cause.
const EVIDENT_CAUSES: [&str; 3] = ["not yet implemented", STACK_OVERFLOW, "without an answer"];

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

    fn probe(&self, addend: i32) -> String {
        format!("impl Solution {{ pub fn answer(n: i32) -> i32 {{ n + {addend} }} }}\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        let Spelling { owner, functions, .. } = adapt::adapt(text, signature).spelling;
        let mut clauses = Vec::new();
        for (name, spelled) in functions {
            let usual = name.to_snake_case();
            // One of LeetCode's starters with an oracle keeps the problem's own spelling.
            let is_leetcodes = signature.oracle().is_some() && spelled == name;
            if spelled.trim_start_matches("r#") != usual && !is_leetcodes {
                clauses.push(format!("it has `{spelled}` for `{usual}`"));
            }
        }
        if signature.function().is_some() && owner.is_some_and(|owner| owner != "Solution") {
            clauses.push("its code is not in `impl Solution`".into());
        }
        clauses
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(crates::unbuilt(tools, &Rustc::find(tools)?).iter().map(|offered| offered.name).collect())
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        let rustc = Rustc::find(tools)?;
        for offered in crates::unbuilt(tools, &rustc) {
            crates::build(tools, &rustc, &offered)?;
        }
        Ok(())
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        modules::needed_files(name, text, folder)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        let compile =
            || build_alone_first(tools, signature, source, |source| compile::solution(tools, signature, source, mode));
        // A linked file is built only as LeetCode builds it, and with its problem's usual driver.
        if !matches!(mode, Mode::Judged | Mode::Draft) || adapt::needs_own_nodes(&source.text, signature) {
            return compile();
        }
        match linked_program(tools, signature, source) {
            Some(_) if mode == Mode::Draft => Ok(Built::Unsupported),
            Some(program) => Ok(Built::Ready(program)),
            None => compile().map_err(|error| explain_missing_rustc(error, tools, source)),
        }
    }

    fn crash_cause(&self, message: &str) -> CrashCause {
        let last_part = message.rsplit(": ").next().unwrap_or(message);
        if last_part.ends_with("with overflow") {
            return CrashCause::Overflow(last_part.into());
        }
        if EVIDENT_CAUSES.iter().any(|words| message.contains(words)) {
            return CrashCause::Evident;
        }
        CrashCause::Unknown
    }

    fn for_rules(&self) -> Option<&dyn RulesLanguage> {
        Some(self)
    }

    fn mutants(&self, text: &str) -> Vec<Mutant> {
        mutants::mutants(text)
    }

    fn is_on_path(&self) -> bool {
        toolchain::RUSTC.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(Rustc::find(tools)?.description())
    }
}

impl RulesLanguage for Rust {
    fn defined_rules(&self, text: &str) -> Vec<&'static str> {
        defined_rules(text)
    }

    fn looks_like_solution(&self, text: &str) -> bool {
        text.contains("impl ")
    }

    fn build_rules(&self, tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
        if let Some(program) = linked_program(tools, signature, source) {
            return Ok(Built::Ready(program));
        }
        let built = compile::rules(tools, signature, source);
        built.map_err(|error| explain_missing_rustc(error, tools, source))
    }
}

/// Someone who writes another language would not know why the judge asks for rustc. Other errors stay as they are.
fn explain_missing_rustc(error: anyhow::Error, tools: &Tools, source: &Source) -> anyhow::Error {
    let feature_would_link_it = tools.catalogue.ships(source) && !source.path.contains("/wrong/");
    if !feature_would_link_it || toolchain::RUSTC.on_path().is_some() {
        return error;
    }
    machine_error(format!(
        "the bundled {} is written in Rust, so it needs rustc, or a judge built with `--features linked-catalogue`\n\
         {error:#}",
        source.path
    ))
}

/// The judge itself, if this very file is linked into it.
fn linked_program(tools: &Tools, signature: &Signature, source: &Source) -> Option<Program> {
    let path = tools.catalogue.linked_copy_of(source, signature)?;
    let judge = std::env::current_exe().ok()?;
    // A rebuild or an update may have removed the binary while `watch` runs.
    if !judge.is_file() {
        return None;
    }
    let arguments = vec![LINKED_WORKER_FLAG.into(), path.into()];
    let built_as = format!("{}/{path}", tools.catalogue.checkout);
    Some(Program { arguments, ..Program::new(judge, &built_as, cause_of_death) })
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    for line in prints.lines().rev().take(3) {
        if line.contains("has overflowed its stack") {
            let message = format!("{STACK_OVERFLOW}: the recursion is too deep, or never ends");
            return Some(Ending::Crash { message, call: None });
        }
        if line.contains("memory allocation of") {
            return Some(Ending::OverMemory(String::new()));
        }
    }
    None
}
