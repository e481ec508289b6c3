//! Builds the packages that solutions import, once for each toolchain. Go ships only their source.
//!
//! They are built in *layers*, each a cache entry that holds what the layers below it lack. So a first solution waits
//! only for the packages that it needs. No solution can write in a layer.

use super::toolchain::isolated_go;
use crate::language::Tools;
use crate::language::common::{BuildInputs, Toolchain, cached_folder, read_json, write_json};
use crate::process::{ToolFailure, output_of_trusted};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};
use walkdir::WalkDir;

/// What the judge's runtime needs, and the small packages that most solutions use.
const FIRST_LAYER: &str = "bytes cmp container/heap container/list maps math math/bits math/rand runtime slices sort \
    strconv strings sync syscall unicode unicode/utf8";
/// Nearly every other package needs these, so they are built once for all of them.
const SECOND_LAYER: &str = "bufio fmt";

const LIST_FLAGS: [&str; 4] = ["-export", "-deps", "-trimpath", "-gcflags=all=-dwarf=false"];
const INDEX_FILE: &str = "packages.json";
/// In a layer, the files of Go's own build cache.
const BUILT: &str = "built";

/// The source of a library that is not Go's own.
#[derive(Clone, Debug)]
pub struct Module {
    /// What its import paths start with.
    pub path: &'static str,
    pub folder: PathBuf,
}

/// The packages that have been built so far, and where they are.
pub struct Packages<'a> {
    tools: &'a Tools,
    go: &'a Toolchain,
    /// The first layer, and the second once it is needed. Any other is built on just these two.
    foundations: Vec<PathBuf>,
    /// The cache entries that hold them all.
    pub folders: Vec<PathBuf>,
    /// By import path.
    pub archives: BTreeMap<String, PathBuf>,
}

/// The import paths of the standard library, without those that only Go itself may use.
pub fn standard_packages(tools: &Tools, go: &Toolchain) -> Result<BTreeSet<String>> {
    const FORMAT: &str = "{{if .GoFiles}}{{.ImportPath}}{{end}}";
    let mut inputs = BuildInputs::new(go);
    inputs.add_flags(FORMAT);
    let folder = cached_folder(&tools.cache, &inputs.key(), &|folder| {
        let scratch = tools.cache.scratch()?;
        let mut command = isolated_go(go, scratch.path());
        command.args(["list", "-f", FORMAT, "std"]);
        let listing = output_of(tools, go, command)?;
        let is_private = |path: &str| path.split('/').any(|part| part == "internal" || part == "vendor");
        let paths: Vec<&str> = listing.lines().filter(|path| !is_private(path)).collect();
        write_json(&tools.cache, &folder.join(INDEX_FILE), &paths)
    })?;
    read_json(&tools.cache, &folder.join(INDEX_FILE))
}

impl<'a> Packages<'a> {
    /// What decides how every package is built.
    pub fn inputs(go: &Toolchain) -> BuildInputs {
        let mut inputs = BuildInputs::new(go);
        for flags in [&LIST_FLAGS.join(" "), FIRST_LAYER, SECOND_LAYER] {
            inputs.add_flags(flags);
        }
        inputs
    }

    pub fn first_layer(tools: &'a Tools, go: &'a Toolchain) -> Result<Self> {
        let mut packages = Self { tools, go, foundations: Vec::new(), folders: Vec::new(), archives: BTreeMap::new() };
        packages.add_layer(FIRST_LAYER, None)?;
        Ok(packages)
    }

    /// `module` holds the package, unless it is a standard one.
    pub fn add(&mut self, path: &str, module: Option<&Module>) -> Result<()> {
        // The compiler itself stands for this one.
        if path == "unsafe" {
            return Ok(());
        }
        if !self.archives.contains_key(path) && !self.archives.contains_key("fmt") {
            self.add_layer(SECOND_LAYER, None)?;
        }
        if !self.archives.contains_key(path) {
            self.add_layer(path, module)?;
        }
        Ok(())
    }

    /// The text of an `IMPORTS_FILE`.
    pub fn configuration(&self) -> String {
        self.archives.iter().map(|(path, archive)| format!("packagefile {path}={}\n", archive.display())).collect()
    }

    fn add_layer(&mut self, paths: &str, module: Option<&Module>) -> Result<()> {
        let cache = &self.tools.cache;
        let mut inputs = Self::inputs(self.go);
        inputs.add_flags(&format!("{paths} {module:?}"));
        let layer = cached_folder(cache, &inputs.key(), &|folder| self.build_layer(paths, module, folder))?;
        let index: BTreeMap<String, PathBuf> = read_json(cache, &layer.join(INDEX_FILE))?;
        for (path, archive) in index {
            self.archives.entry(path).or_insert_with(|| layer.join(archive));
        }
        if paths == FIRST_LAYER || paths == SECOND_LAYER {
            self.foundations.push(layer.clone());
        }
        self.folders.push(layer);
        Ok(())
    }

    /// `go list -export` builds into a build cache, which is first given the files of the layers below.
    fn build_layer(&self, paths: &str, module: Option<&Module>, layer: &Path) -> Result<()> {
        let cache = &self.tools.cache;
        let scratch = cache.scratch()?;
        let scratch = scratch.path();
        self.prepare(scratch, module).map_err(|error| cache.failure(error))?;

        let mut command = isolated_go(self.go, scratch);
        if module.is_some() {
            command.env("GOPATH", scratch.join("path"));
        }
        command.arg("list").args(LIST_FLAGS).args(["-f", "{{.ImportPath}} {{.Export}}"]).args(paths.split(' '));
        let listing = output_of(self.tools, self.go, command)?;

        for file in built_files(scratch) {
            if !self.foundations.iter().any(|lower| lower.join(&file).exists()) {
                copy_file(scratch, layer, &file).map_err(|error| cache.failure(error))?;
            }
        }
        let mut index = BTreeMap::new();
        for (path, archive) in listing.lines().filter_map(|line| line.split_once(' ')) {
            if let Ok(file) = Path::new(archive).strip_prefix(scratch)
                && layer.join(file).exists()
            {
                index.insert(path, file);
            }
        }
        write_json(cache, &layer.join(INDEX_FILE), &index)
    }

    fn prepare(&self, scratch: &Path, module: Option<&Module>) -> io::Result<()> {
        for lower in &self.foundations {
            for file in built_files(lower) {
                copy_file(lower, scratch, &file)?;
            }
        }
        if let Some(module) = module {
            let link = scratch.join("path/src").join(module.path);
            fs::create_dir_all(link.parent().unwrap_or(scratch))?;
            symlink(&module.folder, link)?;
        }
        Ok(())
    }
}

/// From `folder`.
fn built_files(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder.join(BUILT)).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned())).collect()
}

fn copy_file(from: &Path, to: &Path, file: &Path) -> io::Result<()> {
    let copy = to.join(file);
    fs::create_dir_all(copy.parent().unwrap_or(to))?;
    fs::copy(from.join(file), copy).map(drop)
}

/// No user's code takes part, so any failure is the machine's.
fn output_of(tools: &Tools, go: &Toolchain, command: Command) -> Result<String> {
    let outcome = output_of_trusted(command, &tools.cancel);
    tools.cancel.check()?;
    outcome.map_err(|output| go.broken(ToolFailure::Refused(output)))
}
