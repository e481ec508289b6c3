//! The files that `watch` is about at the moment.

use crate::commands::context::Context;
use anyhow::{Context as _, Result};
use judge_engine::operations::Targets;
use judge_engine::workspace::starter::{Starter, saved_at};
use judge_model::problem::Problem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub struct Current {
    /// What was saved last. Keys are about the first of these.
    pub files: Vec<PathBuf>,
    /// The target, with the problem that `--problem` gave it.
    forced: Option<(PathBuf, String)>,
    /// A starter that was written here, and when. That is no save.
    written: Option<(PathBuf, Option<SystemTime>)>,
}

impl Current {
    pub fn new(forced: Option<(PathBuf, String)>) -> Self {
        Self { files: Vec::new(), forced, written: None }
    }

    pub fn file(&self) -> Option<&Path> {
        self.files.first().map(PathBuf::as_path)
    }

    /// A problem that was only looked at is not started, so the starter that is left goes.
    /// Its folder stays, in case an editor has the file open.
    pub fn take_up(&mut self, Starter { path, is_new }: Starter) {
        for file in self.files.iter().filter(|file| self.is_untouched_starter(file)) {
            _ = std::fs::remove_file(file);
        }
        self.written = is_new.then(|| (path.clone(), saved_at(&path)));
        self.files = vec![path];
    }

    pub fn is_untouched_starter(&self, file: &Path) -> bool {
        self.written.as_ref().is_some_and(|(starter, written_at)| starter == file && *written_at == saved_at(file))
    }

    pub fn forced_problem(&self) -> Option<&str> {
        let (target, problem) = self.forced.as_ref()?;
        self.files.iter().all(|file| file.starts_with(target)).then_some(problem)
    }

    pub fn targets(&self) -> Targets {
        Targets {
            names: self.files.iter().map(|file| file.to_string_lossy().into_owned()).collect(),
            problem: self.forced_problem().map(str::to_owned),
            ..Targets::default()
        }
    }

    /// Read afresh, because the problem's files may have been edited.
    pub fn problem(&self, context: &Context) -> Result<Arc<Problem>> {
        let file = self.file().context("there is no solution here")?.to_string_lossy().into_owned();
        let mut selection = context.workspace()?.select(&[file], self.forced_problem(), false)?;
        match selection.errors.pop() {
            Some(error) => Err(error.into()),
            None => Ok(selection.solutions.pop().context("there is no solution here")?.problem),
        }
    }
}
