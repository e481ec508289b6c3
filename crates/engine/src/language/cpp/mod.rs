//! C++: g++ or clang++ builds a solution with sanitizers, against the precompiled `runtime/`.

mod adapt;
mod compile;
mod diagnostics;
mod driver;
mod globals;
mod includes;
mod lambdas;
mod runtime;
mod stand_ins;
mod starter;
mod supplied;
mod toolchain;
mod transport;
mod worker;

use super::common::{
    ReservedWords, Spelling, Syntax, build_alone_first, functions_with_bodies, name_keys, named_after, tokens,
};
use super::{Built, Folder, Language, Mode, Tools};
use anyhow::Result;
use driver::Strings;
use judge_model::problem::{Signature, Source};

pub struct Cpp;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.cpp";
/// The file that the compiler is given. It includes the user's, and holds the driver.
const UNIT_FILE: &str = "unit.cpp";

const RESERVED: ReservedWords = ReservedWords(
    "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const constexpr continue
     decltype default delete do double else enum explicit export extern false float for friend goto if inline int long
     mutable namespace new noexcept not nullptr operator or private protected public register requires return short
     signed sizeof static struct switch template this throw true try typedef typeid typename union unsigned using
     virtual void volatile while xor",
);

const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("R\"(", ")\"")] };

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn nicknames(&self) -> &'static [&'static str] {
        &["c++", "cplusplus"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &includes::SOURCE_EXTENSIONS
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&defined_names(&tokens(text, &SYNTAX)))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("class Solution {{ public: int answer(int n) {{ return n + {addend}; }} }};\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        Spelling { reserved: &RESERVED, defined: defined_names(&tokens(text, &SYNTAX)) }.departures(signature)
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        includes::needed_files(name, text, folder)
    }

    fn takes_as_neighbour(&self, extension: &str) -> bool {
        includes::HEADER_EXTENSIONS.contains(&extension) || self.extensions().contains(&extension)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        build_alone_first(tools, signature, source, |source| match mode {
            Mode::Judged => compile::solution(tools, signature, source, mode, Strings::Borrowed),
            Mode::Counting if cfg!(target_os = "linux") => build_counting(tools, signature, source),
            _ => Ok(Built::Unsupported),
        })
    }

    fn is_on_path(&self) -> bool {
        toolchain::COMPILER.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(toolchain::COMPILER.find(tools)?.description())
    }
}

/// Copying a string into `f(string s)` would count as the solution's memory, so strings are moved if that compiles.
/// Only `f(string& s)` needs them borrowed.
fn build_counting(tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
    match compile::solution(tools, signature, source, Mode::Counting, Strings::Moved)? {
        Built::Failed(_) => compile::solution(tools, signature, source, Mode::Counting, Strings::Borrowed),
        built => Ok(built),
    }
}

fn defined_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = named_after(tokens, &["class", "struct"]);
    names.extend(functions_with_bodies(tokens));
    names
}
