//! Java: the program in `driver/` compiles a solution with the JDK's compiler, and later calls it by reflection.

mod compile;
mod driver;
mod jdk;
mod reading;
mod starter;
mod supplied;
mod worker;

use super::common::{ReservedWords, Spelling, build_alone_first, build_together_first, name_keys};
use super::{Built, Counting, Folder, Language, Mode, Tools, Typing};
use anyhow::Result;
use judge_model::problem::{Signature, Source};

pub struct Java;

/// The name under which a user's file is compiled.
const ALIAS: &str = "solution.java";

const RESERVED: ReservedWords = ReservedWords(
    "abstract assert boolean break byte case catch char class const continue default do double else enum extends false
     final finally float for goto if implements import instanceof int interface long native new null package private
     protected public return short static strictfp super switch synchronized this throw throws transient true try void
     volatile while",
);

const TYPING: Typing =
    Typing { whole_number: "an int", list: "an array or a list", empty_values: &["null"], ..Typing::STATIC };

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&reading::defined_names(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("class Solution {{ public int answer(int n) {{ return n + {addend}; }} }}\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        spelling(text).departures(signature)
    }

    fn neighbours(&self, _name: &str, text: &str, folder: &Folder) -> Vec<String> {
        reading::neighbours(text, folder)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        if !matches!(mode, Mode::Judged | Mode::Counting) {
            return Ok(Built::Unsupported);
        }
        let build = |source: &Source| compile::solution(tools, signature, source, mode);
        if source.neighbours.iter().any(|neighbour| reading::may_hide_a_library_class(&neighbour.name)) {
            return build_together_first(source, build);
        }
        build_alone_first(tools, signature, source, build)
    }

    fn is_on_path(&self) -> bool {
        jdk::JAVAC.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(jdk::Jdk::find(tools)?.toolchain.description())
    }

    fn typing(&self) -> &'static Typing {
        &TYPING
    }

    fn counting(&self) -> Counting {
        Counting::interpreted(10_000_000)
    }
}

fn spelling(text: &str) -> Spelling<'_> {
    Spelling { reserved: &RESERVED, defined: reading::defined_names(text) }
}
