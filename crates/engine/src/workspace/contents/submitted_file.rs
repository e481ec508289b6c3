//! A source file of a submission, and what can be told of it without building it.

use crate::language::language_of;
use crate::workspace::Workspace;
use crate::workspace::matching::Naming;
use crate::workspace::neighbours::{Candidate, Folders};
use crate::workspace::source_files::{definitions, has_solution_class, is_support_file};
use crate::workspace::starter::{hash_of_starter, hash_without_spaces};
use crate::workspace::submission::{Attempt, Submission};
use heck::ToSnakeCase;
use judge_model::problem::{Problem, Source, name_key};
use judge_model::support::files;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file or a folder with such a word in its name tries a solution out.
const DEMO_WORDS: [&str; 9] = ["demo", "demos", "example", "examples", "scratch", "spec", "test", "tester", "tests"];

#[derive(Clone)]
pub struct SubmittedFile {
    pub path: PathBuf,
    /// What reports call it.
    pub shown: String,
    /// The id of the problem that it is for.
    pub problem: Option<String>,
    /// The ids of other problems that it may be for, if that one is a guess.
    pub(super) rivals: Vec<String>,
    /// The `name_key` of each function and class in it.
    defined: Vec<String>,
    defined_in_headers: Vec<String>,
    has_solution_class: bool,
    /// The `key` of each file that it imports.
    pub(super) neighbours: Vec<String>,
    /// False for a link, a pipe or a device, which is never opened.
    pub is_ordinary: bool,
    pub(crate) attempt: Attempt,
    pub(super) is_named_as_demo: bool,
    hash_without_spaces: blake3::Hash,
}

impl SubmittedFile {
    /// A file that cannot be read is still matched by its name, so that its result can say what is wrong.
    /// `within` is its path from the folder that was handed in.
    pub(super) fn examine(
        path: &Path,
        within: &Path,
        submission: &Submission,
        workspace: &Workspace,
        naming: Naming,
        folders: Option<&mut Folders>,
    ) -> Self {
        let is_ordinary = fs::symlink_metadata(path).is_ok_and(|file| file.is_file());
        let mut source = Source::new(files::shown(path), String::new());
        if is_ordinary && let Ok(read) = Source::read(path) {
            source = read;
        }
        if let Some(folders) = folders {
            folders.add_neighbours(&mut source, path);
        }
        let defined = definitions(&source);
        let problem = workspace.entry_for(path, &defined, naming).map(|entry| entry.id.clone());
        let rivals = problem.as_ref().map(|id| workspace.rivals_of(id, path, &defined)).unwrap_or_default();
        Self {
            path: path.into(),
            shown: submission.shown(path),
            problem,
            rivals,
            defined,
            defined_in_headers: defined_in_headers(&source),
            has_solution_class: has_solution_class(&source),
            neighbours: source.neighbour_paths(),
            is_ordinary,
            attempt: submission.attempt_of(path),
            is_named_as_demo: is_named_as_demo(within),
            hash_without_spaces: hash_without_spaces(&source.text),
        }
    }

    pub(super) fn as_candidate(&self, workspace: &Workspace) -> Option<Candidate<'_>> {
        let problem = self.problem.as_ref()?;
        let has_function = self.defined.contains(&workspace.entry(problem)?.function_key);
        // What a demo imports is the solution, and no helper.
        let is_mere_demo = self.is_named_as_demo && !has_function;
        Some(Candidate {
            path: self.key(),
            neighbours: if is_mere_demo { Vec::new() } else { self.neighbours.clone() },
            problem,
            has_function,
            has_solution_class: self.has_solution_class,
            is_named_for_problem: workspace.is_named_for(&self.path, problem),
        })
    }

    pub(super) fn may_only_serve_its_project(&self, workspace: &Workspace) -> bool {
        let entry = self.problem.as_ref().and_then(|id| workspace.entry(id));
        let has_function = entry.is_some_and(|entry| self.defined.contains(&entry.function_key));
        !has_function && is_support_file(&self.path)
    }

    /// Several problems may share a function's name where only one of them is assigned. This gives that one's id.
    pub(super) fn only_fit_among(&self, assigned: &[Arc<Problem>]) -> Option<String> {
        let fitting: Vec<&Arc<Problem>> = assigned.iter().filter(|problem| self.defines(problem)).collect();
        if let [only] = fitting[..] { Some(only.id.clone()) } else { None }
    }

    pub(super) fn defines(&self, problem: &Problem) -> bool {
        self.defined.contains(&name_key(problem.signature.entry()))
    }

    pub fn is_for(&self, problem: &Problem) -> bool {
        self.problem.as_ref() == Some(&problem.id)
    }

    pub(super) fn has_work_on(&self, problem: &Problem) -> bool {
        self.defines(problem) && !self.is_starter_of(problem)
    }

    /// A header is never judged by itself, so a solution in one is reached through a file that includes it.
    pub(super) fn includes_work_on(&self, problem: &Problem) -> bool {
        self.defined_in_headers.contains(&name_key(problem.signature.entry()))
    }

    pub fn is_starter_of(&self, problem: &Problem) -> bool {
        language_of(&self.path).is_some_and(|language| hash_of_starter(problem, language) == self.hash_without_spaces)
    }

    /// Its path, as the files beside it know it.
    pub(super) fn key(&self) -> String {
        files::shown(&self.path)
    }
}

fn defined_in_headers(source: &Source) -> Vec<String> {
    let headers = source.neighbours.iter().filter(|neighbour| language_of(&neighbour.name).is_none());
    headers.flat_map(|header| definitions(&Source::new(source.path.clone(), header.text.clone()))).collect()
}

fn is_named_as_demo(path: &Path) -> bool {
    path.to_string_lossy().to_snake_case().split('_').any(|word| DEMO_WORDS.contains(&word))
}
