//! The folder that a command works in: its problems, and its solutions.

pub mod adding;
mod matching;
mod stored;
pub mod submission;
mod targets;

pub use targets::{Selection, Solution, solution_files};

use crate::cache::Cache;
use crate::concurrency::Once;
use anyhow::{Result, bail, ensure};
use judge_model::problem::{Catalogue, Content, Document, Heading, Origin, Problem, extends_a_problem, name_key};
use judge_model::support::text::{did_you_mean, shortened};
use judge_model::support::{JudgeError, files};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use stored::Stored;

pub struct Workspace {
    /// None outside a workspace, where there are only the bundled problems.
    pub root: Option<PathBuf>,
    pub catalogue: Arc<Catalogue>,
    cache: Cache,
    /// By the `name_key` of the id.
    entries: BTreeMap<String, Entry>,
}

/// A problem that is known by name, and checked only when it is needed.
pub struct Entry {
    pub id: String,
    pub number: Option<u32>,
    /// The `name_key` of the function or class.
    entry_key: String,
    /// Its place in the catalogue's index, unless the workspace has a different file.
    bundled: Option<usize>,
    /// The workspace that defines it.
    home: Option<PathBuf>,
    definitions: Vec<Stored>,
    extensions: Vec<Stored>,
    loaded: Once<Arc<Problem>>,
    catalogue: Arc<Catalogue>,
    cache: Cache,
}

impl Entry {
    /// With no file yet.
    fn new(id: &str, catalogue: &Arc<Catalogue>, cache: &Cache) -> Self {
        Self {
            id: id.into(),
            number: None,
            entry_key: String::new(),
            bundled: None,
            home: None,
            definitions: Vec::new(),
            extensions: Vec::new(),
            loaded: Once::new(),
            catalogue: catalogue.clone(),
            cache: cache.clone(),
        }
    }

    /// A bundled problem's comes from the index. The workspace's own files are checked, so that a broken one is told.
    pub fn heading(&self) -> Result<Heading> {
        match self.bundled {
            Some(place) if self.extensions.is_empty() => Ok(self.catalogue.problems[place].heading.clone()),
            _ => Ok(self.load()?.heading()),
        }
    }

    pub fn load(&self) -> Result<Arc<Problem>> {
        self.loaded.get(|| self.read().map(Arc::new)).cloned()
    }

    fn embedded(&self) -> Vec<Stored> {
        let Some(place) = self.bundled else { return Vec::new() };
        let path = self.catalogue.problems[place].path.as_str();
        // The checkout has its own copies of the bundled cases files.
        let more = ["cases", "hidden"].map(|kind| format!("problems/{}.{kind}.json", self.id));
        let paths = [path].into_iter().chain(more.iter().map(String::as_str).filter(|_| self.home.is_none()));
        paths
            .filter_map(|path| {
                Some(Stored::new(path.into(), Ok(self.catalogue.shipped_file(path)?.into()), &self.cache))
            })
            .collect()
    }

    fn read(&self) -> Result<Problem> {
        if let [first, second, ..] = &self.definitions[..] {
            let (first, second) = (&first.document.path, &second.document.path);
            bail!("{first} and {second} both define `{}`; change one id, or remove one file", self.id);
        }
        let embedded = self.embedded();
        let files: Vec<&Stored> = embedded.iter().chain(&self.definitions).chain(&self.extensions).collect();
        let origin = match &self.home {
            Some(home) => Origin::Folder(home.clone()),
            None => Origin::Bundled(self.catalogue.clone()),
        };
        Stored::load(&files, origin, &self.cache)
    }

    /// Whether the workspace defines or extends it.
    pub fn is_touched(&self) -> bool {
        self.home.is_some() || !self.extensions.is_empty()
    }

    fn define(&mut self, file: Stored, root: &Path) {
        let document = &file.document;
        (self.id, self.bundled, self.home) = (document.id().into(), None, Some(root.into()));
        if let Content::Problem(file) = document.content() {
            let entry =
                file.function.as_ref().map(|function| &function.name).or(file.class.as_ref().map(|class| &class.name));
            (self.number, self.entry_key) = (file.number, entry.map(|name| name_key(name)).unwrap_or_default());
        }
        self.definitions.push(file);
    }
}

impl Workspace {
    pub fn is_one(folder: &Path) -> bool {
        ["problems", "solutions", ".judge"].iter().any(|part| folder.join(part).is_dir())
    }

    /// The nearest workspace at or above `folder`.
    pub fn find(folder: &Path) -> Option<PathBuf> {
        folder.ancestors().find(|folder| Self::is_one(folder)).map(Path::to_owned)
    }

