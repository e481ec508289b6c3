//! C++: g++ or clang++ builds a solution with sanitizers, against the precompiled `runtime/`.

mod adapt;
mod compile;
mod diagnostics;
mod driver;
mod starter;
mod toolchain;

use super::common::{Dialect, Syntax, functions_with_bodies, name_keys, named_after, tokens};
use super::{Built, Language, Mode, Tools};
use anyhow::Result;
use driver::Strings;
use judge_model::problem::{Signature, Source};

pub struct Cpp;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.cpp";

const DIALECT: Dialect = Dialect(
    "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const constexpr continue
     decltype default delete do double else enum explicit export extern false float for friend goto if inline int long
     mutable namespace new noexcept not nullptr operator or private protected public register requires return short
     signed sizeof static struct switch template this throw true try typedef typeid typename union unsigned using
     virtual void volatile while xor",
);

fn tokens_of(text: &str) -> Vec<&str> {
    tokens(text, &Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("R\"(", ")\"")] })
}

fn defined<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    [named_after(tokens, &["class", "struct"]), functions_with_bodies(tokens)].concat()
}

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&defined(&tokens_of(text)))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self) -> &'static str {
        "class Solution { public: int answer(int n) { return n + 1; } };\n"
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        match mode {
            Mode::Judged => compile::solution(tools, signature, source, mode, Strings::Lent),
            // Copying a string into `f(string s)` would count as the solution's memory. Only `string&` needs it lent.
            Mode::Counting if cfg!(target_os = "linux") => {
                match compile::solution(tools, signature, source, mode, Strings::Moved)? {
                    Built::Failed(_) => compile::solution(tools, signature, source, mode, Strings::Lent),
                    built => Ok(built),
                }
            }
            _ => Ok(Built::Unsupported),
        }
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(toolchain::Toolchain::find(tools)?.compiler.description())
    }
}
