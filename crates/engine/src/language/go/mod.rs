//! Go: the compiler and the linker are called directly, against packages that are built once into the cache.
//!
//! `source/` reads a file. `selection.rs` chooses what is compiled of it, `imports.rs` what it imports, and `adapt.rs`
//! writes the result. `driver.rs` writes the code that calls it, with the help of the Go in `runtime/`.

mod adapt;
mod codecs;
mod compile;
mod counting;
mod diagnostics;
mod driver;
mod entry;
mod foreign;
mod imports;
mod libraries;
mod neighbours;
mod packages;
mod runtime;
mod selection;
mod source;
mod starter;
mod supplied;
mod toolchain;
mod worker;

use super::common::{build_alone_first, build_together_first, name_keys};
use super::{Built, Folder, Language, Mode, Tools, Typing};
use anyhow::Result;
use entry::Spelling;
use judge_model::problem::{Signature, Source};
use source::{GoFile, Kind};

pub struct Go;

/// What messages call a user's file.
const ALIAS: &str = "solution.go";
/// `runtime/crashes.go` knows this name too.
const DRIVER_FILE: &str = "judge_driver.go";

impl Language for Go {
    fn name(&self) -> &'static str {
        "go"
    }

    fn nicknames(&self) -> &'static [&'static str] {
        &["golang"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        let file = GoFile::read(text);
        let defined = file.declarations.iter().filter(|declaration| match declaration.kind {
            Kind::Function | Kind::Type => true,
            // The `merge` or `search` of a helper's type is no problem's function.
            Kind::Method(receiver) => receiver == "Solution" || receiver.starts_with("Codec"),
            Kind::Value => false,
        });
        name_keys(&Vec::from_iter(defined.map(|declaration| declaration.name())))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("func answer(n int) int {{ return n + {addend} }}\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        Spelling { file: &GoFile::read(text), signature }.departures()
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        neighbours::needed_by(name, text, folder)
    }

    fn has_solution_class(&self, source: &Source) -> bool {
        neighbours::is_written_as_solution(source)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        let build = |source: &Source| compile::solution(tools, signature, source, mode);
        match mode {
            // Its package may have a `max` of its own, or an `init` that fills the file's variables.
            Mode::Judged | Mode::Counting if neighbours::names_its_package(source) => {
                build_together_first(source, build)
            }
            Mode::Judged | Mode::Counting => build_alone_first(tools, signature, source, build),
            Mode::Draft | Mode::Checked | Mode::Debug => Ok(Built::Unsupported),
        }
    }

    fn is_on_path(&self) -> bool {
        toolchain::GO.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(toolchain::find(tools)?.description())
    }

    fn typing(&self) -> &'static Typing {
        &Typing { nothing: "nil", list: "a slice", ..Typing::STATIC }
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(libraries::missing(tools, &toolchain::find(tools)?))
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        libraries::install(tools, &toolchain::find(tools)?)
    }
}