    pub fn open(root: Option<PathBuf>, catalogue: &Arc<Catalogue>, cache: &Cache) -> Self {
        let mut entries = BTreeMap::new();
        for (place, problem) in catalogue.problems.iter().enumerate() {
            let entry = Entry {
                number: problem.heading.number,
                entry_key: name_key(&problem.entry),
                bundled: Some(place),
                ..Entry::new(&problem.heading.id, catalogue, cache)
            };
            entries.insert(name_key(&entry.id), entry);
        }
        let mut workspace = Self { root: root.clone(), catalogue: catalogue.clone(), cache: cache.clone(), entries };
        if let Some(root) = root {
            workspace.read_problems(&root);
        }
        workspace
    }

    /// Another workspace, or this one as it is now.
    fn open_another(&self, root: Option<PathBuf>) -> Self {
        Self::open(root, &self.catalogue, &self.cache)
    }

    fn entry_or_new(&mut self, id: &str) -> &mut Entry {
        self.entries.entry(name_key(id)).or_insert_with(|| Entry::new(id, &self.catalogue, &self.cache))
    }

    fn read_problems(&mut self, root: &Path) {
        let mut paths = Origin::Folder(root.into()).list("problems");
        paths.retain(|path| path.ends_with(".json") && !path.ends_with("schema.json"));
        for path in paths {
            let bytes = files::read_bytes(&root.join(&path), Document::LARGEST_MB);
            // The checkout holds every bundled problem, and an unedited one need not be parsed.
            if let Some(indexed) = self.catalogue.problem_at(&path)
                && self.catalogue.shipped_file(&path) == bytes.as_deref().ok()
                && let Some(entry) = self.entries.get_mut(&name_key(&indexed.heading.id))
            {
                entry.home = Some(root.into());
                continue;
            }
            let file = Stored::new(files::shown(&root.join(&path)), bytes, &self.cache);
            let entry = self.entry_or_new(file.document.id());
            if extends_a_problem(&path) { entry.extensions.push(file) } else { entry.define(file, root) }
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// What is wrong with the files that could not even be parsed, or that extend nothing.
    pub fn broken_files(&self) -> Vec<JudgeError> {
        let unreadable = |file: &Stored| matches!(file.document.content(), Content::Broken { .. });
        let is_broken = |entry: &&Entry| {
            (entry.bundled.is_none() && entry.definitions.len() != 1)
                || entry.definitions.iter().chain(&entry.extensions).any(unreadable)
        };
        self.entries().filter(is_broken).filter_map(|entry| entry.load().err()).map(JudgeError::from).collect()
    }

    /// By id in any letter case or separator, or by number.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        let numbered = || {
            self.entries()
                .filter(|entry| entry.number.is_some() && entry.number == name.parse().ok())
                .max_by_key(|entry| entry.home.is_some())
        };
        self.entries.get(&name_key(name)).or_else(numbered)
    }

    /// By id, by number, or by the path of a problem file.
    pub fn problem(&self, name: &str) -> Result<Arc<Problem>> {
        if name.ends_with(".json") {
            return self.problem_at(Path::new(name));
        }
        match self.entry(name) {
            Some(entry) => entry.load(),
            None => bail!("there is no problem `{}`{}", shortened(name, 100), self.advice_on(name)),
        }
    }

    fn advice_on(&self, name: &str) -> String {
        let close = did_you_mean(name, self.entries().map(|entry| entry.id.as_str()));
        if close.is_empty() { "; `judge list` shows them all".into() } else { close }
    }

    fn problem_at(&self, path: &Path) -> Result<Arc<Problem>> {
        ensure!(path.exists(), "there is no file {}", path.display());
        let file = Stored::new(files::shown(path), files::read_bytes(path, Document::LARGEST_MB), &self.cache);
        let (document, path) = (&file.document, std::path::absolute(path)?);
        let folder = path.parent().unwrap_or(&path);
        if let Some(root) = folder.parent().filter(|_| folder.ends_with("problems")) {
            return self.open_another(Some(root.into())).problem(document.id());
        }
        let mut outside = self.open_another(self.root.clone());
        let entry = outside.entry_or_new(document.id());
        if extends_a_problem(&document.path) {
            entry.extensions.push(file);
        } else {
            // It inherits nothing, and its reference is found from the current workspace if that has one.
            *entry = Entry::new(document.id(), &self.catalogue, &self.cache);
            let reference = if let Content::Problem(file) = document.content() { file.reference.clone() } else { None };
            let home =
                self.root.as_deref().filter(|root| reference.is_some_and(|reference| root.join(reference).exists()));
            entry.define(file, home.unwrap_or(folder));
        }
        entry.load()
    }
}
