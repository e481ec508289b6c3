//! The folder that a command works in: its problems, and its solutions.
//!
//! `problem_files`, `loading` and `entry` find problems. `targets` finds solutions, and `matching` tells which
//! problem each is for. `adding`, `editing`, `new_problems` and `starter` are the only parts that write to a workspace.

pub mod adding;
mod bundled;
mod cases_file;
pub mod contents;
pub mod editing;
mod entry;
mod file_names;
mod index;
mod loading;
mod matching;
mod neighbours;
pub mod new_problems;
mod passed_over;
mod problem_files;
pub mod references;
pub mod saved_files;
mod solution;
mod source_files;
pub mod starter;
mod stored;
pub mod submission;
mod targets;

pub use entry::Entry;
pub use loading::Detail;
pub use neighbours::Folders;
pub use passed_over::{PassedOver, strict_errors};
pub use solution::Solution;
pub(crate) use source_files::functions_in;
pub use source_files::{folder_key, other_files, solution_files};
pub use targets::Selection;

use crate::cache::Cache;
use crate::language::rules_paths;
use anyhow::{Context, Result, bail, ensure};
use index::Definition;
use judge_model::problem::{Catalogue, Content, Document, FileKind, Problem, extends_a_problem, name_key};
use judge_model::support::text::{did_you_mean, shortened};
use judge_model::support::{JudgeError, files};
use loading::Leftovers;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use stored::StoredFile;

pub struct Workspace {
    /// None outside a workspace, where there are only the bundled problems.
    pub root: Option<PathBuf>,
    pub catalogue: Arc<Catalogue>,
    cache: Cache,
    /// By the `name_key` of the id.
    entries: BTreeMap<String, Box<Entry>>,
    pub leftovers: Leftovers,
}

impl Workspace {
    pub fn is_workspace(folder: &Path) -> bool {
        ["problems", "solutions", ".judge"].iter().any(|part| folder.join(part).is_dir())
    }

    /// The nearest workspace at or above `folder`.
    pub fn find(folder: &Path) -> Option<PathBuf> {
        folder.ancestors().find(|folder| Self::is_workspace(folder)).map(Path::to_owned)
    }

    pub fn open(root: Option<PathBuf>, catalogue: &Arc<Catalogue>, cache: &Cache) -> Self {
        Self::open_without(root, &[], catalogue, cache)
    }

    /// No file is taken from the `untrusted` folders, should they lie under `problems/`. They are real paths.
    pub fn open_without(
        root: Option<PathBuf>,
        untrusted: &[PathBuf],
        catalogue: &Arc<Catalogue>,
        cache: &Cache,
    ) -> Self {
        let mut entries = BTreeMap::new();
        for index in 0..catalogue.problems.len() {
            let entry = Entry::bundled(index, catalogue, cache);
            entries.insert(name_key(&entry.id), Box::new(entry));
        }
        let mut workspace = Self {
            root: root.clone(),
            catalogue: catalogue.clone(),
            cache: cache.clone(),
            entries,
            leftovers: Leftovers::default(),
        };
        if let Some(root) = root {
            workspace.read_problems(&root, untrusted);
        }
        workspace
    }

    /// Another workspace, or this one as it is now.
    fn open_another(&self, root: Option<PathBuf>) -> Self {
        Self::open(root, &self.catalogue, &self.cache)
    }

    fn entry_or_new(&mut self, id: &str) -> &mut Entry {
        self.entries.entry(name_key(id)).or_insert_with(|| Box::new(Entry::new(id, &self.catalogue, &self.cache)))
    }

    /// For work that cannot be done outside a workspace.
    pub fn required_root(&self) -> Result<&Path> {
        self.root.as_deref().context("this is no workspace; make one with `judge init`")
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().map(|entry| &**entry)
    }

    /// What is wrong with the files that could not even be parsed, or that extend nothing.
    pub fn broken_files(&self) -> Vec<JudgeError> {
        let broken = self.entries().filter(|entry| entry.has_broken_files());
        broken.filter_map(|entry| entry.load().err()).map(JudgeError::from).collect()
    }

