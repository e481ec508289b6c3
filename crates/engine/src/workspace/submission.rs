//! A folder or a file that somebody has handed in, and the name that it goes by. `contents.rs` looks inside it.

use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

pub struct Submission {
    /// The folder's name, after as many of its parents as tell it from the others.
    pub name: String,
    /// As it was given.
    pub path: PathBuf,
    /// Where it really is. None for a link, which whoever submits may have aimed anywhere.
    pub real_path: Option<PathBuf>,
}

impl Submission {
    /// One for each distinct path, sorted by name, so that the order of arguments changes nothing.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut submissions = Vec::new();
        let mut full_names = Vec::new();
        let mut seen = HashSet::new();
        for path in paths {
            let real_path = real_path_unless_link(path).with_context(|| {
                format!("cannot find the submission {}; give the path of its folder", path.display())
            })?;
            // `..` would make a poor name, so a path that has one is resolved.
            let goes_up = path.components().any(|part| part == Component::ParentDir);
            let full_path = match &real_path {
                Some(real_path) if goes_up => real_path.clone(),
                _ => std::path::absolute(path)?,
            };
            if seen.insert(full_path.clone()) {
                full_names.push(names_from_root(&full_path));
                submissions.push(Self { name: String::new(), path: path.clone(), real_path });
            }
        }
        for (submission, name) in submissions.iter_mut().zip(distinct_endings(&full_names)) {
            submission.name = name;
        }
        submissions.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(submissions)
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
