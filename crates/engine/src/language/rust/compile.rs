//! Compiles one file into a worker, by calling rustc directly.

use super::adapt::{Adapted, adapt};
use super::toolchain::Rustc;
use super::{ALIAS, DRIVER_FILE, cause_of_death, crates, diagnostics, modules, runtime, starter};
use crate::language::common::{self, BuildInputs, BuildJob};
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::driver::{rules_driver, solution_driver};
use judge_model::problem::{Neighbour, Signature, Source};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Processor time. Real solutions need under two seconds.
const COMPILE_SECONDS: u64 = 10;

const COMMON_FLAGS: &str =
    "--crate-name=solution --crate-type=bin -o worker --cap-lints=allow --error-format=json -Ccodegen-units=1";

const MAIN: &str = "struct JudgeEntry;
fn main() { ::judge::runtime::serve(<JudgeEntry as ::judge::solutions::Solver>::answer) }
";

/// What a counting build adds to the file.
const STEP_HOOKS: &str = include_str!("step_hooks.rs.in");

/// The optimiser may change what unsafe code does, and the last digit of a function such as `powi`.
const SIGNS_OF_NO_DRAFT: [&str; 3] = ["unsafe", "f32", "f64"];
/// Without one of these, no value lasts from one call to the next.
const SIGNS_OF_STATE: [&str; 4] = ["static", "unsafe", "thread", "env"];

fn mode_flags(mode: Mode) -> &'static str {
    match mode {
        Mode::Judged => "-Copt-level=2 -Cstrip=symbols",
        Mode::Draft => "-Copt-level=0 -Cdebug-assertions=off -Cstrip=symbols",
        Mode::Checked => "-Copt-level=1 -Coverflow-checks=on -Cdebuginfo=line-tables-only",
        Mode::Debug => "-Copt-level=0 -Coverflow-checks=off -g",
        Mode::Counting => {
            "-Copt-level=2 -Cstrip=symbols -Cno-vectorize-loops -Cno-vectorize-slp -Cllvm-args=-unroll-runtime=false \
             -Cpasses=sancov-module \
             -Cllvm-args=-sanitizer-coverage-level=3 -Cllvm-args=-sanitizer-coverage-trace-pc"
        }
    }
}

struct Job<'a> {
    tools: &'a Tools,
    rustc: Rustc,
    source: &'a Source,
    mode: Mode,
    adapted: Adapted,
    /// The alias and the adapted text of each.
    neighbours: Vec<(String, String)>,
    driver: String,
    /// What the driver expects of the file, for when it is the driver that fails to compile.
    expected: String,
}

/// A crate that the file is linked against.
struct Library {
    name: &'static str,
    folder: PathBuf,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
    let rustc = Rustc::find(tools)?;
    let (mut adapted, neighbours) = modules::adapt_all(source, signature);
    adapted.spelling.names_no_node = !mentions_any(source, &["Node"]) && adapted.node_alias.is_empty();
    let driver = solution_driver(signature, &adapted.spelling) + &adapted.node_alias;
    let expected = starter::outline(signature);
    let job = Job { tools, rustc, source, mode, adapted, neighbours, driver, expected };
    if mode == Mode::Draft { build_draft(job) } else { common::build(tools, source, &job) }
}

/// There is none if its answers could differ, or if the judged build is in the cache already.
fn build_draft(job: Job) -> Result<Built> {
    let Job { tools, source, .. } = job;
    let judged = Job { mode: Mode::Judged, ..job };
    if mentions_any(source, &SIGNS_OF_NO_DRAFT) || tools.cache.find(&judged.inputs().key()).is_some() {
        return Ok(Built::Unsupported);
    }
    common::build(tools, source, &Job { mode: Mode::Draft, ..judged })
}

/// Even a comment counts, because a sign that is seen in vain costs only time.
fn mentions_any(source: &Source, signs: &[&str]) -> bool {
    let text = source.whole_text();
    signs.iter().any(|sign| text.contains(sign))
}

pub fn rules(tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
    let rustc = Rustc::find(tools)?;
    let adapted = adapt(&source.text, signature);
    let driver = rules_driver(signature, &source.text);
    let expected = starter::rules_outline(signature);
    common::build(
        tools,
        source,
        &Job { tools, rustc, source, mode: Mode::Judged, adapted, neighbours: Vec::new(), driver, expected },
    )
}

