//! Compiles one file into a worker, by calling rustc directly.

use super::adapt::{Adapted, adapt};
use super::toolchain::Toolchain;
use super::{ALIAS, cause_of_death, crates, diagnostics, starter};
use crate::cache::Key;
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::driver;
use judge_model::problem::{Signature, Source};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Processor time. Real solutions need under two seconds.
const COMPILE_SECONDS: u64 = 10;

const COMMON_FLAGS: &str =
    "--crate-name=solution --crate-type=bin -o worker --cap-lints=allow --error-format=json -Ccodegen-units=1";

const MAIN: &str = "struct JudgeEntry;
fn main() { ::judge::runtime::serve(<JudgeEntry as ::judge::solutions::Solver>::answer) }
";

/// Every edge of the code costs a step, and so do 16 bytes that are moved, set or compared.
const STEP_HOOKS: &str = r#"
mod judge_steps {
    use ::judge::runtime::meter::step;
    #[unsafe(no_mangle)] extern "C" fn __sanitizer_cov_trace_pc() { step(1) }
    macro_rules! charge { ($($wrapper:ident $real:ident),+) => {$(
        unsafe extern "C" { fn $real(a: usize, b: usize, bytes: usize) -> usize; }
        #[unsafe(no_mangle)] unsafe extern "C" fn $wrapper(a: usize, b: usize, bytes: usize) -> usize {
            step(bytes as u64 / 16);
            unsafe { $real(a, b, bytes) }
        }
    )+} }
    charge!(__wrap_memmove __real_memmove, __wrap_memcpy __real_memcpy, __wrap_memset __real_memset, __wrap_bcmp __real_bcmp);
}
"#;

fn flags(mode: Mode) -> &'static str {
    match mode {
        Mode::Judged => "-Copt-level=2 -Cstrip=symbols",
        Mode::Checked => "-Copt-level=1 -Coverflow-checks=on -Cdebuginfo=line-tables-only",
        Mode::Debug => "-Copt-level=0 -Coverflow-checks=off -g",
        Mode::Counting => {
            "-Copt-level=2 -Cstrip=symbols -Cno-vectorize-loops -Cno-vectorize-slp -Cllvm-args=-unroll-runtime=false \
             -Cpasses=sancov-module \
             -Cllvm-args=-sanitizer-coverage-level=3 -Cllvm-args=-sanitizer-coverage-trace-pc \
             -Clink-arg=-Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=bcmp"
        }
    }
}

struct Job<'a> {
    source: &'a Source,
    adapted: Adapted,
    driver: String,
    /// What the driver expects of the file, for when it is the driver that fails.
    expected: String,
    mode: Mode,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
    let adapted = adapt(&source.text, signature);
    let driver = driver::solution_driver(signature, &adapted.spelling) + &adapted.alias;
    Job { source, adapted, driver, expected: starter::outline(signature), mode }.build(tools)
}

pub fn rules(tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
    let driver = driver::rules_driver(signature, &source.text);
    let expected = starter::rules_outline(signature);
    Job { source, adapted: adapt(&source.text, signature), driver, expected, mode: Mode::Judged }.build(tools)
}

impl Job<'_> {
    /// The user's text, then ours. Only a driver inside a nested module comes before any of it, on an existing line.
    fn crate_root(&self) -> String {
        let text = &self.adapted.text;
        let hooks = if self.mode == Mode::Counting { STEP_HOOKS } else { "" };
        match self.adapted.driver_at.and_then(|at| text.split_at_checked(at)) {
            Some((whole, "")) => format!("{whole}\n\n\n\ninclude!(\"driver.rs\");\n{MAIN}{hooks}"),
            Some((inside, rest)) => {
                format!("{inside} use crate::JudgeEntry; include!(\"driver.rs\"); {rest}\n\n\n\n{MAIN}{hooks}")
            }
            None => text.clone(),
        }
    }

    fn build(&self, tools: &Tools) -> Result<Built> {
        let (toolchain, root) = (Toolchain::find(tools)?, self.crate_root());
        // A debugger must find the user's own file.
        let shown_as = if self.mode == Mode::Debug { self.real_path() } else { String::new() };
        let key = Key::of(
            &[&toolchain.identity, COMMON_FLAGS, flags(self.mode), &root, &self.driver, &shown_as].map(str::as_bytes),
        );
        let built = match tools.cache.find(&key) {
            Some(folder) => Ok(folder),
            None => {
                let mut libraries = vec![("judge", toolchain.library(tools)?)];
                for name in &self.adapted.crates {
                    libraries.push((name, crates::library(tools, toolchain, name)?));
                }
                tools.cache.entry(&key, |folder| {
                    tools.cache.write(&folder.join(ALIAS), &root)?;
                    tools.cache.write(&folder.join("driver.rs"), &self.driver)?;
                    self.compile(tools, toolchain, folder, &libraries)
                })?
            }
        };
        Ok(match built {
            Ok(folder) => {
                let environment =
                    Vec::from_iter((self.mode == Mode::Checked).then(|| ("JUDGE_BACKTRACE".into(), "1".into())));
                Built::Ready(Program { environment, ..Program::new(folder.join("worker"), ALIAS, cause_of_death) })
            }
            Err(error) => Built::Failed(error),
        })
    }

    fn real_path(&self) -> String {
        std::path::absolute(&self.source.path).unwrap_or_default().to_string_lossy().into_owned()
    }

    fn compile(
        &self,
        tools: &Tools,
        toolchain: &Toolchain,
        folder: &Path,
        libraries: &[(&str, PathBuf)],
    ) -> Result<Result<(), CompileError>> {
        let run = |file: &str, edition: &str| {
            let fixed = [file, edition].into_iter().chain(COMMON_FLAGS.split(' ')).chain(flags(self.mode).split(' '));
            let mut arguments: Vec<OsString> = fixed.map(OsString::from).collect();
            for (name, library) in libraries {
                arguments.extend(["-L".into(), library.into(), "--extern".into(), name.into()]);
            }
            if self.mode == Mode::Debug {
                arguments.push(format!("--remap-path-prefix={ALIAS}={}", self.real_path()).into());
            }
            let readable: Vec<PathBuf> = libraries.iter().map(|(_, library)| library.clone()).collect();
            toolchain.run(tools, folder, arguments, &readable, COMPILE_SECONDS)
        };
        let mut editions = ["--edition=2024", "--edition=2021"];
        editions.rotate_left(usize::from(self.adapted.uses_gen));
        let said = match run(ALIAS, editions[0])? {
            Ok(()) => return Ok(Ok(())),
            Err(ToolFailure::Stopped(why)) => {
                return Ok(Err(CompileError { message: format!("{}: {why}", self.source.path), line: None }));
            }
            Err(ToolFailure::Refused(said)) => said,
        };
        if run(ALIAS, editions[1])?.is_ok() {
            return Ok(Ok(()));
        }
        let errors = diagnostics::read(&said);
        // An error with no place in the code may be the toolchain's, or a full disk's.
        if !errors.iter().any(diagnostics::Diagnostic::has_place) {
            tools.cache.write(&folder.join("probe.rs"), "fn main() {}")?;
            if let Err(failure) = run("probe.rs", editions[0])? {
                let said = errors.iter().map(|error| error.text()).collect::<String>();
                return Err(toolchain.broken(if said.is_empty() { failure } else { ToolFailure::Refused(said) }));
            }
        }
        Ok(Err(diagnostics::explain(&errors, self.source, &self.expected, &self.adapted.missing_crates)))
    }
}
