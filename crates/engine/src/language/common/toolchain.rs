//! Finds a compiler or an interpreter on the PATH.
//!
//! Asking a program for its version costs a process, so the answer is kept in the cache until the program or its
//! settings change. Within one operation, `Toolchains` saves reading the cache again.

use super::{cached_folder, read_json, write_json};
use crate::cache::{Cache, Key, fingerprint};
use crate::concurrency::Once;
use crate::language::Tools;
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

const RECORD_FILE: &str = "toolchain.json";
const LONGEST_OUTPUT: usize = 2000;

/// How to find one language's toolchain.
pub struct ToolchainSpec {
    /// The first of these that is on the PATH is used.
    pub programs: &'static [&'static str],
    /// What to call a program that does not work, in place of its path.
    pub short_name: Option<&'static str>,
    pub install_advice: &'static str,
    /// The arguments of each run that asks the program about itself.
    pub queries: &'static [&'static [&'static str]],
    /// Reads what the queries printed, joined by line breaks. The path is that of the program on the PATH.
    pub parse: fn(&Path, &str) -> Installation,
    /// Gives a text that changes whenever the program on the PATH may lead to another installation.
    pub settings: fn(&Path) -> String,
}

/// What a toolchain says about itself.
#[derive(Clone, Serialize, Deserialize)]
pub struct Installation {
    /// The program itself, and not a version manager's shim.
    pub program: PathBuf,
    pub version: String,
    /// Anything else that its language asked.
    pub details: Vec<String>,
}

impl Installation {
    /// For a query that prints the program's real path, its version and any details, a line each.
    pub fn from_lines(_on_path: &Path, output: &str) -> Self {
        let mut lines = output.lines().map(str::to_owned);
        let program = lines.next().unwrap_or_default().into();
        let version = lines.next().unwrap_or_default();
        Self { program, version, details: lines.collect() }
    }
}

/// What the cache keeps.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    installation: Installation,
    /// Of the program itself, when it was asked.
    fingerprint: String,
}

#[derive(Clone)]
pub struct Toolchain {
    record: Record,
    install_advice: &'static str,
}

/// The toolchains that one operation has looked for, whether it found them or not.
#[derive(Default)]
pub struct Toolchains {
    by_programs: Mutex<HashMap<&'static [&'static str], Arc<Once<Toolchain>>>>,
}

impl Toolchains {
    /// Each toolchain has its own, so that the search for one does not hold up another.
    fn slot(&self, spec: &ToolchainSpec) -> Arc<Once<Toolchain>> {
        let mut slots = self.by_programs.lock().unwrap_or_else(PoisonError::into_inner);
        slots.entry(spec.programs).or_default().clone()
    }
}

impl ToolchainSpec {
    /// A missing or broken toolchain is a machine error.
    pub fn find(&self, tools: &Tools) -> Result<Toolchain> {
        self.find_or(tools, || None)
    }

    /// `elsewhere` gives the program if it is installed, but is not on the PATH.
    pub fn find_or(&self, tools: &Tools, elsewhere: impl FnOnce() -> Option<PathBuf>) -> Result<Toolchain> {
        let slot = tools.toolchains.slot(self);
        let toolchain = slot.get(|| self.search(&tools.cache, self.on_path().or_else(elsewhere)))?;
        Ok(toolchain.clone())
    }

    pub fn on_path(&self) -> Option<PathBuf> {
        self.programs.iter().find_map(|program| find_on_path(program))
    }

    fn search(&self, cache: &Cache, program: Option<PathBuf>) -> Result<Toolchain> {
        let Some(on_path) = program else {
            let programs = self.programs.join(" or ");
            return Err(machine_error(format!("{programs} is not on the PATH; {}", self.install_advice)));
        };
        let mut folder = self.record_folder(cache, &on_path)?;
        let mut record: Record = read_json(cache, &folder.join(RECORD_FILE))?;

        // The program behind a shim can be updated or removed with no change to the shim or its settings.
        let is_stale = record.fingerprint != fingerprint(&record.installation.program);
        if is_stale {
            _ = fs::remove_dir_all(&folder);
            folder = self.record_folder(cache, &on_path)?;
            record = read_json(cache, &folder.join(RECORD_FILE))?;
        }
        Ok(Toolchain { record, install_advice: self.install_advice })
    }

