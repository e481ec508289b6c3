//! One problem of a workspace, and the files that it is made from.

use super::index::Definition;
use super::stored::{self, StoredFile};
use crate::cache::Cache;
use crate::concurrency::Once;
use anyhow::{Result, bail, ensure};
use judge_model::problem::{Catalogue, Content, Heading, Origin, Problem, Source, name_key};
use judge_model::support::files;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A problem that is known by name, and checked only when it is needed.
pub struct Entry {
    pub id: String,
    pub number: Option<u32>,
    /// The `name_key` of the function or class that a solution defines.
    pub function_key: String,
    /// Its place in the catalogue, unless the workspace has a different file.
    catalogue_index: Option<usize>,
    /// The workspace that defines it.
    pub(super) home: Option<PathBuf>,
    /// The workspace's problem files with this id. More than one is an error.
    definitions: Vec<Definition>,
    /// The workspace's cases files for it.
    extensions: Vec<StoredFile>,
    /// The workspace's rules files for it. More than one is an error.
    rules: Vec<PathBuf>,
    /// About files that are meant for it and cannot be used. It is not judged without them.
    faults: Vec<String>,
    loaded: Once<Arc<Problem>>,
    catalogue: Arc<Catalogue>,
    cache: Cache,
}

impl Entry {
    /// With no file yet.
    pub(super) fn new(id: &str, catalogue: &Arc<Catalogue>, cache: &Cache) -> Self {
        Self {
            id: id.into(),
            number: None,
            function_key: String::new(),
            catalogue_index: None,
            home: None,
            definitions: Vec::new(),
            extensions: Vec::new(),
            rules: Vec::new(),
            faults: Vec::new(),
            loaded: Once::new(),
            catalogue: catalogue.clone(),
            cache: cache.clone(),
        }
    }

    pub(super) fn bundled(index: usize, catalogue: &Arc<Catalogue>, cache: &Cache) -> Self {
        let problem = &catalogue.problems[index];
        Self {
            number: problem.heading.number,
            function_key: name_key(&problem.entry),
            catalogue_index: Some(index),
            ..Self::new(&problem.heading.id, catalogue, cache)
        }
    }

    /// A problem file of the workspace at `root`. It takes the place of a bundled one.
    pub(super) fn add_definition(&mut self, definition: Definition, root: &Path) {
        self.id.clone_from(&definition.summary.heading.id);
        self.number = definition.summary.heading.number;
        self.function_key.clone_from(&definition.summary.function_key);
        self.catalogue_index = None;
        self.home = Some(root.into());
        // There is seldom a second, and room for it would be most of a large workspace's memory.
        self.definitions.reserve_exact(1);
        self.definitions.push(definition);
    }

    fn definition_files(&self) -> impl Iterator<Item = &StoredFile> {
        self.definitions.iter().map(|definition| definition.file(&self.cache))
    }

    pub(super) fn add_extension(&mut self, file: StoredFile) {
        self.extensions.push(file);
    }

    pub(super) fn add_rules(&mut self, path: PathBuf) {
        if let Some(first) = self.rules.first() {
            let (first, second) = (files::shown(first), files::shown(&path));
            self.add_fault(format!("{first} and {second} are both rules of {}; remove one", self.id));
        }
        self.rules.push(path);
    }

    pub(super) fn add_fault(&mut self, message: String) {
        self.faults.push(message);
    }

    /// False if there are only cases for it.
    pub(super) fn is_defined(&self) -> bool {
        self.is_bundled() || !self.definitions.is_empty()
    }

    /// Whether it is made from the workspace's file that is shown as `path`.
    pub(super) fn has_file(&self, path: &str) -> bool {
        self.definition_files().chain(&self.extensions).any(|file| file.document.path == path)
    }

    /// The reference that the workspace's problem file names.
    pub(crate) fn reference(&self) -> Option<&str> {
        self.definitions.first()?.summary.reference.as_deref()
    }

