//! Describes a build to the compiler in `driver/`, and reads its refusal.

use super::driver::{Driver, JAR};
use super::jdk::Jdk;
use super::supplied::{self, SuppliedClass};
use super::{ALIAS, reading, spelling, starter, worker};
use crate::language::common::{self, BuildInputs, BuildJob, failure_text};
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::driver::plan::{CallPlan, Entry, OracleStyle};
use judge_model::problem::{Signature, Source};
use judge_model::support::text::shortened;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;

const LONGEST_MESSAGE: usize = 4000;

/// A file's own classes and imports come before these.
const IMPORTED_PACKAGES: &str = "java.io java.math java.util java.util.concurrent java.util.concurrent.atomic \
    java.util.concurrent.locks java.util.function java.util.regex java.util.stream java.text java.time";

/// It uses much of the language, so that the classes which compile it are those which most solutions need.
const SAMPLE: &str = include_str!("sample.java");
const SAMPLE_FUNCTION: &str =
    r#"{"name": "depth", "params": [{"name": "root", "type": "TreeNode"}], "returns": "integer"}"#;

/// What `job.json` holds.
#[derive(Serialize)]
struct Settings {
    /// The solution, and then its neighbours.
    files: Vec<String>,
    /// What each of them starts with.
    imports: String,
    /// Whether the solution is only the inside of a class.
    needs_class: bool,
    /// The methods that the problem calls.
    entry_names: Vec<String>,
    /// Each as `name/parameters`. A file's own stand-in for one is left out.
    oracle_functions: Vec<String>,
    classes: Vec<SuppliedClass>,
    /// The judge's files that are in packages of their own.
    libraries: Vec<String>,
    counts_steps: bool,
}

#[derive(Deserialize)]
struct Refusal {
    line: Option<u32>,
    lacks_entry: bool,
    message: String,
}

struct Job<'a> {
    tools: &'a Tools,
    jdk: &'a Jdk,
    signature: &'a Signature,
    source: &'a Source,
    mode: Mode,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
    common::build(tools, source, &Job { tools, jdk: &Jdk::find(tools)?, signature, source, mode })
}

impl Settings {
    fn new(signature: &Signature, plan: &CallPlan, source: &Source, mode: Mode) -> Self {
        let entry_names = match &plan.entry {
            Entry::Function(function) => vec![function.call.defined_as.clone()],
            Entry::Class(class) => class.methods.iter().map(|method| method.defined_as.clone()).collect(),
        };
        let text = source.whole_text();
        let mut settings = Self {
            files: [ALIAS.into()].into_iter().chain(source.neighbours.iter().map(|file| file.alias())).collect(),
            imports: IMPORTED_PACKAGES.split_whitespace().map(|package| format!("import {package}.*; ")).collect(),
            needs_class: signature.function().is_some() && reading::has_bare_method(&source.text, &entry_names[0]),
            entry_names,
            oracle_functions: Vec::new(),
            classes: supplied::classes(signature, &text),
            libraries: Vec::new(),
            counts_steps: mode == Mode::Counting,
        };
        if reading::mentions(&text, "Pair") {
            settings.imports += "import javafx.util.*; ";
            settings.libraries.push(supplied::PAIR.into());
        }
        if let Some(oracle) = signature.oracle() {
            settings.libraries.push(supplied::line_to_judge(oracle));
        }
        if let Some(oracle) = plan.oracle.as_ref().filter(|oracle| oracle.style != OracleStyle::Object) {
            // For a class that does not extend the oracle's.
            settings.imports += &format!("import static {}.*; ", supplied::ORACLE_CLASS);
            let functions = oracle.methods.iter().map(|method| format!("{}/{}", method.name, method.arguments.len()));
            settings.oracle_functions = functions.collect();
        }
        settings
    }
}

impl BuildJob for Job<'_> {
    type Libraries = Driver;

    fn inputs(&self) -> BuildInputs {
        let plan = spelling(&self.source.text).plan(self.signature);
        let settings = Settings::new(self.signature, &plan, self.source, self.mode);
        let mut inputs = BuildInputs::new(&self.jdk.toolchain);
        inputs.add_library(&Driver::inputs(self.jdk));
        inputs.add_file(ALIAS, &self.source.text);
        inputs.add_neighbours(self.source);
        inputs.add_file("plan.json", &serde_json::to_string(&plan).expect("a plan is plain data"));
        inputs.add_file("job.json", &serde_json::to_string(&settings).expect("settings are plain data"));
        inputs
    }

    fn libraries(&self) -> Result<Driver> {
        let signature = Signature::Function(serde_json::from_str(SAMPLE_FUNCTION)?);
        let source = Source::new(ALIAS.into(), SAMPLE.into());
        let sample = Job { signature: &signature, source: &source, mode: Mode::Judged, ..*self };
        Driver::build(self.tools, self.jdk, &sample.inputs())
    }

    fn compile(&self, folder: &Path, driver: &Driver) -> Result<Result<(), ToolFailure>> {
        // With a copy of its own, a cached worker needs no other entry of the cache.
        fs::copy(driver.jar(), folder.join(JAR)).map_err(|error| self.tools.cache.failure(error))?;
        driver.compile(self.tools, self.jdk, folder)
    }

    fn diagnose(&self, _folder: &Path, _driver: &Driver, output: String) -> Result<CompileError> {
        let Ok(refusal) = serde_json::from_str::<Refusal>(output.lines().last().unwrap_or_default()) else {
            let reason = if output.contains("StackOverflowError") || output.contains("OutOfMemoryError") {
                "compiling went over the compiler's memory limit".into()
            } else {
                format!("the compiler failed\n{}", failure_text(ToolFailure::Refused(output)))
            };
            return Ok(CompileError::over_limit(self.source, &reason));
        };
        let mut message = self.source.name_files_in(&shortened(&refusal.message, LONGEST_MESSAGE), ALIAS);
        if refusal.lacks_entry {
            message += &format!("\nexpected:\n{}", starter::outline(self.signature));
        }
        Ok(CompileError { message, line: refusal.line, may_be_machines: false })
    }

    fn worker(&self, folder: &Path) -> Program {
        worker::program(self.jdk, folder)
    }
}
