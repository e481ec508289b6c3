//! Turns a command's targets into solutions, each with its problem.

use super::Workspace;
use super::matching::Naming;
use crate::language::{Language, language_of};
use anyhow::{Context, Result, bail, ensure};
use judge_model::problem::{Origin, Problem, Source, folder_name, name_key};
use judge_model::support::text::shortened;
use judge_model::support::{JudgeError, files};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Folders of known mistakes, builds and other people's code.
const PASSED_OVER: [&str; 5] = ["wrong", "target", "node_modules", "__pycache__", "site-packages"];

#[derive(Clone)]
pub struct Solution {
    pub problem: Arc<Problem>,
    pub source: Source,
    pub language: &'static dyn Language,
}

impl Solution {
    pub fn new(problem: &Arc<Problem>, source: Source) -> Result<Self> {
        let language = language_of(&source.path).with_context(|| {
            let extensions: Vec<&str> =
                crate::language::LANGUAGES.iter().map(|language| language.extensions()[0]).collect();
            format!(
                "{} is in no language that the judge knows; its name must end in .{}",
                source.path,
                extensions.join(", .")
            )
        })?;
        Ok(Self { problem: problem.clone(), source, language })
    }

    pub fn reference(problem: &Arc<Problem>) -> Result<Self> {
        Self::new(problem, problem.reference_source()?)
    }

    /// The solutions that `origin` holds in a problem's folder, or in `subfolder` of it, such as `/wrong`.
    pub fn shipped(problem: &Arc<Problem>, origin: &Origin, subfolder: &str) -> Result<Vec<Self>> {
        let mut paths = origin.list(&format!("solutions/{}{subfolder}", folder_name(&problem.id)));
        paths.retain(|path| language_of(path).is_some() && !path.ends_with("/mod.rs"));
        paths
            .iter()
            .filter_map(|path| origin.read(path).transpose())
            .map(|source| Self::new(problem, source?))
            .collect()
    }
}

#[derive(Default)]
pub struct Selection {
    pub solutions: Vec<Solution>,
    /// Files in folders that match no problem.
    pub unmatched: Vec<String>,
    /// What went wrong with a target. The others are judged all the same.
    pub errors: Vec<JudgeError>,
}

impl Selection {
    fn note(&mut self, error: anyhow::Error) {
        let error = JudgeError::from(error);
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }
}

/// The source files under a folder, in a stable order. Links are not followed.
pub fn solution_files(folder: &Path) -> Vec<PathBuf> {
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || (entry.file_type().is_dir() && PASSED_OVER.contains(&&*name)))
    };
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(wanted).flatten();
    entries
        .filter(|entry| !entry.file_type().is_dir())
        .map(walkdir::DirEntry::into_path)
        .filter(|path| language_of(path).is_some())
        .collect()
}

impl Workspace {
    /// `forced` is the problem of every file, and `reference` takes the bundled solutions instead.
    pub fn select(&self, targets: &[String], forced: Option<&str>, reference: bool) -> Result<Selection> {
        let forced = forced.map(|name| self.problem(name)).transpose()?;
        let mut selection = Selection::default();
        if targets.is_empty() {
            match (&forced, &self.root) {
                (Some(problem), _) => self.select_problem(problem, reference, &mut selection)?,
                _ if reference => self.select_all_references(&mut selection),
                (None, Some(root)) => self.select_folder(&root.join("solutions"), None, &mut selection),
                (None, None) => bail!("this is no workspace; name a solution file, or make one with `judge init`"),
            }
            self.broken_files().into_iter().filter(|_| forced.is_none()).for_each(|error| selection.note(error.into()));
        }
        for target in targets {
            if let Err(error) = self.select_target(target, forced.as_ref(), reference, &mut selection) {
                selection.note(error);
            }
        }
        let mut seen = HashSet::new();
        selection.solutions.retain(|solution| seen.insert((solution.problem.id.clone(), solution.source.path.clone())));
        // One problem's solutions stand together, in the order of its first mention.
        let ids: Vec<String> = selection.solutions.iter().map(|solution| solution.problem.id.clone()).collect();
        let first: std::collections::HashMap<&String, usize> =
            ids.iter().enumerate().rev().map(|(index, id)| (id, index)).collect();
        selection.solutions.sort_by_cached_key(|solution| first[&solution.problem.id]);
        Ok(selection)
    }

    fn select_target(
        &self,
        target: &str,
        forced: Option<&Arc<Problem>>,
        reference: bool,
        selection: &mut Selection,
    ) -> Result<()> {
        let path = Path::new(target);
        if target.ends_with(".json")
            || (self.entry(target).is_some() && !target.contains(['/', '.']) && (reference || !path.exists()))
        {
            return self.select_problem(&self.problem(target)?, reference, selection);
        }
        if !path.exists() {
            let advice = if language_of(path).is_some() { String::new() } else { self.advice_on(target) };
            bail!("there is no file, folder or problem `{}`{advice}", shortened(target, 200));
        }
        ensure!(!reference, "--reference judges the bundled solutions; name a problem instead of {target}");
        if path.is_dir() {
            self.select_folder(path, forced, selection);
            return Ok(());
        }
        match self.solution_at(path, forced, None)? {
            Found::Solution(solution) => selection.solutions.push(solution),
            _ => {
                selection.unmatched.push(files::shown(path));
                bail!("cannot tell which problem {target} solves; name it with --problem");
            }
        }
        Ok(())
    }