    pub fn is_bundled(&self) -> bool {
        self.catalogue_index.is_some()
    }

    /// Which release added it. A workspace's own problem counts as one of the first.
    pub(super) fn edition(&self) -> usize {
        self.catalogue_index.map_or(0, |index| self.catalogue.problems[index].edition)
    }

    /// Whether the workspace defines or extends it.
    pub fn has_workspace_files(&self) -> bool {
        self.home.is_some() || !self.extensions.is_empty() || !self.faults.is_empty()
    }

    /// Whether it is plain, without loading it, that it will not load.
    pub(super) fn has_broken_files(&self) -> bool {
        let is_defined_once = self.is_bundled() || self.definitions.len() == 1;
        !is_defined_once || !self.messages_of_broken_files().is_empty()
    }

    fn messages_of_broken_files(&self) -> Vec<&str> {
        let mut messages: Vec<&str> = self.faults.iter().map(String::as_str).collect();
        let unchecked = self.definitions.iter().filter(|definition| !definition.is_indexed());
        for file in unchecked.map(|definition| definition.file(&self.cache)).chain(&self.extensions) {
            if let Content::Broken { message, .. } = file.document.content() {
                messages.push(message);
            }
        }
        messages
    }

    /// It comes from an index if it can. Other files are loaded, to report a broken one.
    pub fn heading(&self) -> Result<Heading> {
        if self.extensions.is_empty() && self.faults.is_empty() {
            if let Some(index) = self.catalogue_index {
                return Ok(self.catalogue.problems[index].heading.clone());
            }
            if let [definition] = &self.definitions[..]
                && definition.is_indexed()
            {
                return Ok(definition.summary.heading.clone());
            }
        }
        Ok(self.load()?.heading())
    }

    pub fn load(&self) -> Result<Arc<Problem>> {
        self.loaded.get(|| self.read().map(Arc::new)).cloned()
    }

    fn read(&self) -> Result<Problem> {
        let messages = self.messages_of_broken_files();
        ensure!(messages.is_empty(), "{}", messages.join("\n"));
        if let [first, second, ..] = &self.definitions[..] {
            bail!(
                "{} and {} both define `{}`; change one id, or remove one file",
                first.file(&self.cache).document.path,
                second.file(&self.cache).document.path,
                self.id
            );
        }
        let bundled = self.bundled_files();
        let files: Vec<&StoredFile> = bundled.iter().chain(self.definition_files()).chain(&self.extensions).collect();
        let origin = match &self.home {
            Some(home) => Origin::Folder(home.clone()),
            None => Origin::Bundled(self.catalogue.clone()),
        };
        let mut problem = stored::load(&files, origin, &self.cache)?;
        if let Some(path) = self.rules.first() {
            problem.rules = Some(Source::read(path)?);
        }
        problem.is_as_shipped = self.is_bundled() && self.extensions.is_empty();
        Ok(problem)
    }

    /// The JSON of its problem file, with no cases.
    pub(crate) fn definition(&self) -> Result<String> {
        let bundled = self.bundled_files();
        let Some(file) = bundled.first().or(self.definition_files().next()) else {
            bail!("no file defines {}", self.id)
        };
        file.document.without_cases()
    }

    fn bundled_files(&self) -> Vec<StoredFile> {
        let Some(index) = self.catalogue_index else { return Vec::new() };
        let mut paths = vec![self.catalogue.problems[index].path.clone()];
        // The checkout has its own copies of the bundled cases files.
        if self.home.is_none() {
            paths.push(format!("problems/{}.cases.json", self.id));
            paths.push(format!("problems/{}.hidden.json", self.id));
        }
        let mut files = Vec::new();
        for path in paths {
            if let Some(bytes) = self.catalogue.shipped_file(&path) {
                files.push(StoredFile::of(path, bytes));
            }
        }
        files
    }
}
