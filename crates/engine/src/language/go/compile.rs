//! Compiles a solution and its driver as one package, and links them into a worker.

use super::adapt::Adapted;
use super::diagnostics::{self, Context};
use super::driver::driver;
use super::entry::Spelling;
use super::imports::{Absent, Available};
use super::packages::Packages;
use super::runtime::{COUNTING, OwnPackage, RUNTIME};
use super::selection::select;
use super::source::{GoFile, names_of};
use super::toolchain::{self, Builder, IMPORTS_FILE};
use super::{ALIAS, DRIVER_FILE, neighbours, worker};
use crate::language::common::{self, BuildInputs, BuildJob, Toolchain};
use crate::language::{Built, CompileError, Mode, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::fs;
use std::path::Path;

struct Job<'a> {
    tools: &'a Tools,
    go: &'a Toolchain,
    signature: &'a Signature,
    source: &'a Source,
    mode: Mode,
    /// The solution's own file is first.
    files: Vec<Adapted>,
    absent: Vec<Absent>,
    driver: String,
}

pub fn solution(tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
    let go = &toolchain::find(tools)?;
    let available = Available::find(tools, go)?;

    let mut files = vec![GoFile::read(&source.text)];
    let mut aliases = vec![ALIAS.to_owned()];
    for (neighbour, file) in neighbours::by_rank(source) {
        files.push(file);
        aliases.push(neighbour.alias());
    }
    let spelling = Spelling { file: &files[0], signature };
    let plan = spelling.plan();
    let selections = select(&files, &plan, &available);
    let declared = names_of(selections.iter().flat_map(|selection| selection.kept.iter().copied()));

    let (mut adapted, mut absent) = (Vec::new(), Vec::new());
    for (index, (selection, alias)) in selections.iter().zip(aliases).enumerate() {
        let is_unneeded_neighbour = index > 0 && selection.kept.is_empty();
        if !is_unneeded_neighbour {
            let imports = available.imports_for(selection.file, &selection.kept, &declared);
            adapted.push(Adapted::new(format!("file{index}.go"), alias, selection, &imports, mode));
            absent.extend(imports.absent);
        }
    }
    let driver = driver(&plan, &spelling, &selections);
    common::build(tools, source, &Job { tools, go, signature, source, mode, files: adapted, absent, driver })
}

impl<'a> BuildJob for Job<'a> {
    type Libraries = Packages<'a>;

    fn inputs(&self) -> BuildInputs {
        let mut inputs = BuildInputs::new(self.go);
        for package in self.own_packages() {
            inputs.add_library(&package.inputs(self.go));
        }
        for file in &self.files {
            inputs.add_file(&file.file_name, &file.text());
        }
        inputs.add_file(DRIVER_FILE, &self.driver);
        inputs
    }

    fn libraries(&self) -> Result<Packages<'a>> {
        let mut packages = Packages::first_layer(self.tools, self.go)?;
        for package in self.own_packages() {
            package.add_to(&mut packages, self.tools, self.go)?;
        }
        for import in self.files.iter().flat_map(|file| &file.imports) {
            packages.add(&import.path, import.module.as_ref())?;
        }
        Ok(packages)
    }

    fn compile(&self, folder: &Path, packages: &Packages) -> Result<Result<(), ToolFailure>> {
        self.tools.cache.write(&folder.join(IMPORTS_FILE), packages.configuration())?;
        let builder = Builder { tools: self.tools, go: self.go, folder, libraries: &packages.folders };
        let mut outcome = self.compile_with_used_imports(&builder)?;
        if outcome.is_ok() {
            outcome = builder.link()?;
            _ = fs::remove_file(folder.join("main.a"));
        }
        match outcome {
            Err(ToolFailure::Refused(output)) if diagnostics::reports_memory_limit(&output) => {
                Ok(Err(ToolFailure::Stopped("compiling went over the compiler's memory limit".into())))
            }
            outcome => Ok(outcome),
        }
    }

    fn diagnose(&self, _folder: &Path, _packages: &Packages, output: String) -> Result<CompileError> {
        let version = toolchain::version_number(self.go);
        let context = Context { source: self.source, signature: self.signature, absent: &self.absent, version };
        diagnostics::explain(&output, &context)
    }

    fn worker(&self, folder: &Path) -> Program {
        worker::program(folder, self.mode)
    }
}

impl Job<'_> {
    fn own_packages(&self) -> &'static [OwnPackage] {
        if self.mode == Mode::Counting { &[RUNTIME, COUNTING] } else { &[RUNTIME] }
    }

    /// Only the compiler knows which imports are in vain, because a variable hides them. It is run again without those.
    fn compile_with_used_imports(&self, builder: &Builder) -> Result<Result<(), ToolFailure>> {
        let mut names: Vec<&str> = self.files.iter().map(|file| &*file.file_name).collect();
        names.push(DRIVER_FILE);
        let mut files = self.files.clone();
        loop {
            let output = match builder.compile("main", &names)? {
                Err(ToolFailure::Refused(output)) => output,
                outcome => return Ok(outcome),
            };
            let mut has_dropped = false;
            for file in &mut files {
                for index in diagnostics::unused_imports(&output, &file.file_name).into_iter().rev() {
                    if index < file.imports.len() {
                        file.imports.remove(index);
                        has_dropped = true;
                    }
                }
                self.tools.cache.write(&builder.folder.join(&file.file_name), file.text())?;
            }
            if !has_dropped {
                return Ok(Err(ToolFailure::Refused(output)));
            }
        }
    }
}
