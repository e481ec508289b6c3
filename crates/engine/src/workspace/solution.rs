//! A source file, paired with its problem and its language.

use super::neighbours::{Candidate, Folders, helpers_of};
use super::source_files::{definitions, has_solution_class};
use crate::language::{LANGUAGES, Language, language_of};
use anyhow::{Result, bail};
use judge_model::problem::{Origin, Problem, Source, name_key, solutions_folder};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Solution {
    pub problem: Arc<Problem>,
    pub source: Source,
    pub language: &'static dyn Language,
    /// A sentence on each neighbour that it imports and may not have.
    pub refused_neighbours: Vec<String>,
    /// The ids of other problems that it may be for, if its own is a guess.
    pub rivals: Vec<String>,
}

impl Solution {
    /// A file that stands alone, with no neighbours.
    pub fn new(problem: &Arc<Problem>, source: Source) -> Result<Self> {
        let Some(language) = language_of(&source.path) else {
            let extensions: Vec<&str> = LANGUAGES.iter().map(|language| language.extensions()[0]).collect();
            let extensions = extensions.join(", .");
            bail!("{} is in no language that the judge knows; its name must end in .{extensions}", source.path);
        };
        Ok(Self { problem: problem.clone(), source, language, refused_neighbours: Vec::new(), rivals: Vec::new() })
    }

    /// `path` is where the source was read from.
    pub fn with_neighbours(mut self, path: &Path, folders: &mut Folders) -> Self {
        self.refused_neighbours = folders.add_neighbours(&mut self.source, path);
        self
    }

    /// `path` is within `origin`. A bundled solution is always one file.
    fn with_neighbours_in(self, origin: &Origin, path: &str) -> Self {
        match origin {
            Origin::Folder(root) => self.with_neighbours(&root.join(path), &mut Folders::default()),
            Origin::Bundled(_) => self,
        }
    }

    pub fn has_neighbours(&self) -> bool {
        !self.source.neighbours.is_empty()
    }

    pub(super) fn as_candidate(&self, is_named_for_problem: bool) -> Candidate<'_> {
        let defined = definitions(&self.source);
        Candidate {
            path: self.source.path.clone(),
            neighbours: self.source.neighbour_paths(),
            problem: &self.problem.id,
            has_function: defined.contains(&name_key(self.problem.signature.entry())),
            has_solution_class: has_solution_class(&self.source),
            is_named_for_problem,
        }
    }

    pub fn reference(problem: &Arc<Problem>) -> Result<Self> {
        let reference = Self::new(problem, problem.reference_source()?)?;
        Ok(reference.with_neighbours_in(&problem.origin, problem.reference.as_deref().unwrap_or_default()))
    }

    /// The solutions that `origin` holds in a problem's folder, or in `subfolder` of it, such as `/wrong`.
    pub fn shipped(problem: &Arc<Problem>, origin: &Origin, subfolder: &str) -> Result<Vec<Self>> {
        let folder = solutions_folder(&problem.id) + subfolder;
        let mut solutions = Vec::new();
        for path in origin.list(&folder) {
            let is_solution = language_of(&path).is_some() && !path.ends_with("/mod.rs");
            if is_solution && let Some(source) = origin.read(&path)? {
                solutions.push(Self::new(problem, source)?.with_neighbours_in(origin, &path));
            }
        }
        if solutions.iter().any(Self::has_neighbours) {
            let candidates: Vec<Candidate> = solutions.iter().map(|solution| solution.as_candidate(true)).collect();
            let helpers = helpers_of(&candidates);
            solutions.retain(|solution| !helpers.contains(&solution.source.path));
        }
        Ok(solutions)
    }
}