impl BuildJob for Job<'_> {
    type Libraries = Vec<Library>;

    fn inputs(&self) -> BuildInputs {
        let mut inputs = BuildInputs::new(&self.rustc.toolchain);
        inputs.add_library(&runtime::inputs(&self.rustc));
        for used in &self.adapted.crates {
            inputs.add_library(&crates::inputs(&self.rustc, used));
        }
        inputs.add_flags(&self.editions().join(" "));
        for flag in self.flags() {
            inputs.add_flags(&flag);
        }
        inputs.add_file(ALIAS, &self.crate_root());
        inputs.add_file(DRIVER_FILE, &self.driver);
        for (alias, text) in &self.neighbours {
            inputs.add_file(alias, text);
        }
        inputs
    }

    fn libraries(&self) -> Result<Vec<Library>> {
        let mut libraries = vec![Library { name: "judge", folder: runtime::build(self.tools, &self.rustc)? }];
        for used in &self.adapted.crates {
            libraries.push(Library { name: used.name, folder: crates::build(self.tools, &self.rustc, used)? });
        }
        Ok(libraries)
    }

    /// A file may compile in either edition. If it does in neither, the errors are those of the likelier one.
    fn compile(&self, folder: &Path, libraries: &Vec<Library>) -> Result<Result<(), ToolFailure>> {
        let [likelier, other] = self.editions();
        let outcome = self.run(folder, libraries, ALIAS, likelier)?;
        let is_refused = matches!(outcome, Err(ToolFailure::Refused(_)));
        if is_refused && self.run(folder, libraries, ALIAS, other)?.is_ok() {
            return Ok(Ok(()));
        }
        Ok(outcome)
    }

    fn diagnose(&self, _folder: &Path, _libraries: &Vec<Library>, output: String) -> Result<CompileError> {
        let errors = diagnostics::read_errors(&output);
        Ok(diagnostics::explain(&errors, self.source, &self.expected, &self.adapted.missing_crates))
    }

    fn worker(&self, folder: &Path) -> Program {
        let mut worker = Program::new(folder.join("worker"), ALIAS, cause_of_death);
        worker.is_stateless = !mentions_any(self.source, &SIGNS_OF_STATE);
        if self.mode == Mode::Checked {
            worker.environment.push(("JUDGE_BACKTRACE".into(), "1".into()));
        }
        worker
    }
}

impl Job<'_> {
    /// The user's text, then ours. A driver inside a nested module goes on an existing line, so that none moves.
    fn crate_root(&self) -> String {
        let text = &self.adapted.text;
        let Some((before, after)) = self.adapted.driver_at.and_then(|at| text.split_at_checked(at)) else {
            return text.clone();
        };
        let include = format!("include!(\"{DRIVER_FILE}\");");
        let hooks = if self.mode == Mode::Counting { STEP_HOOKS } else { "" };
        if after.is_empty() {
            format!("{before}\n\n\n\n{include}\n{MAIN}{hooks}")
        } else {
            format!("{before} use crate::JudgeEntry; {include} {after}\n\n\n\n{MAIN}{hooks}")
        }
    }

    /// In the order that they are tried.
    fn editions(&self) -> [&'static str; 2] {
        if self.adapted.uses_gen { ["--edition=2021", "--edition=2024"] } else { ["--edition=2024", "--edition=2021"] }
    }

    fn flags(&self) -> Vec<String> {
        let mut flags: Vec<String> = COMMON_FLAGS.split(' ').map(String::from).collect();
        flags.extend(mode_flags(self.mode).split(' ').map(String::from));
        // A debugger must find the user's own file.
        if self.mode == Mode::Debug {
            let real_path = std::path::absolute(&self.source.path).unwrap_or_default();
            flags.push(format!("--remap-path-prefix={ALIAS}={}", real_path.display()));
            let real_folder = real_path.parent().unwrap_or(&real_path);
            flags.push(format!("--remap-path-prefix={}={}", Neighbour::FOLDER, real_folder.display()));
        }
        flags
    }

    fn run(&self, folder: &Path, libraries: &[Library], file: &str, edition: &str) -> Result<Result<(), ToolFailure>> {
        let mut arguments: Vec<OsString> = vec![file.into(), edition.into()];
        arguments.extend(self.flags().into_iter().map(OsString::from));
        let mut library_folders = Vec::new();
        for library in libraries {
            arguments.extend(["-L".into(), library.folder.clone().into(), "--extern".into(), library.name.into()]);
            library_folders.push(library.folder.clone());
        }
        let tool = self.rustc.tool(folder, arguments, &library_folders, COMPILE_SECONDS);
        tool.run(&self.tools.sandbox, &self.tools.cancel)
    }
}
