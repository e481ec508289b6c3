//! Compiles one file into a worker. The compiler is given a unit that holds the node types, includes the user's file,
//! and ends with the driver.

use super::adapt::{defines_class, namespace_of};
use super::driver::{Strings, driver};
use super::globals::may_clash_with_library;
use super::includes::Files;
use super::lambdas::without_deducing_this;
use super::runtime::{Headers, Runtime};
use super::toolchain::{CLANG, COMPILER, is_clang, run_compiler, split_flags};
use super::{ALIAS, RESERVED, SYNTAX, UNIT_FILE, defined_names, diagnostics, supplied, worker};
use crate::language::common::{self, BuildInputs, BuildJob, Spelling, Toolchain, build_or_else, tokens};
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::ffi::OsString;
use std::path::Path;

/// Processor time. Real solutions need a few seconds at most, or ten with `<regex>`.
const COMPILE_SECONDS: u64 = 30;

/// What a counting build adds. `runtime/meter.cpp` defines the functions that these call.
const COUNTING_FLAGS: &str = "-fsanitize-coverage=trace-pc \
    -Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=memcmp,--wrap=memchr,--wrap=strlen,\
    --wrap=__asan_memmove,--wrap=__asan_memcpy,--wrap=__asan_memset";

const GCC_ONLY_NOTE: &str = "\nnote: this error is likely g++'s alone, and LeetCode compiles with Clang. Install clang++, \
    which the judge then uses for such a file; or give the lambda a return type, and its arrays a fixed size or a vector";

struct Job<'a> {
    tools: &'a Tools,
    compiler: Toolchain,
    headers: Headers,
    signature: &'a Signature,
    source: &'a Source,
    mode_flags: &'static str,
    files: Files,
    /// The judge's node types and other classes, apart from those that the file defines itself.
    nodes: String,
    driver: String,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode, strings: Strings) -> Result<Built> {
    let compiler = COMPILER.find(tools)?;
    let build = |compiler: &Toolchain, headers| build_with(compiler, headers, tools, signature, source, mode, strings);
    // Clang's precompiled header costs a build nothing for what it does not use.
    if is_clang(&compiler) {
        return build(&compiler, Headers::All);
    }
    let text = source.whole_text();
    let with_all = || build(&compiler, Headers::All);
    let built = if may_clash_with_library(&text) {
        with_all()?
    } else {
        let reason = format!("needs all headers {signature:?} {mode:?} {strings:?} {text}");
        build_or_else(tools, &reason, || build(&compiler, Headers::Usual), with_all)?
    };
    let mut error = match built {
        Built::Failed(error) if diagnostics::is_refused_by_gcc_alone(&error, source) => error,
        built => return Ok(built),
    };
    if let Ok(clang) = CLANG.find(tools) {
        return build(&clang, Headers::All);
    }
    error.message += GCC_ONLY_NOTE;
    Ok(Built::Failed(error))
}

fn build_with(
    compiler: &Toolchain,
    headers: Headers,
    tools: &Tools,
    signature: &Signature,
    source: &Source,
    mode: Mode,
    strings: Strings,
) -> Result<Built> {
    // A header may hold the solution's class, or its node types.
    let whole_text = source.whole_text();
    let tokens = tokens(&whole_text, &SYNTAX);
    let spelling = Spelling { reserved: &RESERVED, defined: defined_names(&tokens) };
    let plan = spelling.plan(signature);
    let namespace = match &plan.owner {
        Some(owner) => namespace_of(&tokens, owner),
        None => namespace_of(&tokens, &spelling.of(signature.entry())),
    };
    let job = Job {
        tools,
        compiler: compiler.clone(),
        headers,
        signature,
        source,
        mode_flags: if mode == Mode::Counting { COUNTING_FLAGS } else { "" },
        files: Files::of(source, &plan),
        nodes: supplied::definitions(signature, |name| defines_class(&tokens, name)),
        driver: driver(&plan, &namespace, strings),
    };
    common::build(tools, source, &job)
}

fn unit(nodes: &str, driver: &str) -> String {
    format!("{nodes}\n#define main judge_own_main\n#include \"{ALIAS}\"\n{driver}")
}

fn implementation_file(index: usize) -> String {
    format!("implementation_{index}.cpp")
}

