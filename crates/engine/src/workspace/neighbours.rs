//! Gives solutions their neighbours, and tells the files that only help a solution from those that are one.

use crate::language::{Folder, Language, language_of};
use judge_model::problem::Source;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The folders that solutions were found in, so that no file is read again for each solution beside it.
#[derive(Default)]
pub struct Folders {
    /// By path and by the name of the language.
    opened: HashMap<(PathBuf, &'static str), Folder>,
    closed: Vec<PathBuf>,
}

impl Folders {
    /// Nothing at or under these real paths is a neighbour.
    pub fn without(closed: Vec<PathBuf>) -> Self {
        Self { opened: HashMap::new(), closed }
    }

    /// `source` was read from `path`. Returns a sentence on each neighbour that it cannot have.
    pub fn add_neighbours(&mut self, source: &mut Source, path: &Path) -> Vec<String> {
        match language_of(path).and_then(|language| self.folder_of(path, language)) {
            Some(folder) => folder.add_neighbours(source),
            None => Vec::new(),
        }
    }

    fn folder_of(&mut self, file: &Path, language: &'static dyn Language) -> Option<&Folder> {
        let root = std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?;
        let entry = self.opened.entry((root.clone(), language.name()));
        Some(entry.or_insert_with(|| Folder::new(root, language, self.closed.clone())))
    }
}

/// A file that is matched to a problem. Paths are as they are shown.
pub struct Candidate<'a> {
    pub path: String,
    pub neighbours: Vec<String>,
    pub problem: &'a str,
    pub has_function: bool,
    pub has_solution_class: bool,
    /// Whether its path tells the problem, and not only what it defines.
    pub is_named_for_problem: bool,
}

impl Candidate<'_> {
    /// Whether it is a solution in its own right, although `user` imports it.
    fn stands_alone(&self, user: &Candidate) -> bool {
        // A helper's `merge` or `search` may be some problem's function by chance, or do the work of its user's method.
        let serves_a_method = self.problem == user.problem && user.has_function && user.has_solution_class;
        self.has_function && (self.has_solution_class || (self.is_named_for_problem && !serves_a_method))
    }
}

/// The paths of the files that the candidates import, apart from those that are solutions too.
pub fn helpers_of(candidates: &[Candidate]) -> HashSet<String> {
    let by_path: HashMap<&str, &Candidate> = candidates.iter().map(|file| (file.path.as_str(), file)).collect();
    // Of two files that import each other, the one that is more like a solution stays.
    let mut users: Vec<&Candidate> = candidates.iter().collect();
    users.sort_by_key(|user| (!user.has_function, !user.has_solution_class));

    let mut helpers = HashSet::new();
    for user in users {
        if helpers.contains(&user.path) {
            continue;
        }
        for path in &user.neighbours {
            if !by_path.get(path.as_str()).is_some_and(|file| file.stands_alone(user)) {
                helpers.insert(path.clone());
            }
        }
    }
    helpers
}