    /// By id in any letter case or separator, or by number.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        if let Some(entry) = self.entries.get(&name_key(name)) {
            return Some(entry);
        }
        let number = name.trim_start_matches('#').parse().ok()?;
        // The workspace's own problem wins over a bundled one of the same number.
        self.entries().filter(|entry| entry.number == Some(number)).max_by_key(|entry| entry.home.is_some())
    }

    /// By id, by number, or by the path of a problem file.
    pub fn problem(&self, name: &str) -> Result<Arc<Problem>> {
        if FileKind::of(name).is_some() {
            return self.problem_at(Path::new(name));
        }
        match self.entry(name).or_else(|| self.entry_as_pasted(name)) {
            Some(entry) => entry.load(),
            None => bail!("there is no problem `{}`{}", shortened(name, 100), self.advice_on(name)),
        }
    }

    /// By what people copy from LeetCode: a heading such as `1. Two Sum`, or the problem's address.
    fn entry_as_pasted(&self, text: &str) -> Option<&Entry> {
        if text.starts_with("http")
            && let Some((_, from_id)) = text.split_once("/problems/")
        {
            return self.entry(from_id.split(['/', '?', '#']).next()?);
        }
        let (number, title) = text.split_once(". ")?;
        if title.contains('/') { None } else { self.entry(number) }
    }

    /// It is an error if there are none.
    pub fn problems_on_list(&self, list: &str) -> Result<Vec<Arc<Problem>>> {
        let mut problems = Vec::new();
        let mut known_lists = Vec::new();
        for entry in self.entries() {
            let lists = entry.heading()?.lists;
            if lists.iter().any(|own| name_key(own) == name_key(list)) {
                problems.push(entry.load()?);
            }
            known_lists.extend(lists);
        }
        if !problems.is_empty() {
            return Ok(problems);
        }
        let mut advice = did_you_mean(list, known_lists.iter().map(String::as_str));
        if advice.is_empty() {
            advice = "; add it to each problem of the assignment, or use --require".into();
        }
        bail!("no problem has `{list}` in its \"lists\"{advice}")
    }

    /// The end of a message about a name that no problem has.
    fn advice_on(&self, name: &str) -> String {
        let suggestion = did_you_mean(name, self.entries().map(|entry| entry.id.as_str()));
        if suggestion.is_empty() {
            return "; `judge list` shows them all, and `judge import` gets any other from LeetCode".into();
        }
        format!("{suggestion} `judge import` gets any other problem from LeetCode")
    }

    fn problem_at(&self, path: &Path) -> Result<Arc<Problem>> {
        ensure!(path.exists(), "there is no file {}", path.display());
        let file = StoredFile::read(path, &self.cache);
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        if folder.ends_with("problems")
            && let Some(root) = folder.parent()
        {
            return self.open_another(Some(root.into())).problem(file.document.id());
        }
        let is_ours = |entry: &&Entry| entry.has_file(&files::shown(&path));
        // One in a subfolder may find its reference beside it, as a loose file does.
        if let Some(entry) = self.entry(file.document.id()).filter(is_ours)
            && !entry.reference().is_some_and(|reference| folder.join(reference).exists())
        {
            return entry.load();
        }
        self.load_loose_file(file, folder)
    }

    /// A problem file or a cases file in a `folder` that belongs to no workspace.
    fn load_loose_file(&self, file: StoredFile, folder: &Path) -> Result<Arc<Problem>> {
        if extends_a_problem(&file.document.path) {
            let mut extended = self.open_another(self.root.clone());
            let entry = extended.entry_or_new(file.document.id());
            entry.add_extension(file);
            return entry.load();
        }
        // It inherits nothing from a problem of the same id.
        let mut entry = Entry::new(file.document.id(), &self.catalogue, &self.cache);
        let home = self.root_with_reference_of(&file.document).unwrap_or(folder);
        entry.add_definition(Definition::read(file), home);
        for path in rules_paths(&entry.id) {
            if home.join(&path).exists() {
                entry.add_rules(home.join(path));
            }
        }
        entry.load()
    }

    /// This workspace's root, if the reference that a problem file names is found from there.
    fn root_with_reference_of(&self, document: &Document) -> Option<&Path> {
        let Content::Problem(problem) = document.content() else { return None };
        let root = self.root.as_deref()?;
        let reference = problem.reference.as_ref()?;
        root.join(reference).exists().then_some(root)
    }
}
