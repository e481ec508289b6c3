//! The solutions that come with the judge, and how they are told from a learner's own.
//!
//! A *translation* is a bundled solution in another language than Rust. It is there to be read, and `check` judges it.
//! Other commands leave it out unless it is named, so that the bundled solutions need no toolchain but Rust's.

use super::source_files::FolderContents;
use super::{Entry, Solution, Workspace, solution_files};
use anyhow::Result;
use judge_model::problem::{Origin, Problem};
use judge_model::support::files;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Only a clone of the judge has this file.
const SHIPPED_LIST: &str = "solutions/shipped.txt";

impl Workspace {
    /// The right solutions that come with a problem, in every language. The reference comes first.
    pub fn approaches(&self, problem: &Arc<Problem>) -> Result<Vec<Solution>> {
        let mut solutions = self.bundled_solutions(problem)?;
        if solutions.is_empty() {
            return Ok(vec![Solution::reference(problem)?]);
        }
        solutions.sort_by_key(|solution| problem.reference.as_ref() != Some(&solution.source.path));
        Ok(solutions)
    }

    /// What `--reference` judges.
    pub(super) fn references(&self, problem: &Arc<Problem>) -> Result<Vec<Solution>> {
        let mut solutions = self.bundled_solutions(problem)?;
        solutions.retain(|solution| is_rust(Path::new(&solution.source.path)));
        if solutions.is_empty() {
            solutions.push(Solution::reference(problem)?);
        }
        Ok(solutions)
    }

    fn bundled_solutions(&self, problem: &Arc<Problem>) -> Result<Vec<Solution>> {
        // A workspace problem inherits nothing from a bundled one that it differs from.
        if !self.entry(&problem.id).is_some_and(Entry::is_bundled) {
            return Ok(Vec::new());
        }
        Solution::shipped(problem, &Origin::Bundled(self.catalogue.clone()), "")
    }

    /// The files under `solutions/`, without those that came with a clone.
    pub fn own_solution_files(&self) -> Vec<PathBuf> {
        let Some(root) = &self.root else { return Vec::new() };
        let is_clone = self.is_clone();
        let mut paths = solution_files(&root.join("solutions"));
        paths.retain(|path| {
            let Some(from_root) = path.strip_prefix(root).ok().and_then(Path::to_str) else { return true };
            // In a learner's folder, a file is their own even if it has the name of one of ours.
            let came_with_clone = is_clone && self.catalogue.shipped_file(from_root).is_some();
            !came_with_clone && from_root != "solutions/mod.rs"
        });
        paths
    }

    /// What is in a folder, without a clone's translations.
    pub(super) fn contents_of(&self, folder: &Path) -> FolderContents {
        let mut contents = FolderContents::of(folder);
        if self.is_clone() {
            contents.sources.retain(|path| !self.is_translation(path));
        }
        contents
    }

    fn is_clone(&self) -> bool {
        self.root.as_ref().is_some_and(|root| root.join(SHIPPED_LIST).exists())
    }

    /// One that has been edited is the user's work.
    fn is_translation(&self, path: &Path) -> bool {
        if is_rust(path) {
            return false;
        }
        let Some(root) = &self.root else { return false };
        let (Ok(root), Ok(path)) = (root.canonicalize(), path.canonicalize()) else { return false };
        let Some(from_root) = path.strip_prefix(&root).ok().and_then(Path::to_str) else { return false };
        let Some(shipped) = self.catalogue.shipped_file(from_root) else { return false };
        files::read_bytes(&path, 1).is_ok_and(|bytes| bytes == shipped)
    }
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}
