//! Writes problem files into a workspace, each with its reference. Nothing is ever replaced.

use super::adding::{is_taken, lock_problems};
use super::{Workspace, index};
use crate::atomic_file;
use anyhow::{Result, ensure};
use judge_model::problem::{self, Document, Origin, name_key};
use judge_model::support::files;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

/// A problem file that loads, so that its id is safe in a path.
pub struct NewProblem {
    id: String,
    text: String,
}

impl NewProblem {
    pub fn checked(text: String) -> Result<Self> {
        let document = Document::parse("the imported problem".into(), Ok(&text));
        Ok(Self { id: problem::load(&document, &[], Origin::nowhere())?.id, text })
    }
}

/// Keeps other judges from writing to `problems/` for as long as it lasts.
pub struct ProblemWriter {
    root: PathBuf,
    /// The `name_key` of each id that the workspace defines.
    defined: HashSet<String>,
    _lock: File,
}

impl Workspace {
    pub fn problem_writer(&self, root: &Path) -> Result<ProblemWriter> {
        let _lock = lock_problems(root)?;
        let current = self.open_another(Some(root.into()));
        let defined = current.entries().filter(|entry| entry.home.is_some()).map(|entry| name_key(&entry.id)).collect();
        Ok(ProblemWriter { root: root.into(), defined, _lock })
    }

    /// Reads the files that were just written, so that the next command finds them in the index.
    pub fn index_new_problems(&self, root: &Path) {
        std::thread::sleep(index::FINE_TICK);
        self.open_another(Some(root.into()));
    }
}

impl ProblemWriter {
    pub fn has(&self, problem: &NewProblem) -> bool {
        self.defined.contains(&name_key(&problem.id)) || is_taken(&self.file_of(problem))
    }

    /// `beside` are more files, each with its path from the workspace. Gives the problem file's path.
    pub fn write(&mut self, problem: &NewProblem, beside: &[(String, String)]) -> Result<String> {
        let file = self.file_of(problem);
        let path = files::shown(&file);
        ensure!(!is_taken(&file), "{path} already exists, and is left as it is; edit it, or choose another --id");
        ensure!(!self.has(problem), "this workspace already defines `{}`; choose another --id", problem.id);
        for (name, text) in beside {
            let copy = self.root.join(name);
            if std::fs::read(&copy).is_ok_and(|bytes| bytes == text.as_bytes()) {
                continue;
            }
            ensure!(!is_taken(&copy), "{} already exists, and is left as it is; move it away", files::shown(&copy));
            atomic_file::create(&copy, text.as_bytes())?;
        }
        atomic_file::create(&file, problem.text.as_bytes())?;
        self.defined.insert(name_key(&problem.id));
        Ok(path)
    }

    fn file_of(&self, problem: &NewProblem) -> PathBuf {
        self.root.join(format!("problems/{}.json", problem.id))
    }
}
