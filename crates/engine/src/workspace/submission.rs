//! Finds the solutions in an untrusted folder. Nothing in one is followed, obeyed or taken for a problem.

use super::matching::Naming;
use super::source_files::{FolderContents, definitions, holds_source, is_support_file};
use super::{PassedOver, Workspace};
use anyhow::{Context, Result};
use judge_model::problem::{FileKind, Source, name_key};
use judge_model::support::files;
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

#[derive(Default)]
pub struct Contents {
    /// The source files, without those that only hold a project together.
    pub files: Vec<SubmittedFile>,
    pub unjudged: Vec<Unjudged>,
}

/// A file or a folder that could hold a solution, and is not judged.
pub struct Unjudged {
    pub file: PassedOver,
    /// The id of the problem that its name tells.
    pub problem: Option<String>,
}

pub struct SubmittedFile {
    pub path: PathBuf,
    /// The id of the problem that it is for.
    pub problem: Option<String>,
    /// The `name_key` of each function and class in it.
    defined: Vec<String>,
    /// False for a link, a pipe or a device, which is never opened.
    pub is_ordinary: bool,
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

    /// What it holds, in a stable order.
    pub fn contents(&self, workspace: &Workspace) -> Contents {
        let mut contents = Contents::default();
        if self.is_link() {
            return contents;
        }
        let folder = FolderContents::of(&self.path);
        let naming = workspace.naming_of(&folder.sources);
        for path in folder.sources {
            if self.is_rules_file(&path) {
                continue;
            }
            let file = SubmittedFile::examine(path, workspace, naming);
            if file.only_serves_its_project(workspace) {
                contents.pass_over(PassedOver::new(&file.path, "it defines no problem's function or class"), None);
            } else {
                contents.files.push(file);
            }
        }
        contents.prefer_files_outside(&self.path.join("problems"));
        for path in folder.other_files {
            contents.add_other_file(&path, workspace);
        }
        for path in folder.skipped.iter().filter(|path| holds_source(path)) {
            contents.pass_over(
                PassedOver::new(path, "the judge skips what has this name; rename it to have it judged"),
                None,
            );
        }
        for unreadable in folder.unreadable {
            contents.pass_over(unreadable, None);
        }
        contents
    }

    /// A copy of a workspace holds rules files, which are named as solutions are.
    fn is_rules_file(&self, path: &Path) -> bool {
        let inside = path.strip_prefix(&self.path).unwrap_or(path);
        let is_in_rules = inside.parent().is_some_and(|folder| folder.ends_with("rules"));
        is_in_rules && inside.iter().any(|name| name == "problems")
    }
}

impl Contents {
    fn pass_over(&mut self, file: PassedOver, problem: Option<String>) {
        self.unjudged.push(Unjudged { file, problem });
    }

    /// Some repositories keep their solutions in `problems/`, and a copy of a workspace may keep references there.
    fn prefer_files_outside(&mut self, problems: &Path) {
        let outside = self.files.iter().filter(|file| !file.path.starts_with(problems));
        let answered: HashSet<String> = outside.filter_map(|file| file.problem.clone()).collect();
        for file in std::mem::take(&mut self.files) {
            if file.path.starts_with(problems) && file.problem.as_ref().is_some_and(|id| answered.contains(id)) {
                let reason = "a file outside problems/ answers the same problem";
                self.pass_over(PassedOver::new(&file.path, reason), file.problem);
            } else {
                self.files.push(file);
            }
        }
    }

    /// A file in none of the judge's languages is named if it may hold a solution all the same.
    fn add_other_file(&mut self, path: &Path, workspace: &Workspace) {
        let problem = workspace.entry_by_name(path).map(|entry| entry.id.clone());
        let is_named_for_problem = path.file_stem().is_some_and(|stem| workspace.is_named_in(&stem.to_string_lossy()));
        if let Some(file) = PassedOver::by_extension(path) {
            self.pass_over(file, problem);
        } else if path.is_symlink() && path.is_dir() {
            self.pass_over(PassedOver::new(path, "it is a link, and is not followed"), problem);
        } else if is_named_for_problem && FileKind::of(&path.to_string_lossy()).is_none() {
            self.pass_over(PassedOver::new(path, "its name ends in none of the judge's extensions"), problem);
        }
    }
}

impl SubmittedFile {
    /// A file that cannot be read is still matched by its name, so that its result can say what is wrong.
    fn examine(path: PathBuf, workspace: &Workspace, naming: Naming) -> Self {
        let is_ordinary = fs::symlink_metadata(&path).is_ok_and(|file| file.is_file());
        let mut defined = Vec::new();
        if is_ordinary && let Ok(source) = Source::read(&path) {
            defined = definitions(&source);
        }
        let problem = workspace.entry_for(&path, &defined, naming).map(|entry| entry.id.clone());
        Self { path, problem, defined, is_ordinary }
    }

    fn only_serves_its_project(&self, workspace: &Workspace) -> bool {
        let entry = self.problem.as_ref().and_then(|id| workspace.entry(id));
        let has_function = entry.is_some_and(|entry| self.defined.contains(&entry.function_key));
        !has_function && is_support_file(&self.path)
    }

    pub fn shown(&self) -> String {
        files::shown(&self.path)
    }

    /// Whether it has a function or a class of this name.
    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains(&name_key(name))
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
