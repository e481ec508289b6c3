//! Writes cases into a workspace.

use super::{Workspace, cases_file};
use crate::atomic_file;
use anyhow::{Context, Result, bail, ensure};
use judge_model::problem::{Case, Content, Document, NewCase, Problem, case_text, name_key};
use judge_model::support::{files, machine_error};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// What becomes of a case's name.
#[derive(Clone, Copy)]
pub enum CaseName<'a> {
    Exactly(&'a str),
    /// This word and the first free number.
    Numbered(&'a str),
}

pub enum Added {
    Written {
        name: String,
        path: String,
    },
    /// The case that has the same input.
    Duplicate(Case),
}

impl Workspace {
    /// The root, if a case for this problem can be kept under it.
    pub fn home_for_cases(&self, problem: &Problem) -> Result<&Path> {
        let Some(root) = &self.root else {
            bail!("there is no workspace here to keep the case in; make one with `judge init`");
        };
        let is_own = match self.entries.get(&name_key(&problem.id)) {
            Some(entry) => real_path(&entry.load()?.path) == real_path(&problem.path),
            None => false,
        };
        ensure!(
            is_own,
            "{} is not a problem of this workspace; move it into {}, or name its workspace with -C",
            problem.path,
            files::shown(&root.join("problems"))
        );
        Ok(root)
    }

    /// Appends a case to `problems/ID.cases.json`, or to `problems/ID.hidden.json`.
    pub fn add_case(
        &self,
        problem: &Problem,
        naming: CaseName,
        [input, expected]: [&str; 2],
        hidden: bool,
    ) -> Result<Added> {
        let root = self.home_for_cases(problem)?;
        let _lock = lock_problems(root)?;
        // Another judge may have added a case since the problem was read.
        let problem = self.open_another(Some(root.into())).problem(&problem.id)?;
        if let Some(existing) = problem.cases.iter().find(|case| *case.input == *input) {
            return Ok(Added::Duplicate(existing.clone()));
        }
        let case = NewCase { name: free_name(&problem, naming)?, input: input.into(), expected: Some(expected.into()) };
        let file = root.join(cases_path(&problem.id, hidden));
        append_case(root, &file, &problem, &case)?;
        Ok(Added::Written { name: case.name, path: files::shown(&file) })
    }
}

/// Where a problem's added cases go, from the workspace.
pub fn cases_path(id: &str, hidden: bool) -> String {
    let kind = if hidden { "hidden" } else { "cases" };
    format!("problems/{id}.{kind}.json")
}

/// The path from `problems/` to the workspace's schema for `kind`, if it has one.
pub fn schema_path(root: &Path, kind: &str) -> Option<String> {
    for folder in [".judge", "schema"] {
        let path = format!("{folder}/{kind}.schema.json");
        if root.join(&path).is_file() {
            return Some(format!("../{path}"));
        }
    }
    None
}

/// A bundled problem's path is on no disk, and stays as it is.
fn real_path(path: &str) -> PathBuf {
    Path::new(path).canonicalize().unwrap_or(path.into())
}

/// Even a link that leads nowhere takes its name.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Keeps other judges from writing to `problems/` until the result is dropped.
pub(super) fn lock_problems(root: &Path) -> Result<File> {
    let folder = root.join("problems");
    lock_folder(&folder).map_err(|error| machine_error(format!("cannot write to {}: {error}", files::shown(&folder))))
}

fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let handle = File::open(folder)?;
    handle.lock()?;
    atomic_file::remove_all_drafts(folder);
    Ok(handle)
}

fn free_name(problem: &Problem, naming: CaseName) -> Result<String> {
    let taken: HashSet<&str> = problem.cases.iter().map(|case| case.name.as_str()).collect();
    match naming {
        CaseName::Numbered(word) => {
            let mut names = (1..).map(|number| format!("{word}-{number}"));
            Ok(names.find(|name| !taken.contains(name.as_str())).unwrap_or_default())
        }
        CaseName::Exactly(name) => {
            ensure!(!taken.contains(name), "{} already has a case named {name:?}; choose another --name", problem.id);
            // Unnamed cases are numbered by position, and adding one moves those after it.
            let is_reserved = name.strip_prefix("case-").is_some_and(|number| number.parse::<usize>().is_ok());
            ensure!(!is_reserved, "names such as {name:?} are kept for unnamed cases; choose another --name");
            Ok(name.into())
        }
    }
}

fn append_case(root: &Path, file: &Path, problem: &Problem, case: &NewCase) -> Result<()> {
    let path = files::shown(file);
    let old_bytes = if is_taken(file) {
        read_cases_file(file, &problem.id)?
    } else {
        cases_file::empty(&problem.id, schema_path(root, "cases")).into_bytes()
    };
    let old_text = files::decode(&old_bytes, &path)?;
    let new_text = cases_file::with_case_appended(&old_text, |indent| case_text(&problem.signature, case, indent))
        .with_context(|| path.clone())?;
    let new_bytes = cases_file::encoded_like(&new_text, &old_bytes);
    let limit = Document::LARGEST_MB;
    ensure!(new_bytes.len() as u64 <= limit << 20, "the case would take {path} over {limit} MB; use a generated case");
    atomic_file::write(file, &new_bytes)
}

/// Its bytes, if it is a sound file that extends this problem.
fn read_cases_file(file: &Path, id: &str) -> Result<Vec<u8>> {
    let bytes = files::read_bytes(file, Document::LARGEST_MB)?;
    let document = Document::parse(files::shown(file), Ok(&bytes));
    if let Content::Broken { message, .. } = document.content() {
        bail!("{message}");
    }
    ensure!(
        name_key(document.id()) == name_key(id),
        "{} extends `{}`, not `{id}`; rename the file, or mend its `extends`",
        document.path,
        document.id()
    );
    Ok(bytes)
}
