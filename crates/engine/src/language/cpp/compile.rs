//! Compiles one file into a worker.

use super::adapt::{defines_class, namespace_of, without_deducing_this, without_local_includes};
use super::driver::{Strings, driver};
use super::starter::{LIST_NODE, TREE_NODE, outline};
use super::toolchain::{COUNTING_FLAGS, Runtime, Toolchain};
use super::{ALIAS, DIALECT, defined, diagnostics, tokens_of};
use crate::cache::Key;
use crate::language::common::Spelling;
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Ending, Program, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::Path;

/// Processor time. Real solutions need a few seconds at most, or ten with `<regex>`.
const COMPILE_SECONDS: u64 = 30;

/// What a compiler says when one of its parts meets the limits on a tool.
const LIMIT_SIGNS: [&str; 5] =
    ["signal terminated program", "time limit exceeded", "command: Killed", "out of memory", "memory exhausted"];

struct Job<'a> {
    tools: &'a Tools,
    toolchain: &'a Toolchain,
    signature: &'a Signature,
    source: &'a Source,
    mode: Mode,
    /// The file as it is compiled, and the includes that it has lost.
    text: String,
    left_out: Vec<&'a str>,
    /// The judge's node types that the file does not define itself.
    nodes: String,
    driver: String,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode, strings: Strings) -> Result<Built> {
    let (toolchain, tokens) = (Toolchain::find(tools)?, tokens_of(&source.text));
    let spelling = Spelling { dialect: &DIALECT, defined: defined(&tokens) };
    let holder = spelling.owner(signature).unwrap_or_else(|| spelling.of(signature.entry()));
    let driver = driver(signature, &spelling, &namespace_of(&tokens, &holder), strings);
    let supplied = [("ListNode", LIST_NODE), ("TreeNode", TREE_NODE)];
    let nodes = supplied.iter().filter(|(name, _)| !defines_class(&tokens, name)).map(|(_, text)| *text).collect();
    let (text, left_out) = without_local_includes(&source.text);
    let job = Job { tools, toolchain, signature, source, mode, text, left_out, nodes, driver };

    let (mode, unit) = (format!("{mode:?}"), job.unit(&job.nodes, &job.driver));
    let key = Key::of(&[&toolchain.identity, &mode, &job.text, &unit].map(|part| part.as_bytes()));
    let built = match tools.cache.find(&key) {
        Some(folder) => Ok(folder),
        None => {
            let runtime = toolchain.runtime(tools)?;
            tools.cache.entry(&key, |folder| job.compile(&runtime, folder))?
        }
    };
    Ok(built.map_or_else(Built::Failed, |folder| Built::Ready(program(toolchain, &folder))))
}

fn program(toolchain: &Toolchain, folder: &Path) -> Program {
    // A compiler outside the system's folders brings its own libraries.
    let mut libraries = toolchain.compiler.folders(&["lib64", "lib"]);
    libraries.retain(|library| library.parent() != Some(Path::new("/usr")));
    let search_path = Vec::from_iter(libraries.iter().map(|library| library.to_string_lossy())).join(":");
    Program {
        environment: Vec::from_iter((!libraries.is_empty()).then(|| ("LD_LIBRARY_PATH".into(), search_path))),
        readable: libraries,
        time_factor: 3.0,
        // The sanitizer's own code, its shadow of the heap and the freed blocks that it watches.
        extra_memory: 80 << 20,
        ..Program::new(folder.join("worker"), ALIAS, cause_of_death)
    }
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    prints.ends_with("out of memory\n").then(|| Ending::OverMemory(String::new()))
}

impl Job<'_> {
    fn unit(&self, nodes: &str, driver: &str) -> String {
        format!("{nodes}\n#define main judge_own_main\n#include \"{ALIAS}\"\n{driver}")
    }

    fn compile(&self, runtime: &Runtime, folder: &Path) -> Result<Result<(), CompileError>> {
        let run = |nodes: &str, driver: &str| {
            self.tools.cache.write(&folder.join("unit.cpp"), self.unit(nodes, driver))?;
            let goal = if driver.is_empty() { vec!["-fsyntax-only".into()] } else { runtime.link_flags() };
            let counting = if self.mode == Mode::Counting { COUNTING_FLAGS.map(Into::into).into() } else { Vec::new() };
            let arguments = [runtime.compile_flags(), counting, vec!["unit.cpp".into()], goal].concat();
            self.toolchain.run(self.tools, folder, arguments, &runtime.folders(), COMPILE_SECONDS)
        };
        self.tools.cache.write(&folder.join(ALIAS), &self.text)?;
        let mut outcome = run(&self.nodes, &self.driver)?;
        if let (Err(ToolFailure::Refused(_)), Some(rewritten)) = (&outcome, without_deducing_this(&self.text)) {
            self.tools.cache.write(&folder.join(ALIAS), rewritten)?;
            outcome = run(&self.nodes, &self.driver)?;
        }
        let said = match outcome {
            Ok(()) => return Ok(Ok(())),
            Err(ToolFailure::Refused(said)) => said,
            Err(ToolFailure::Stopped(why)) => return Ok(Err(self.stopped(&why))),
        };
        let is_outside_code = |line: &&str| !line.contains(ALIAS) && !line.starts_with(' ');
        let was_said = |sign: &str| said.lines().filter(is_outside_code).any(|line| line.contains(sign));
        if was_said("No space left on device") {
            return Err(self.toolchain.compiler.broken(ToolFailure::Refused(said)));
        }
        if LIMIT_SIGNS.into_iter().any(was_said) {
            let why =
                format!("compiling went over the compiler's time limit of {COMPILE_SECONDS} s, or its memory limit");
            return Ok(Err(self.stopped(&why)));
        }
        // The file's own node types may be under an `#ifdef` that is off.
        let all_nodes = [LIST_NODE, TREE_NODE].concat();
        if self.nodes != all_nodes && self.source.text.contains("#if") && run(&all_nodes, &self.driver)?.is_ok() {
            return Ok(Ok(()));
        }
        if !said.lines().any(|line| line.starts_with("unit.cpp:") && !line.contains("note: ")) {
            return Ok(Err(diagnostics::explain(&said, self.source, &self.left_out)));
        }
        // A missing brace breaks the driver too, so the file is tried alone before its signature is blamed.
        Ok(Err(match run(&self.nodes, "")? {
            Ok(()) => self.wrong_signature(&said),
            Err(ToolFailure::Refused(said)) => diagnostics::explain(&said, self.source, &self.left_out),
            Err(ToolFailure::Stopped(why)) => self.stopped(&why),
        }))
    }

    fn stopped(&self, why: &str) -> CompileError {
        CompileError { message: format!("{}: {why}", self.source.path), line: None }
    }

    fn wrong_signature(&self, said: &str) -> CompileError {
        let complaint = Some(diagnostics::first_complaint(said)).filter(|complaint| !complaint.contains("judge_"));
        let reason = complaint.map(|complaint| format!(": {complaint}")).unwrap_or_default();
        let (path, expected) = (&self.source.path, outline(self.signature));
        let message =
            format!("error: {path} does not have the signature that this problem calls{reason}\nexpected:\n{expected}");
        CompileError { message, line: None }
    }
}
