//! A language is a way to build and start a worker. Nothing outside this folder
//! knows which languages there are.

mod common;
mod cpp;
mod folder;
mod go;
mod java;
mod javascript;
mod python;
mod rules;
mod rust;
mod typescript;
mod typing;

pub(crate) use common::{Syntax, is_word, tokens};
pub use folder::Folder;
pub use rules::{RULES, RulesLanguage, defined_rules, rules_for_key, rules_language_of, rules_path_in, rules_paths};
pub use rust::{LINKED_WORKER_FLAG, RUST};
pub use typing::Typing;

use crate::cache::Cache;
use crate::concurrency::Cancel;
use crate::process::{Program, Sandbox};
use anyhow::Result;
use common::Toolchains;
use judge_model::problem::{Catalogue, Signature, Source};
use std::path::Path;
use std::sync::Arc;

pub static LANGUAGES: &[&dyn Language] =
    &[&RUST, &python::Python, &cpp::Cpp, &javascript::JavaScript, &typescript::TypeScript, &java::Java, &go::Go];

/// What building needs. Each operation has its own, so a toolchain that is installed meanwhile is found by the next.
pub struct Tools {
    pub cache: Cache,
    pub sandbox: Sandbox,
    pub catalogue: Arc<Catalogue>,
    pub cancel: Cancel,
    toolchains: Toolchains,
}

impl Tools {
    pub fn new(cache: Cache, sandbox: Sandbox, catalogue: Arc<Catalogue>, cancel: Cancel) -> Self {
        Self { cache, sandbox, catalogue, cancel, toolchains: Toolchains::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// As LeetCode builds it. Every language has this mode.
    Judged,
    /// Quicker to build, with the same answers. It is unsupported if those could differ, or if nothing would be saved.
    Draft,
    /// Crashes where the judged build would silently overflow.
    Checked,
    /// Reports steps, for `profile`. Its worker needs `JUDGE_STEP_LIMIT`, and exits when a case passes that.
    Counting,
    /// Unoptimised, for a debugger.
    Debug,
}

/// What a language's `Mode::Counting` worker can do.
#[derive(Clone, Copy, Debug)]
pub struct Counting {
    /// An input that needs more steps ends a profile. It is some 0.1 s of counting.
    pub most_steps: u64,
    /// Whether it reports heap and stack.
    pub measures_space: bool,
    /// Whether it resets the solution's globals for each case, so that one worker can measure every size.
    pub resets_globals: bool,
}

impl Counting {
    const COMPILED: Self = Self { most_steps: 30_000_000, measures_space: true, resets_globals: false };

    const fn interpreted(most_steps: u64) -> Self {
        Self { most_steps, measures_space: false, resets_globals: true }
    }
}

// There is one for each build, so its size does not matter.
#[allow(clippy::large_enum_variant)]
pub enum Built {
    Ready(Program),
    Failed(CompileError),
    /// The language has no such mode.
    Unsupported,
}

#[derive(Clone, Debug)]
pub struct CompileError {
    /// It names the user's file, and shows none of the driver.
    pub message: String,
    pub line: Option<u32>,
    /// The compiler found no fault in the file. It crashed or met a limit, which a broken machine may cause too.
    pub may_be_machines: bool,
}

impl CompileError {
    /// The compiler was stopped at a limit, which `reason` names.
    fn over_limit(source: &Source, reason: &str) -> Self {
        Self { message: format!("{}: {reason}", source.path), line: None, may_be_machines: true }
    }
}

/// What a crash's message says of its cause.
#[derive(Debug, PartialEq)]
pub enum CrashCause {
    /// A `Mode::Checked` build stopped at this overflow, in the language's own words.
    Overflow(String),
    /// The message already gives the cause, so a `Mode::Checked` build can add nothing.
    Evident,
    Unknown,
}

/// A solution with one small change.
pub struct Mutant {
    pub text: String,
    pub line: usize,
    pub change: String,
}

pub trait Language: Sync {
    /// As `--lang` takes it.
    fn name(&self) -> &'static str;

    /// What else people call it, besides its extensions.
    fn nicknames(&self) -> &'static [&'static str] {
        &[]
    }

    /// Without the dot. New files get the first.
    fn extensions(&self) -> &'static [&'static str];

