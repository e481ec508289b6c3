//! A folder or a file that somebody has handed in, and the name that it goes by. `contents.rs` looks inside it.

use super::PassedOver;
use anyhow::{Context, Result};
use judge_model::support::files;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

/// One archive may hold thousands of files that cannot be read, and the first few tell what is wrong.
const MOST_UNREAD: usize = 10;

#[derive(Default)]
pub struct Submission {
    /// The folder's name, after as many of its parents as tell it from the others.
    pub name: String,
    /// As it was given.
    pub path: PathBuf,
    /// Where it really is. None for a link, which whoever submits may have aimed anywhere.
    pub real_path: Option<PathBuf>,
    /// What reports call `path`, where its own name is a temporary one or says little.
    pub(crate) shown_as: Option<String>,
    /// More folders of the same student, such as those that their archives were unpacked in.
    pub(crate) parts: Vec<Part>,
    /// Those archives, and any that could not be opened.
    pub(crate) archives: Vec<PathBuf>,
    /// The files and folders that were uploaded one by one.
    pub(crate) attempts: Vec<(PathBuf, Attempt)>,
    /// What was handed in and could not be unpacked or copied.
    pub(crate) unread: Vec<PassedOver>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Attempt {
    /// Higher for a later upload.
    pub order: usize,
    pub is_resubmission: bool,
}

pub(crate) struct Part {
    pub path: PathBuf,
    /// What reports call it.
    pub shown: String,
}

impl Submission {
    /// One for each distinct path, sorted by name, so that the order of arguments changes nothing.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut submissions = Vec::new();
        let mut full_names = Vec::new();
        let mut seen = HashSet::new();
        for path in paths {
            let submission = Self::at("", path)?;
            // `..` would make a poor name, so a path that has one is resolved.
            let goes_up = path.components().any(|part| part == Component::ParentDir);
            let full_path = match &submission.real_path {
                Some(real_path) if goes_up => real_path.clone(),
                _ => std::path::absolute(path)?,
            };
            if seen.insert(full_path.clone()) {
                full_names.push(names_from_root(&full_path));
                submissions.push(submission);
            }
        }
        for (submission, name) in submissions.iter_mut().zip(distinct_endings(&full_names)) {
            submission.name = name;
        }
        submissions.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(submissions)
    }

    pub(crate) fn at(name: &str, path: &Path) -> Result<Self> {
        let real_path = real_path_unless_link(path)
            .with_context(|| format!("cannot find the submission {}; give the path of its folder", path.display()))?;
        Ok(Self { name: name.into(), path: path.into(), real_path, ..Self::default() })
    }

    /// The folders, or the one file, that may be looked into.
    pub(crate) fn roots(&self) -> impl Iterator<Item = &Path> {
        let own = (!self.is_link()).then_some(self.path.as_path());
        own.into_iter().chain(self.parts.iter().map(|part| part.path.as_path()))
    }

    /// What reports call one of its files.
    pub(crate) fn shown(&self, path: impl AsRef<Path>) -> String {
        let usual = files::shown(path.as_ref());
        let own = self.shown_as.iter().map(|shown| (&self.path, shown));
        for (root, shown) in self.parts.iter().map(|part| (&part.path, &part.shown)).chain(own) {
            if let Some(rest) = usual.strip_prefix(&files::shown(root))
                && (rest.is_empty() || rest.starts_with('/'))
            {
                return format!("{shown}{rest}");
            }
        }
        usual
    }

    pub(crate) fn attempt_of(&self, path: &Path) -> Attempt {
        let holder = self.attempts.iter().find(|(holder, _)| path.starts_with(holder));
        holder.map(|(_, attempt)| *attempt).unwrap_or_default()
    }

    pub(crate) fn add_unread(&mut self, path: &Path, reason: &str) {
        if self.unread.len() < MOST_UNREAD {
            self.unread.push(PassedOver::solution(path, reason));
        }
    }

    pub fn is_link(&self) -> bool {
        self.real_path.is_none()
    }

    pub fn contains(&self, path: &Path) -> bool {
        let Some(real_path) = &self.real_path else { return false };
        path.canonicalize().is_ok_and(|path| path.starts_with(real_path))
    }
}

fn real_path_unless_link(path: &Path) -> io::Result<Option<PathBuf>> {
    if fs::symlink_metadata(path)?.is_symlink() {
        return Ok(None);
    }
    Ok(Some(path.canonicalize()?))
}

fn names_from_root(path: &Path) -> Vec<String> {
    path.iter().filter(|name| *name != "/").map(lossless_name).collect()
}

/// Bytes that are not UTF-8 are spelled out, so that different names stay different.
fn lossless_name(name: &OsStr) -> String {
    match name.to_str() {
        Some(name) => name.into(),
        None => name.as_encoded_bytes().escape_ascii().to_string(),
    }
}

/// For each path, given as its names, the shortest ending that no other has; or else all of it.
fn distinct_endings(paths: &[Vec<String>]) -> Vec<String> {
    let mut paths_with_ending: HashMap<&[String], usize> = HashMap::new();
    for ending in paths.iter().flat_map(|path| endings(path)) {
        *paths_with_ending.entry(ending).or_default() += 1;
    }
    let mut distinct = Vec::new();
    for path in paths {
        distinct.push(match endings(path).find(|ending| paths_with_ending[ending] == 1) {
            Some(ending) => ending.join("/"),
            None => format!("/{}", path.join("/")),
        });
    }
    distinct
}

/// The shortest first.
fn endings(names: &[String]) -> impl Iterator<Item = &[String]> {
    (0..names.len()).rev().map(|start| &names[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_only_as_many_parents_as_tell_it_apart() {
        let paths = ["/class/ann", "/class/monday/bob", "/class/friday/bob", "/friday/bob"];
        let names = paths.map(|path| names_from_root(Path::new(path)));
        assert_eq!(distinct_endings(&names), ["ann", "monday/bob", "class/friday/bob", "/friday/bob"]);
    }
}