    fn select_problem(&self, problem: &Arc<Problem>, reference: bool, selection: &mut Selection) -> Result<()> {
        if reference {
            let mut solutions = Solution::shipped(problem, &Origin::Bundled(self.catalogue.clone()), "")?;
            // A workspace problem inherits nothing from a bundled one that it differs from.
            if solutions.is_empty() || self.entry(&problem.id).is_none_or(|entry| entry.bundled.is_none()) {
                solutions = vec![Solution::reference(problem)?];
            }
            selection.solutions.extend(solutions);
            return Ok(());
        }
        let before = selection.solutions.len();
        let root = self.root.as_ref().or(if let Origin::Folder(home) = &problem.origin { Some(home) } else { None });
        let key = name_key(&problem.id);
        let paths = root.map(|root| solution_files(&root.join("solutions"))).unwrap_or_default();
        let naming = self.naming_of(&paths);
        for path in paths {
            // A file in another problem's own folder need not be read.
            let folder = path
                .parent()
                .and_then(Path::file_name)
                .map(|name| name_key(&name.to_string_lossy()))
                .unwrap_or_default();
            if folder != key && self.entries.contains_key(&folder) && !name_key(&path.to_string_lossy()).contains(&key)
            {
                continue;
            }
            let source = Source::read(&path);
            let defined = source.as_ref().map(definitions).unwrap_or_default();
            let has_entry = defined.contains(&name_key(problem.signature.entry()));
            let fits = match self.entry_for(&path, &defined, naming) {
                Some(entry) => name_key(&entry.id) == key,
                None => !self.entries.contains_key(&key) && (has_entry || folder == key),
            };
            if fits && (has_entry || !is_glue(&path)) {
                match source.and_then(|source| Solution::new(problem, source)) {
                    Ok(solution) => selection.solutions.push(solution),
                    Err(error) => selection.note(error),
                }
            }
        }
        let id = &problem.id;
        ensure!(
            selection.solutions.len() > before,
            "you have no solution to {id} yet; start one with `judge new {id}`, or add --reference"
        );
        Ok(())
    }

    fn select_all_references(&self, selection: &mut Selection) {
        for entry in self.entries() {
            let selected = entry.load().and_then(|problem| match problem.reference {
                Some(_) => self.select_problem(&problem, true, selection),
                None => Ok(()),
            });
            selected.unwrap_or_else(|error| selection.note(error));
        }
    }

    fn select_folder(&self, folder: &Path, forced: Option<&Arc<Problem>>, selection: &mut Selection) {
        let paths = solution_files(folder);
        let naming = self.naming_of(&paths);
        for path in paths {
            match self.solution_at(&path, forced, Some(naming)) {
                Ok(Found::Solution(solution)) => selection.solutions.push(solution),
                Ok(Found::Unmatched) => selection.unmatched.push(files::shown(&path)),
                Ok(Found::Glue) => {}
                Err(error) => selection.note(error),
            }
        }
    }

    /// `folder` is None for a file that was named by itself.
    fn solution_at(&self, path: &Path, forced: Option<&Arc<Problem>>, folder: Option<Naming>) -> Result<Found> {
        let source = Source::read(path)?;
        let defined = definitions(&source);
        let problem = match forced {
            Some(problem) => Some(problem.clone()),
            None => {
                self.entry_for(path, &defined, folder.unwrap_or(Naming::Free)).map(super::Entry::load).transpose()?
            }
        };
        let has_entry = problem.as_ref().is_some_and(|problem| defined.contains(&name_key(problem.signature.entry())));
        Ok(match problem {
            _ if folder.is_some() && !has_entry && is_glue(path) => Found::Glue,
            Some(problem) => Found::Solution(Solution::new(&problem, source)?),
            None => Found::Unmatched,
        })
    }
}

pub(super) fn definitions(source: &Source) -> Vec<String> {
    language_of(&source.path).map(|language| language.definitions(&source.text)).unwrap_or_default()
}

enum Found {
    Solution(Solution),
    Unmatched,
    Glue,
}

/// A file that, without an entry, only holds a project together or tests it.
pub(super) fn is_glue(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // Alone in its folder, a `main.rs` is the solution, and deserves its compile error.
    let has_company = || path.parent().is_some_and(|folder| solution_files(folder).len() > 1);
    ["mod", "lib", "__init__", "test", "tests"].contains(&&*stem)
        || (["main", "index", "build", "util", "utils", "helpers", "common"].contains(&&*stem) && has_company())
        || stem.starts_with("test_")
        || stem.ends_with("_test")
        || stem.ends_with(".test")
}