    fn record_folder(&self, cache: &Cache, on_path: &Path) -> Result<PathBuf> {
        let queries = self.queries.concat().join(" ");
        let program = fingerprint(on_path);
        let settings = (self.settings)(on_path);
        let key = Key::of(&[RECORD_FILE.as_bytes(), queries.as_bytes(), program.as_bytes(), settings.as_bytes()]);
        cached_folder(cache, &key, &|folder| write_json(cache, &folder.join(RECORD_FILE), &self.inspect(on_path)?))
    }

    fn inspect(&self, on_path: &Path) -> Result<Record> {
        let mut outputs = Vec::new();
        for arguments in self.queries {
            outputs.push(self.run_query(on_path, arguments)?);
        }
        let installation = (self.parse)(on_path, &outputs.join("\n"));
        Ok(Record { fingerprint: fingerprint(&installation.program), installation })
    }

    fn run_query(&self, on_path: &Path, arguments: &[&str]) -> Result<String> {
        let path = on_path.to_string_lossy();
        let advice = self.install_advice;

        let mut command = Command::new(on_path);
        // From the root, so that a `.python-version` or `rust-toolchain` file in a submission chooses nothing.
        command.args(arguments).current_dir("/").env_remove("PYENV_DIR").env_remove("NODE_OPTIONS");
        let output =
            command.output().map_err(|error| machine_error(format!("cannot run {path}: {error}; {advice}")))?;
        if !output.status.success() {
            let name = self.short_name.unwrap_or(&path);
            let errors = shortened(String::from_utf8_lossy(&output.stderr).trim(), LONGEST_OUTPUT);
            return Err(machine_error(format!("{name} does not work; {advice}\n{errors}").trim_end()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

impl Toolchain {
    pub fn program(&self) -> &Path {
        &self.record.installation.program
    }

    pub fn version(&self) -> &str {
        &self.record.installation.version
    }

    /// The rest of each line of the details that starts with `label`.
    pub fn details(&self, label: &str) -> Vec<&str> {
        self.record.installation.details.iter().filter_map(|line| line.strip_prefix(label)).collect()
    }

    /// Changes with the toolchain, and so is part of every build's cache key.
    pub fn identity(&self) -> String {
        format!("{} {}", self.version(), self.record.fingerprint)
    }

    pub fn description(&self) -> String {
        format!("{} at {}", self.version(), self.program().display())
    }

    /// Folders of the installation, such as `lib`, which lie beside the program's `bin`.
    pub fn folders(&self, names: &[&str]) -> Vec<PathBuf> {
        if let Some(bin) = self.program().parent()
            && bin.ends_with("bin")
        {
            return names.iter().map(|name| bin.with_file_name(name)).collect();
        }
        Vec::new()
    }

    /// The error for a failure that no solution can have caused.
    pub fn broken(&self, failure: ToolFailure) -> anyhow::Error {
        if let Some(error) = Tool::blame_ulimits() {
            return error;
        }
        machine_error(format!(
            "{} does not work here; check the free disk space, or {}\n{}",
            self.description(),
            self.install_advice,
            failure_text(failure)
        ))
    }
}

/// All that GCC or Clang reads of the installation whose `bin` holds `program`.
pub fn c_compiler_folders(program: &Path) -> Vec<PathBuf> {
    let bin = program.parent().filter(|folder| folder.ends_with("bin"));
    let Some(prefix) = bin.and_then(Path::parent) else { return Vec::new() };
    let mut folders = Vec::from(["bin", "include", "lib", "lib64", "libexec"].map(|name| prefix.join(name)));
    // A compiler that brings its own C library, as conda-forge's does, keeps it in a folder named for its target.
    for entry in fs::read_dir(prefix).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(std::env::consts::ARCH) && name.contains("-linux") {
            folders.push(entry.path());
        }
    }
    folders
}

/// What a failed tool printed, or the limit that it met, short enough for an error.
pub fn failure_text(failure: ToolFailure) -> String {
    let (ToolFailure::Refused(text) | ToolFailure::Stopped(text)) = failure;
    shortened(text.trim(), LONGEST_OUTPUT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_may_read_its_own_sysroot_and_nothing_else_beside_it() {
        let prefix = tempfile::tempdir().unwrap();
        let sysroot = prefix.path().join(format!("{}-conda-linux-gnu", std::env::consts::ARCH));
        let others = prefix.path().join("my-linux-course");
        for folder in [&sysroot, &others] {
            fs::create_dir(folder).unwrap();
        }
        let folders = c_compiler_folders(&prefix.path().join("bin/g++"));
        assert!(folders.contains(&sysroot) && !folders.contains(&others), "{folders:?}");
    }
}
