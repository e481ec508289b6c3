//! TypeScript: `tsc` checks a solution and turns it into JavaScript, which then runs on JavaScript's driver.

mod adapt;
mod compile;
mod compiler;
mod declarations;
mod diagnostics;
mod outline;
mod signature_check;
mod starter;

use super::common::{self, Script, Spelling, tokens};
use super::javascript::{self, Driver, JavaScript, NODE, RESERVED, SYNTAX, imports};
use super::{Built, Counting, Folder, Language, Mode, Tools, Typing};
use anyhow::Result;
use compiler::Compiler;
use judge_model::problem::{Signature, Source};

pub struct TypeScript;

/// What an import that has no ending may mean, the likeliest first.
const IMPORTED_ENDINGS: &[&str] = &["ts", "mts", "cts", "js", "mjs", "cjs", "d.ts"];

impl Language for TypeScript {
    fn name(&self) -> &'static str {
        "typescript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["ts", "mts", "cts"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        javascript::definitions(text, defined_names(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("function answer(n: number): number {{ return n + {addend}; }}\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        javascript::departures(signature, text, defined_names(text))
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        imports::imported_files(name, text, folder, IMPORTED_ENDINGS)
    }

    fn takes_as_neighbour(&self, extension: &str) -> bool {
        IMPORTED_ENDINGS.contains(&extension)
    }

    fn typing(&self) -> &'static Typing {
        JavaScript.typing()
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        JavaScript.missing_libraries(tools)
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        JavaScript.install_libraries(tools)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        javascript::build_for(mode, || match build(tools, signature, source)? {
            // As in the other languages, a neighbour cannot spoil a file that can do without it.
            Built::Failed(_) if !source.neighbours.is_empty() && imports::needs_only_nodes(&source.text) => {
                build(tools, signature, &source.without_neighbours())
            }
            built => Ok(built),
        })
    }

    fn counting(&self) -> Counting {
        JavaScript.counting()
    }

    fn is_on_path(&self) -> bool {
        compiler::TSC.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(format!("{}, on {}", Compiler::find(tools)?.tsc.description(), NODE.find(tools)?.version()))
    }
}

fn build(tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
    let compiler = Compiler::find(tools)?;
    let driver = Driver::new(source, IMPORTED_ENDINGS);
    let script = Script {
        tools,
        signature,
        source,
        interpreter: &compiler.node,
        driver: &driver.files(),
        program: javascript::program(tools, &compiler.node),
        spelling: Spelling { reserved: &RESERVED, defined: defined_names(&source.text) },
        starter: starter::entry,
    };
    common::build(tools, source, &compile::Job::new(script, &compiler))
}

/// The file's functions and classes: those that JavaScript would have, and those whose types hide them.
fn defined_names(text: &str) -> Vec<&str> {
    let mut names = javascript::defined_names(text);
    names.extend(outline::typed_functions(&tokens(text, &SYNTAX)));
    names
}

/// Whether a file only declares types, as `nodes.d.ts` does. It is no solution, and `tsc` makes nothing of it.
pub fn is_declaration_file(name: &str) -> bool {
    [".d.ts", ".d.mts", ".d.cts"].iter().any(|ending| name.ends_with(ending))
}
