//! Finds the solutions in an untrusted folder. Nothing in one is followed, obeyed or taken for a problem.

use super::matching::Naming;
use super::targets::{definitions, is_glue};
use super::{Workspace, solution_files};
use anyhow::{Context, Result};
use judge_model::problem::{Source, name_key};
use judge_model::support::files;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

pub struct Submission {
    /// The folder's name, after as many of its parents as tell it from the others.
    pub name: String,
    /// As it was given.
    pub path: PathBuf,
    /// Where it really is. None for a link, which whoever submits may have aimed anywhere.
    pub place: Option<PathBuf>,
}

pub struct SubmittedFile {
    pub path: PathBuf,
    /// The id of the problem that it is for.
    pub problem: Option<String>,
    /// The `name_key` of each function and class in it.
    pub defined: Vec<String>,
    /// False for a link, a pipe or a device, which is never opened.
    pub is_ordinary: bool,
}

impl Submission {
    /// One for each distinct path, sorted by name, so that the order of arguments changes nothing.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let (mut submissions, mut trails, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for path in paths {
            let absent = || format!("cannot find the submission {}; give the path of its folder", path.display());
            let is_link = fs::symlink_metadata(path).with_context(absent)?.is_symlink();
            let place = (!is_link).then(|| path.canonicalize()).transpose().with_context(absent)?;
            let climbs = path.components().any(|part| part == Component::ParentDir);
            let full = place.clone().filter(|_| climbs).map_or_else(|| std::path::absolute(path), Ok)?;
            if seen.insert(full.clone()) {
                trails.push(trail(&full));
                submissions.push(Self { name: String::new(), path: path.clone(), place });
            }
        }
        for (submission, name) in submissions.iter_mut().zip(distinct_endings(&trails)) {
            submission.name = name;
        }
        submissions.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(submissions)
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.place.as_ref().is_some_and(|place| path.canonicalize().is_ok_and(|path| path.starts_with(place)))
    }

    /// Its source files in a stable order, without those that only hold a project together.
    pub fn files(&self, workspace: &Workspace) -> Vec<SubmittedFile> {
        let paths = if self.place.is_some() { solution_files(&self.path) } else { Vec::new() };
        let naming = workspace.naming_of(&paths);
        let paths = paths.into_iter().filter(|path| !self.is_among_problems(path));
        paths.filter_map(|path| SubmittedFile::examine(path, workspace, naming)).collect()
    }

    /// A copy of a workspace holds rules files, which are named as solutions are.
    fn is_among_problems(&self, path: &Path) -> bool {
        let inside = path.strip_prefix(&self.path).unwrap_or(path);
        inside.starts_with("problems") || inside.parent().is_some_and(|folder| folder.ends_with("problems/rules"))
    }
}

impl SubmittedFile {
    /// A file that cannot be read is still matched by its name, so that its result can say what is wrong.
    fn examine(path: PathBuf, workspace: &Workspace, naming: Naming) -> Option<Self> {
        let is_ordinary = fs::symlink_metadata(&path).is_ok_and(|file| file.is_file());
        let source = is_ordinary.then(|| Source::read(&path).ok()).flatten();
        let defined = source.as_ref().map(definitions).unwrap_or_default();
        let entry = workspace.entry_for(&path, &defined, naming);
        let has_entry = entry.is_some_and(|entry| defined.contains(&entry.entry_key));
        let problem = entry.map(|entry| entry.id.clone());
        (has_entry || !is_glue(&path)).then_some(Self { path, problem, defined, is_ordinary })
    }

    pub fn shown(&self) -> String {
        files::shown(&self.path)
    }

    pub fn defines(&self, entry: &str) -> bool {
        self.defined.contains(&name_key(entry))
    }
}

/// The names along a path. Bytes that are not UTF-8 are spelled out, so that different names stay different.
fn trail(path: &Path) -> Vec<String> {
    let spelled = |name: &std::ffi::OsStr| {
        name.to_str().map_or_else(|| name.as_encoded_bytes().escape_ascii().to_string(), str::to_owned)
    };
    path.iter().filter(|name| *name != "/").map(spelled).collect()
}

/// For each trail, its shortest ending that no other has.
fn distinct_endings(trails: &[Vec<String>]) -> Vec<String> {
    let mut owners: HashMap<&[String], usize> = HashMap::new();
    for trail in trails {
        (0..trail.len()).for_each(|start| *owners.entry(&trail[start..]).or_default() += 1);
    }
    let ending = |trail: &Vec<String>| {
        let own = (0..trail.len()).rev().map(|start| &trail[start..]).find(|ending| owners[ending] == 1);
        own.map_or_else(|| format!("/{}", trail.join("/")), |ending| ending.join("/"))
    };
    trails.iter().map(ending).collect()
}
