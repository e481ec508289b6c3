//! Builds a worker as for JavaScript, and then puts what `tsc` makes of each file in the place of its copy.

use super::adapt::Adapter;
use super::compiler::{Compiler, OPTIONS_FILE};
use super::declarations::{declaration_file, record_class};
use super::diagnostics::Reader;
use super::is_declaration_file;
use super::signature_check::signature_check;
use crate::language::CompileError;
use crate::language::common::{BuildInputs, BuildJob, Script};
use crate::language::javascript::node_class_names;
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::problem::Neighbour;
use std::path::Path;
use std::{fs, io};

/// The folders of a build from which `tsc` reads, and to which it writes.
const SOURCES: &str = "typescript";
const OUTPUTS: &str = "compiled";
/// No neighbour has a hidden name, so these two take none's place.
const SOLUTION_FILE: &str = ".solution.ts";
const DECLARATIONS_FILE: &str = ".judge.d.ts";

/// A user's file, as `tsc` is given it.
pub struct Unit<'a> {
    /// From the folder of the build.
    pub file: String,
    /// As the user knows it.
    pub path: String,
    pub original: &'a str,
    adapted: String,
    /// Where the driver looks for its JavaScript. Its source map lies beside that.
    destination: String,
}

pub struct Job<'a> {
    script: Script<'a>,
    compiler: &'a Compiler,
    /// The solution is the first.
    units: Vec<Unit<'a>>,
}

impl<'a> Job<'a> {
    pub fn new(script: Script<'a>, compiler: &'a Compiler) -> Self {
        let source = script.source;
        let mut units = vec![Unit {
            file: format!("{SOURCES}/{SOLUTION_FILE}"),
            path: source.path.clone(),
            original: &source.text,
            adapted: adapted_solution(&script),
            destination: "source".into(),
        }];
        for neighbour in &source.neighbours {
            let Some(name) = name_for_compiler(neighbour) else { continue };
            let is_code = !is_declaration_file(&name);
            units.push(Unit {
                file: format!("{SOURCES}/{name}"),
                path: source.path_beside(&neighbour.name),
                original: &neighbour.text,
                adapted: if is_code { Adapter::new(&neighbour.text).finish() } else { neighbour.text.clone() },
                destination: neighbour.alias(),
            });
        }
        Self { script, compiler, units }
    }

    fn reader(&self) -> Reader<'_> {
        Reader { units: &self.units, signature: self.script.signature }
    }

    fn install_outputs(&self, folder: &Path) -> io::Result<()> {
        for unit in &self.units {
            let destination = folder.join(&unit.destination);
            if is_declaration_file(&unit.file) {
                fs::write(destination, "")?;
                continue;
            }
            let output = folder.join(unit.file.replacen(SOURCES, OUTPUTS, 1));
            fs::rename(output.with_extension("js.map"), folder.join(format!("{}.map", unit.destination)))?;
            fs::rename(output.with_extension("js"), destination)?;
        }
        fs::remove_dir_all(folder.join(OUTPUTS))?;
        fs::remove_dir_all(folder.join(SOURCES))
    }
}

fn adapted_solution(script: &Script) -> String {
    let plan = script.spelling.plan(script.signature);
    let mut adapter = Adapter::new(&script.source.text);
    // The file's own node classes may have methods that it relies on.
    for name in node_class_names(&plan) {
        adapter.expose(&name);
    }
    // A record may be called as a built-in type is, such as `Date`.
    for record in &plan.records {
        adapter.declare(&record.name, &record_class(record));
    }
    let check = signature_check(&plan, &mut adapter);
    adapter.finish() + &check
}

/// None for JavaScript, which runs as it is. `tsc` would make an ES module of `heap.mts`, and finds `heap.mjs.ts` for
/// the same import.
fn name_for_compiler(neighbour: &Neighbour) -> Option<String> {
    match neighbour.name.rsplit_once('.')? {
        (_, "ts") => Some(neighbour.name.clone()),
        (stem, "mts") => Some(format!("{stem}.mjs.ts")),
        (stem, "cts") => Some(format!("{stem}.cjs.ts")),
        _ => None,
    }
}

impl BuildJob for Job<'_> {
    type Libraries = ();

    fn inputs(&self) -> BuildInputs {
        let mut inputs = self.script.inputs();
        inputs.add_flags(&self.compiler.tsc.identity());
        let declarations = format!("{SOURCES}/{DECLARATIONS_FILE}");
        inputs.add_file(&declarations, &declaration_file(self.script.signature));
        let mut files = vec![&*declarations];
        for unit in &self.units {
            inputs.add_file(&unit.file, &unit.adapted);
            files.push(&unit.file);
        }
        inputs.add_file(OPTIONS_FILE, &self.compiler.options(&files, SOURCES, OUTPUTS));
        inputs
    }

    fn libraries(&self) -> Result<()> {
        Ok(())
    }

    fn compile(&self, folder: &Path, _libraries: &()) -> Result<Result<(), ToolFailure>> {
        let tools = self.script.tools;
        match self.compiler.run(tools, folder)? {
            Ok(()) => {}
            // It writes its output in spite of errors.
            Err(ToolFailure::Refused(output)) if self.reader().finds_all_harmless(&output) => {}
            Err(failure) => return Ok(Err(failure)),
        }
        self.install_outputs(folder).map_err(|error| tools.cache.failure(error))?;
        Ok(Ok(()))
    }

    fn diagnose(&self, _folder: &Path, _libraries: &(), output: String) -> Result<CompileError> {
        Ok(self.reader().explain(&output))
    }

    fn check_entry(&self) -> Result<(), CompileError> {
        self.script.check_entry()
    }

    fn worker(&self, folder: &Path) -> Program {
        self.script.worker(folder)
    }
}