    /// The functions and classes that a file defines, each through `name_key`.
    fn definitions(&self, text: &str) -> Vec<String>;

    /// LeetCode's empty solution. It builds, and fails its cases.
    fn starter(&self, signature: &Signature) -> String;

    /// A solution to `integer answer(integer n)` that returns n + `addend`. Judging it proves the toolchain.
    fn probe(&self, addend: i32) -> String;

    /// Clauses that say why LeetCode would refuse a file that the judge takes.
    fn departures(&self, signature: &Signature, text: &str) -> Vec<String>;

    /// The files of the solution's folder that the file `name` needs directly. It is asked of the solution, and then of
    /// each neighbour that is found. Names are from that folder, and one that is not there is passed over.
    ///
    /// `build` gets them in `Source::neighbours`. It copies each to its `Neighbour::alias`, which makes it part of the
    /// cache key, and `Source::name_files_in` turns that alias into the user's path in a message. A file that can be
    /// judged alone must keep its verdict whatever lies beside it: see `common::build_alone_first`.
    fn neighbours(&self, _name: &str, _text: &str, _folder: &Folder) -> Vec<String> {
        Vec::new()
    }

    /// It tells a solution that another imports from a mere helper. The name alone is looked for, because a file may
    /// define the class, implement it or only add to it.
    fn has_solution_class(&self, source: &Source) -> bool {
        source.text.contains("Solution")
    }

    /// Whether a file with this extension can be a neighbour. Only source code may be, and never JSON.
    fn takes_as_neighbour(&self, extension: &str) -> bool {
        self.extensions().contains(&extension)
    }

    /// The name of the file from which a compiler made this one, if one did. Only that file is a solution.
    fn compiled_from(&self, _path: &Path) -> Option<String> {
        None
    }

    /// A missing or broken toolchain is a machine error, and never a failed build.
    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built>;

    /// Whether its compiler or interpreter is there, without running it.
    fn is_on_path(&self) -> bool;

    /// The toolchain's version and place, in one line.
    fn toolchain(&self, tools: &Tools) -> Result<String>;

    /// Only a language whose compiler does not check an answer's type needs to implement this.
    fn typing(&self) -> &'static Typing {
        &Typing::STATIC
    }

    /// Those of LeetCode's libraries that a solution would not find.
    fn missing_libraries(&self, _tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(Vec::new())
    }

    /// Puts LeetCode's libraries in the judge's cache. It may need a network.
    fn install_libraries(&self, _tools: &Tools) -> Result<()> {
        Ok(())
    }

    /// Only an interpreted language that has `Mode::Counting` needs to implement this.
    fn counting(&self) -> Counting {
        Counting::COMPILED
    }

    /// Only a language that has `Mode::Checked` needs to implement this.
    fn crash_cause(&self, _message: &str) -> CrashCause {
        CrashCause::Unknown
    }

    /// Only a language in which rules files can be written needs to implement this.
    fn for_rules(&self) -> Option<&dyn RulesLanguage> {
        None
    }

    /// For `check --mutate`. Some may not build.
    fn mutants(&self, _text: &str) -> Vec<Mutant> {
        Vec::new()
    }
}

/// With none installed it is Rust, whose first run says how to install it.
pub fn first_installed_language() -> &'static dyn Language {
    LANGUAGES.iter().copied().find(|language| language.is_on_path()).unwrap_or(LANGUAGES[0])
}

pub fn language_of(path: impl AsRef<Path>) -> Option<&'static dyn Language> {
    if typescript::is_declaration_file(&path.as_ref().to_string_lossy()) {
        return None;
    }
    let extension = path.as_ref().extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().copied().find(|language| language.extensions().contains(&extension.as_str()))
}

/// Whether a file is in one of the languages, or is a header or the like that a solution may import.
pub fn is_source_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    language_of(path).is_some() || LANGUAGES.iter().any(|language| language.takes_as_neighbour(&extension))
}