impl BuildJob for Job<'_> {
    type Libraries = Runtime;

    fn inputs(&self) -> BuildInputs {
        let mut inputs = BuildInputs::new(&self.compiler);
        inputs.add_library(&Runtime::inputs(&self.compiler, self.headers));
        inputs.add_flags(self.mode_flags);
        for (alias, text) in &self.files.texts {
            inputs.add_file(alias, text);
        }
        for (index, alias) in self.files.implementations.iter().enumerate() {
            let unit = format!("{}\n#define main judge_own_main_{index}\n#include \"{alias}\"\n", self.nodes);
            inputs.add_file(&implementation_file(index), &unit);
        }
        inputs.add_file(UNIT_FILE, &unit(&self.nodes, &self.driver));
        inputs
    }

    fn libraries(&self) -> Result<Runtime> {
        Runtime::build(self.tools, &self.compiler, self.headers)
    }

    fn compile(&self, folder: &Path, runtime: &Runtime) -> Result<Result<(), ToolFailure>> {
        let output = match self.link_as_leetcode_would(folder, runtime)? {
            Err(ToolFailure::Refused(output)) => output,
            outcome => return Ok(outcome),
        };
        if diagnostics::reports_full_disk(&output) {
            return Err(self.compiler.broken(ToolFailure::Refused(output)));
        }
        if diagnostics::reports_limit(&output) {
            let reason =
                format!("compiling went over the compiler's time limit of {COMPILE_SECONDS} s, or its memory limit");
            return Ok(Err(ToolFailure::Stopped(reason)));
        }
        if self.links_with_all_nodes(folder, runtime)? {
            return Ok(Ok(()));
        }
        Ok(Err(ToolFailure::Refused(output)))
    }

    fn diagnose(&self, folder: &Path, runtime: &Runtime, output: String) -> Result<CompileError> {
        let left_out = &self.files.left_out;
        if !diagnostics::blames_driver(&output) {
            return Ok(diagnostics::explain(&output, self.source, left_out));
        }
        // A missing brace breaks the driver too, so the file is tried alone before its signature is blamed.
        self.tools.cache.write(&folder.join(UNIT_FILE), unit(&self.nodes, ""))?;
        let error = match self.run(folder, runtime, split_flags("-fsyntax-only"))? {
            Ok(()) => diagnostics::wrong_signature(&output, self.source, self.signature),
            Err(ToolFailure::Refused(own_output)) => diagnostics::explain(&own_output, self.source, left_out),
            Err(ToolFailure::Stopped(reason)) => CompileError::over_limit(self.source, &reason),
        };
        Ok(error)
    }

    fn worker(&self, folder: &Path) -> Program {
        worker::program(&self.compiler, folder)
    }
}

impl Job<'_> {
    /// A refused file is tried again with its `this auto` lambdas rewritten, and with g++ made less strict.
    fn link_as_leetcode_would(&self, folder: &Path, runtime: &Runtime) -> Result<Result<(), ToolFailure>> {
        let mut flags = runtime.link_flags();
        let mut outcome = self.run(folder, runtime, flags.clone())?;
        if matches!(outcome, Err(ToolFailure::Refused(_))) && self.rewrite_lambdas(folder)? {
            outcome = self.run(folder, runtime, flags.clone())?;
        }
        if let Err(ToolFailure::Refused(output)) = &outcome
            && diagnostics::has_only_renamed_types(output)
        {
            flags.push("-fpermissive".into());
            outcome = self.run(folder, runtime, flags)?;
        }
        Ok(outcome)
    }

    /// False if no file has a `this auto` lambda.
    fn rewrite_lambdas(&self, folder: &Path) -> Result<bool> {
        let mut found = false;
        for (alias, text) in &self.files.texts {
            if let Some(rewritten) = without_deducing_this(text) {
                self.tools.cache.write(&folder.join(alias), rewritten)?;
                found = true;
            }
        }
        Ok(found)
    }

    /// The file's own node types may be under an `#ifdef` that is off, and then it needs the judge's after all.
    fn links_with_all_nodes(&self, folder: &Path, runtime: &Runtime) -> Result<bool> {
        let all_nodes = supplied::definitions(self.signature, |_| false);
        if self.nodes == all_nodes || !self.source.text.contains("#if") {
            return Ok(false);
        }
        self.tools.cache.write(&folder.join(UNIT_FILE), unit(&all_nodes, &self.driver))?;
        Ok(self.run(folder, runtime, runtime.link_flags())?.is_ok())
    }

    fn run(&self, folder: &Path, runtime: &Runtime, last_flags: Vec<OsString>) -> Result<Result<(), ToolFailure>> {
        let mut arguments = runtime.compile_flags();
        arguments.extend(split_flags(self.mode_flags));
        arguments.push(UNIT_FILE.into());
        if !self.source.neighbours.is_empty() {
            arguments.extend((0..self.files.implementations.len()).map(|index| implementation_file(index).into()));
            // `runtime/crashes.cpp` knows a neighbour by the start of its path.
            let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
            arguments.extend(["-iquote.".into(), format!("-fdebug-prefix-map={}=.", real_folder.display()).into()]);
        }
        arguments.extend(last_flags);
        run_compiler(self.tools, &self.compiler, folder, arguments, &runtime.folders(), COMPILE_SECONDS)
    }
}
